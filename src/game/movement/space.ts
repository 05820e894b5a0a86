import type { State, Tank } from '../state.ts';
import { fitsTank } from '../terrain.ts';
import { TANK } from '../units.ts';

/** Whether a tank could be at this corner without touching any tank but `self`. */
export function isClearOfTanks(state: State, x: number, y: number, self?: Tank): boolean {
  for (const tank of state.tanks) {
    if (Math.max(Math.abs(tank.x - x), Math.abs(tank.y - y)) < TANK && tank !== self) return false;
  }
  return true;
}

export const hasRoom = (state: State, x: number, y: number, self?: Tank) =>
  fitsTank(state.field, x, y) && isClearOfTanks(state, x, y, self);
