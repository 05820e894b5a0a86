import { copyState, createSeat } from './battle.ts';
import type { SeatSetup } from './setup.ts';
import type { State } from './state.ts';

/**
 * The battle with someone new in a seat. An Arena rival starts from nothing, and may take the seat after the last.
 * A partner in defence takes over the tank and its lives as they are.
 */
export function handOver(battle: State, seat: number, newcomer: SeatSetup): State {
  const seats = [...battle.setup.seats];
  const state = { ...copyState(battle), setup: { ...battle.setup, seats } };
  if (state.rules.goal === 'defend') {
    seats[seat] = { ...seats[seat]!, name: newcomer.name, wingman: newcomer.wingman };
    return state;
  }
  seats[seat] = newcomer;
  state.seats[seat] = createSeat(newcomer);
  state.tanks = state.tanks.filter((tank) => tank.seat !== seat);
  state.bullets = state.bullets.filter((bullet) => bullet.seat !== seat);
  return state;
}
