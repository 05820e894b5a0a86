import { isBuried } from '../actions.ts';
import { cornerOf, nearestSpot, type Point } from '../geometry.ts';
import { specOf } from '../queries.ts';
import type { State, Tank } from '../state.ts';
import { fitsTank, reachableSpots } from '../terrain.ts';
import { TANK } from '../units.ts';

/** Whether a tank could be at this corner without touching any tank but `self`. */
export function isClearOfTanks({ tanks }: State, x: number, y: number, self?: Tank): boolean {
  for (let index = 0; index < tanks.length; index++) {
    const tank = tanks[index]!;
    if (Math.abs(tank.y - y) < TANK && Math.abs(tank.x - x) < TANK && tank !== self && !isBuried(tank)) return false;
  }
  return true;
}

export function hasRoom(state: State, x: number, y: number, self?: Tank): boolean {
  const { field } = state;
  const fits = fitsTank(field, x, y) || (!!self && specOf(state, self).hovers && fitsTank(field, x, y, true));
  return fits && isClearOfTanks(state, x, y, self);
}

/** This corner if there is room, or else the nearest with room that a tank could get to from it. */
export function freePlaceNear(state: State, place: Point): Point | undefined {
  const isFree = ({ x, y }: Point) => hasRoom(state, x, y);
  return isFree(place) ? place : reachableSpots(state.field, nearestSpot(place)).map(cornerOf).find(isFree);
}
