import { isBaseOrWall, isWallBroken, rebuildWall } from '../../base.ts';
import { centreOf, cornerOf, isInCircle, moved, nearestSpot, opposite, overlaps, type Point } from '../../geometry.ts';
import { hasRoom } from '../../movement/space.ts';
import { tankById, type State } from '../../state.ts';
import { BRICK, cellsUnder, GROUND, indexOf, setTerrain, terrainAt } from '../../terrain.ts';
import { CELL, TANK } from '../../units.ts';
import type { GroundEffect } from '../schema.ts';
import type { Effects } from './activation.ts';
import { dropScrap, PAID_TICKS } from '../../scrap.ts';

export const MAX_ZONES = 32;

export const GROUND_EFFECTS: Effects<GroundEffect> = {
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

  /** Leaves a player's zone for `ticks`, unless one like it is there. With too many, the oldest goes. */
  place({ state, owner: { seat }, device: { name, ticks }, at }) {
    if (state.zones.some((zone) => zone.name === name && isInCircle(zone, at, 1.5 * CELL))) return [];
    const zone = { ...at, seat, name, placed: state.tick, until: state.tick + ticks };
    state.zones = [...state.zones.slice(1 - MAX_ZONES), zone];
    return [at];
  },

  /** Drops scrap worth `amount`, for as long as kills do. */
  loot({ state, device, at }) {
    if (state.rules.scrapTicks === 0 || state.rules.provisional || state.tick >= PAID_TICKS) return [];
    dropScrap(state, { x: at.x + CELL / 2, y: at.y + CELL / 2 }, device.amount);
    return [at];
  },

  /** Lays a block of brick behind the tank. */
  wall({ state, owner }) {
    const tank = tankById(state, owner.id);
    return tank ? layBrick(state, moved(tank, opposite(tank.facing), TANK + CELL / 2)) : [];
  },
};

/** On the bare ground nearest this corner. Never on a gate, whose enemies could not arrive. */
export function layBrick(state: State, near: Point): Point[] {
  const { field, rules } = state;
  const spot = nearestSpot(near);
  const corner = cornerOf(spot);
  if (!hasRoom(state, corner.x, corner.y) || rules.gates.some((gate) => overlaps(gate, corner))) return [];
  const bare = cellsUnder(spot).filter(
    (cell) => terrainAt(field, cell.column, cell.row) === GROUND && !isBaseOrWall(rules, cell),
  );
  for (const cell of bare) setTerrain(field, indexOf(field, cell), BRICK);
  return bare.length > 0 ? [centreOf(corner)] : [];
}
