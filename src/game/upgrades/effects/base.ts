import { isWallBroken, rebuildWall } from '../../base.ts';
import {
  centreOf,
  cornerOf,
  directionTo,
  distance,
  moved,
  nearestSpot,
  opposite,
  overlaps,
  type Point,
} from '../../geometry.ts';
import { isClearOfTanks } from '../../movement/space.ts';
import { fitsBase, moveBase } from '../../moving-base.ts';
import { tankById } from '../../queries.ts';
import { moveTo } from '../../shapes.ts';
import type { State, Tank } from '../../state.ts';
import { CELL, TANK } from '../../units.ts';
import type { BaseEffect } from '../schema.ts';
import type { Activation, Effects } from './activation.ts';

/** Of several players with the same device, the first to have a tank moves the base. */
function isFirstHolder({ state, owner, device }: Activation): boolean {
  const { seats, rules } = state;
  const holder = rules.seats.findIndex(({ build }, seat) => build.levels[device.name] && seats[seat]!.respawn === null);
  return holder === owner.seat;
}

/** The owner's tank and the base's corner, if there is a base on the ground to move. */
function tankAndBase({ state, owner }: Activation): [Tank, Point] | [] {
  const { base, baseStance } = state.rules;
  const tank = tankById(state, owner.id);
  return tank && base && baseStance !== 'carried' && state.baseHitsLeft > 0 ? [tank, cornerOf(base)] : [];
}

/** Returns whether there was room near this corner, but for the tank that is `leaving` it. */
function setDown(state: State, near: Point, leaving?: Tank): boolean {
  const spot = nearestSpot(near);
  const { x, y } = cornerOf(spot);
  const fits = fitsBase(state, spot) && isClearOfTanks(state, x, y, leaving);
  if (fits) moveBase(state, spot);
  return fits;
}

function changePlaces(state: State, tank: Tank, base: Point): Point[] {
  if (overlaps(cornerOf(nearestSpot(tank)), base) || !setDown(state, tank, tank)) return [];
  moveTo(tank, base.x, base.y);
  return [centreOf(Object.assign(tank, { slide: 0, sidestepping: false }))];
}

export const BASE_EFFECTS: Effects<BaseEffect> = {
  /** Keeps the base within `reach` behind the tank, which changes places with it rather than be shut in. */
  tow(activation) {
    const { state, device } = activation;
    const [tank, base] = tankAndBase(activation);
    if (!tank?.moving && !tank?.blocked) return [];
    if (!base || tank.heading === null || !isFirstHolder(activation)) return [];
    if (overlaps(moved(tank, tank.facing, 1), base)) return changePlaces(state, tank, base);
    const gap = distance(tank, base);
    if (gap <= device.reach) return [];
    const isSnagged = gap > 2 * device.reach || !setDown(state, moved(base, directionTo(base, tank), CELL));
    if (isSnagged) setDown(state, moved(tank, opposite(tank.facing), TANK + CELL));
    return [];
  },

  /** The tank and the base change places, and the base is safe for `ticks`. */
  swap(activation) {
    const { state, device } = activation;
    const [tank, base] = tankAndBase(activation);
    const reached = tank && base ? changePlaces(state, tank, base) : [];
    if (reached.length > 0) state.baseGrace = Math.max(state.baseGrace, device.ticks);
    return reached;
  },

  /** Keeps a carried base on the tank. */
  carry(activation) {
    const { state, owner } = activation;
    const { base } = state.rules;
    const spot = nearestSpot(tankById(state, owner.id)!);
    if (base && (spot.column !== base.column || spot.row !== base.row) && isFirstHolder(activation))
      moveBase(state, spot);
    return [];
  },

  /** Rebuilds the base's wall. */
  mend({ state, at }) {
    if (!isWallBroken(state)) return [];
    rebuildWall(state);
    return [at];
  },

  /** Turns that wall to steel for `ticks`. */
  fortify({ state, device, at }) {
    state.fortified = Math.max(state.fortified, device.ticks);
    rebuildWall(state);
    return [at];
  },

  /** Gives the base back `hits`. */
  heal({ state, device, at }) {
    if (state.baseHitsLeft === 0 || state.baseHitsLeft >= state.rules.baseHits) return [];
    state.baseHitsLeft = Math.min(state.baseHitsLeft + device.hits, state.rules.baseHits);
    return [at];
  },
};
