import { isBaseOrWall } from '../../base.ts';
import { addHazard, clearCell } from '../../combat/hazards.ts';
import { centreOf, cornerOf, moved, nearestSpot, opposite, overlaps, type Point } from '../../geometry.ts';
import { hasRoom } from '../../movement/space.ts';
import { tankById } from '../../queries.ts';
import type { State } from '../../state.ts';
import { BARREL, BRICK, cellsTouched, cellsUnder, GROUND, indexOf, setTerrain, terrainAt } from '../../terrain.ts';
import { CELL, TANK } from '../../units.ts';
import type { GroundEffect } from '../schema.ts';
import type { Effects } from './activation.ts';

export const GROUND_EFFECTS: Effects<GroundEffect> = {
  /** Lays a block of brick behind the tank. */
  wall({ state, owner }) {
    const tank = tankById(state, owner.id);
    return tank ? layBrick(state, moved(tank, opposite(tank.facing), TANK + CELL / 2)) : [];
  },

  /** Lays a block of brick here. */
  block: ({ state, at }) => layBrick(state, { x: at.x - TANK / 2, y: at.y - TANK / 2 }),

  /** Does to the brick and barrels before the tank what a shot would. */
  dig({ state, owner, at, events }) {
    const tank = tankById(state, owner.id);
    if (!tank) return [];
    const cells = cellsTouched(moved(tank, tank.facing, 1), TANK).filter((cell) => {
      const terrain = terrainAt(state.field, cell.column, cell.row);
      return (terrain === BRICK || terrain === BARREL) && !isBaseOrWall(state.rules, cell);
    });
    for (const cell of cells) clearCell(state, cell, owner.seat, events);
    return cells.length > 0 ? [moved(at, tank.facing, TANK / 2)] : [];
  },

  /** Leaves a burning barrel, which goes off after `ticks` and spares no tank within `radius`. */
  keg({ state, owner: { seat }, device: { name: cause, radius, ticks: lifetime }, at, events }) {
    const blast = { ...at, seat, cause, radius, attacker: 'barrel', harmsAll: true } as const;
    addHazard(state, { ...blast, kind: 'barrel', lifetime, from: null }, events);
    return [at];
  },
};

/** On the bare ground nearest this corner. Never on a gate, whose enemies could not arrive. */
function layBrick(state: State, near: Point): Point[] {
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
