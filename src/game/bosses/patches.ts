// Ground that a boss marks, strikes and then changes for a while. `ground-attacks.ts` says where.
import { isBaseOrWall } from '../base.ts';
import { applyDamage } from '../combat/damage.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, cornerOf, isWithin, type Point, type Spot } from '../geometry.ts';
import { isInPlay, isPlayer } from '../queries.ts';
import { ENEMY, type Patch, type State } from '../state.ts';
import { cellsTouched, indexOf, setTerrain, terrainAt, TERRAINS } from '../terrain.ts';
import { CELL, PIXEL, TANK } from '../units.ts';

/** A tank whose corner is nearer than this to a patch's is struck. One that only touches its edge is not. */
export const PATCH_REACH = 10 * PIXEL;

export const isMarked = (state: State, patch: Patch) => state.tick <= patch.due;

const cellsOf = (patch: Point) => cellsTouched(patch, TANK);

/** Whether a patch may lie here: on the field, clear of the base's wall, and not on another. */
export function fitsPatch({ field, rules, patches }: State, place: Point): boolean {
  const { x, y } = place;
  return (
    x >= 0 &&
    y >= 0 &&
    x + TANK <= field.columns * CELL &&
    y + TANK <= field.rows * CELL &&
    !cellsOf(place).some((cell) => isBaseOrWall(rules, cell)) &&
    !patches.some((patch) => isWithin(patch, place, TANK))
  );
}

export function updatePatches(state: State, events: GameEvent[]): void {
  if (!state.patches.some(({ due, until }) => state.tick === due || state.tick >= until)) return;
  state.patches = state.patches.flatMap((patch) => {
    if (state.tick === patch.due) return [strike(state, patch, events)];
    if (state.tick < patch.until) return [patch];
    restore(state, patch);
    return [];
  });
}

function strike(state: State, patch: Patch, events: GameEvent[]): Patch {
  const { id: sourceId, attacker, terrain } = patch;
  events.push({ type: 'groundStruck', terrain, ...centreOf(patch) });
  const struck = state.tanks.filter((tank) => isPlayer(tank) && isInPlay(tank) && isWithin(tank, patch, PATCH_REACH));
  for (const tank of struck)
    applyDamage(state, tank, { by: ENEMY, attacker, sourceId, direction: null, hits: 1 }, events);

  const covered = cellsOf(patch).map((cell) => {
    const was = terrainAt(state.field, cell.column, cell.row);
    if (TERRAINS[was].stopsTanks || (TERRAINS[terrain].stopsTanks && mustStayOpen(state, cell))) return null;
    setTerrain(state.field, indexOf(state.field, cell), terrain);
    return was;
  });
  return { ...patch, covered };
}

/** Nothing is built on a tank, on where one will appear, or on a pick-up. */
function mustStayOpen({ tanks, rules, pickUp }: State, cell: Spot): boolean {
  const { x, y } = cornerOf(cell);
  const isOver = (box: Point) => x > box.x - CELL && x < box.x + TANK && y > box.y - CELL && y < box.y + TANK;
  return tanks.some(isOver) || rules.starts.some(isOver) || rules.gates.some(isOver) || (!!pickUp && isOver(pickUp));
}

/** What has been shot away or crushed since stays as it is. */
function restore({ field }: State, patch: Patch): void {
  cellsOf(patch).forEach((cell, place) => {
    const was = patch.covered[place] ?? null;
    const index = indexOf(field, cell);
    if (was !== null && field.cells[index] === patch.terrain) setTerrain(field, index, was);
  });
}
