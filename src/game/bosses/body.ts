import { isBaseOrWall } from '../base.ts';
import { clearCell } from '../combat/hazards.ts';
import type { GameEvent } from '../events.ts';
import { cheapest, cornerOf, distance, DOWN, isWithin, type Point } from '../geometry.ts';
import { hasRoom } from '../movement/space.ts';
import { specOf } from '../queries.ts';
import { moveTo } from '../shapes.ts';
import { ENEMY, type State, type Tank } from '../state.ts';
import { addTank } from '../tanks.ts';
import { cellAt, cellsTouched, isDiggable, terrainAt, WATER } from '../terrain.ts';
import { CELL, TANK } from '../units.ts';

// A boss is a tank at the middle of four more, its quarters. So whatever drives, aims or collides knows one size only.

export const BOSS_SIDE = 2 * TANK;
/** A tank whose corner is nearer than this to a boss's touches it. */
export const BOSS_REACH = TANK + CELL;

const QUARTERS: readonly Point[] = [
  { x: -CELL, y: -CELL },
  { x: CELL, y: -CELL },
  { x: -CELL, y: CELL },
  { x: CELL, y: CELL },
];

export const partsOf = (state: State, boss: Tank) => state.tanks.filter((tank) => tank.parentId === boss.id);

export const cellsUnderBoss = ({ x, y }: Point) => cellsTouched({ x: x - CELL, y: y - CELL }, BOSS_SIDE);

/** `turrets` says which quarters have one, in reading order. */
export function addParts(state: State, boss: Tank, turrets: readonly number[]): void {
  const ignored: GameEvent[] = [];
  QUARTERS.forEach(({ x, y }, quarter) => {
    const kind = turrets.includes(quarter) ? 'turret' : 'plating';
    addTank(state, kind, ENEMY, { x: boss.x + x, y: boss.y + y }, DOWN, ignored).parentId = boss.id;
  });
}

export function removeParts(state: State, boss: Tank): void {
  state.tanks = state.tanks.filter((tank) => tank.parentId !== boss.id);
}

/** Whether only what it can crush lies under a boss at this place. It never touches the base's wall. */
export function fitsBoss(state: State, boss: Tank, place: Point): boolean {
  const { hovers } = specOf(state, boss);
  return cellsUnderBoss(place).every((cell) => {
    const terrain = terrainAt(state.field, cell.column, cell.row);
    return (isDiggable(terrain) || (hovers && terrain === WATER)) && !isBaseOrWall(state.rules, cell);
  });
}

/** Every corner on the lanes. */
export const allPlaces = ({ field }: State) => field.cells.map((_, index) => cornerOf(cellAt(field, index)));

export const tanksUnder = (state: State, boss: Tank, place: Point) =>
  state.tanks.filter((tank) => tank !== boss && tank.parentId !== boss.id && isWithin(tank, place, BOSS_REACH));

/** Moves it if there is room, crushing what it drives over. Returns whether there was. */
export function moveBoss(state: State, boss: Tank, dx: number, dy: number, events: GameEvent[]): boolean {
  const place = { x: boss.x + dx, y: boss.y + dy };
  if (!fitsBoss(state, boss, place) || tanksUnder(state, boss, place).length > 0) return false;
  for (const tank of [boss, ...partsOf(state, boss)]) {
    moveTo(tank, tank.x + dx, tank.y + dy);
    tank.moving = true;
  }
  crushTerrain(state, boss, events);
  return true;
}

export function crushTerrain(state: State, boss: Tank, events: GameEvent[]): void {
  for (const cell of cellsUnderBoss(boss)) clearCell(state, cell, ENEMY, events);
}

/** Shoves aside the tanks that are in its way at this place. */
export function shoveAside(state: State, boss: Tank, place: Point): void {
  for (const tank of tanksUnder(state, boss, place)) {
    const isFree = (other: Point) => !isWithin(other, place, BOSS_REACH) && hasRoom(state, other.x, other.y, tank);
    const aside = cheapest(allPlaces(state), (other) => (isFree(other) ? distance(other, tank) : Infinity));
    if (aside) moveTo(tank, aside.x, aside.y);
    tank.sidestepping = false;
  }
}
