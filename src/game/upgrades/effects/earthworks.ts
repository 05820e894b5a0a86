import { isBaseOrWall } from '../../base.ts';
import { addHazard, clearCell } from '../../combat/hazards.ts';
import { moved } from '../../geometry.ts';
import { tankById } from '../../state.ts';
import { BARREL, BRICK, cellsTouched, terrainAt } from '../../terrain.ts';
import { TANK } from '../../units.ts';
import type { EarthworkEffect } from '../schema.ts';
import type { Effects } from './activation.ts';
import { layBrick } from './ground.ts';

export const EARTHWORKS: Effects<EarthworkEffect> = {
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

  /** Lays a block of brick here. */
  block: ({ state, at }) => layBrick(state, { x: at.x - TANK / 2, y: at.y - TANK / 2 }),

  /** Leaves a burning barrel, which goes off after `ticks` and spares no tank within `radius`. */
  keg({ state, owner: { seat }, device: { name: cause, radius, ticks: lifetime }, at, events }) {
    const blast = { ...at, seat, cause, radius, attacker: 'barrel', harmsAll: true } as const;
    addHazard(state, { ...blast, kind: 'barrel', lifetime, from: null }, events);
    return [at];
  },
};
