import type { State } from './state.ts';
import { reloadRate } from './upgrades/statuses.ts';

export function countDownTimers(state: State): void {
  if (state.nextArrival > 0) state.nextArrival -= 1;
  if (state.baseGrace > 0) state.baseGrace -= 1;
  if (state.vacancies.length > 0)
    state.vacancies = state.vacancies.map((ticks) => ticks - 1).filter((ticks) => ticks > 0);
  for (const seat of state.seats) if (seat.respawn) seat.respawn -= 1;

  for (const tank of state.tanks) {
    // A new tank's shield starts to run only once it has appeared.
    if (tank.appearing > 0) tank.appearing -= 1;
    else if (tank.shield > 0) tank.shield -= 1;
    if (tank.timer > 0) tank.timer -= 1;
    if (tank.flinch > 0) tank.flinch -= 1;
    if (tank.chill > 0) tank.chill -= 1;
    if (tank.haste > 0) tank.haste -= 1;
    if (tank.reload > 0) tank.reload = Math.max(tank.reload - reloadRate(state, tank), 0);
    // A tap outlasts corner assist, which holds the tank's fire.
    if (tank.keptTap > 0 && !tank.sidestepping) tank.keptTap -= 1;
  }
}

/** A clock or a stun begins after its tick's steering, so it counts down after steering too. */
export function countDownStuns(state: State): void {
  if (state.frozen > 0) state.frozen -= 1;
  for (const tank of state.tanks) if (tank.stun > 0) tank.stun -= 1;
}
