import { copySeat, createSeat, restoreBattle } from './battle.ts';
import type { SeatSetup } from './setup.ts';
import { ENEMY, type Seat, type State } from './state.ts';

/**
 * The battle with someone else in a seat, which may be the one after the last. Nothing of the seat's last occupant
 * stays. The newcomer starts from their setup, or from the `progress` with which they left this battle.
 */
export function handOver(
  battle: State,
  seat: number,
  newcomer: SeatSetup,
  progress: Seat = createSeat(newcomer),
): State {
  const seats = Object.assign([...battle.setup.seats], { [seat]: newcomer });
  const state = restoreBattle({ ...battle, setup: { ...battle.setup, seats } });
  for (const other of state.seats) if (other.destroyedBy === seat) other.destroyedBy = ENEMY;
  state.seats[seat] = { ...copySeat(progress), respawn: progress.respawn ?? 0, destroyedBy: ENEMY };
  state.tanks = state.tanks.filter((tank) => tank.seat !== seat);
  state.bullets = state.bullets.filter((bullet) => bullet.seat !== seat);
  state.hazards = state.hazards.filter((hazard) => hazard.seat !== seat);
  state.zones = state.zones.filter((zone) => zone.seat !== seat);
  for (const tank of state.tanks) if (tank.fire?.seat === seat) tank.fire = null;
  return state;
}
