import { specOf } from '../queries.ts';
import type { State, Tank } from '../state.ts';
import { ICE, terrainAt } from '../terrain.ts';
import { CELL, PIXEL, TANK } from '../units.ts';

export const SLIDE = 28 * PIXEL;

/** A tank is on ice when its centre touches any, unless it hovers. */
export function isOnIce(state: State, tank: Tank): boolean {
  if (specOf(state, tank).hovers) return false;
  const x = tank.x + TANK / 2;
  const y = tank.y + TANK / 2;
  for (let row = Math.floor((y - 1) / CELL); row * CELL <= y; row++) {
    for (let column = Math.floor((x - 1) / CELL); column * CELL <= x; column++) {
      if (terrainAt(state.field, column, row) === ICE) return true;
    }
  }
  return false;
}

/** For the moment a player lets go. */
export function startSlide(state: State, tank: Tank): void {
  if (tank.moving && !tank.blocked && isOnIce(state, tank)) tank.slide = SLIDE;
}

export const isSlideLocked = (state: State, tank: Tank) => tank.slide > 0 && SLIDE - tank.slide < state.rules.iceLock;
