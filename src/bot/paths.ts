import { DX, DY, nearestSpot, opposite, type Direction } from '../game/geometry.ts';
import { firesHeavy } from '../game/combat/guns.ts';
import { buildOf, specOf } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { BARREL, BRICK, cellsUnder, indexOf, STEEL, TERRAINS, WATER } from '../game/terrain.ts';
import { CELL } from '../game/units.ts';
import { spotOf, strideOf } from './lines.ts';
import type { PathMap } from './bot-state.ts';
import { crushesBrick } from './upgrades.ts';

export const UNREACHABLE = 1 << 18;
/** Marks in `PathMap.route` that are no direction. */
export const OFF_ROUTE = -1;
export const ARRIVED = -2;

const SOLID = 255;
/** Costs are ticks. Turns take none, but straight ways look better and a change of mind should have a reason. */
const TURN_COST = 3;
const REVERSE_COST = 14;
const SHOT_TICKS = 12;

/** The queue holds a cost and a spot in one number. A field has at most 64 by 64 cells. */
const SPOT_BITS = 12;

export function createPathMap(cells: number): PathMap {
  return {
    digging: new Uint8Array(cells),
    risk: new Uint16Array(cells),
    cost: new Int32Array(cells),
    entry: new Int8Array(cells),
    queue: new Int32Array(4 * cells),
    route: new Int8Array(cells).fill(OFF_ROUTE),
  };
}

/** Works out the cheapest way from the tank to every spot (Dijkstra), digging where that pays. */
export function findPaths(paths: PathMap, state: State, me: Tank): void {
  markDigging(paths, state, me);
  const { digging, risk, cost, entry, queue } = paths;
  const { columns, rows } = state.field;
  const stepCost = Math.round(CELL / specOf(state, me).speed);
  const start = spotOf(state.field, me);
  cost.fill(UNREACHABLE);
  cost[start] = 0;
  entry[start] = me.facing;

  let size = push(queue, 0, start);
  while (size > 0) {
    const spot = queue[0]! & ((1 << SPOT_BITS) - 1);
    const soFar = queue[0]! >> SPOT_BITS;
    size = pop(queue, size);
    if (soFar > cost[spot]!) continue;
    const row = (spot / columns) | 0;
    const column = spot - row * columns;
    const facing = entry[spot] as Direction;

    for (let direction = 0 as Direction; direction < 4; direction++) {
      const dx = DX[direction];
      const dy = DY[direction];
      if (column + dx < 0 || row + dy < 0 || column + dx > columns - 2 || row + dy > rows - 2) continue;
      const next = spot + dx + dy * columns;
      if (cost[next]! <= soFar) continue;
      // The two cells that the tank's front moves onto.
      const front = next + (dx > 0 ? 1 : dy > 0 ? columns : 0);
      const dig = Math.max(digging[front]!, digging[front + (dx === 0 ? 1 : columns)]!);
      if (dig === SOLID) continue;
      const turn = direction === facing ? 0 : direction === opposite(facing) ? REVERSE_COST : TURN_COST;
      const total = soFar + stepCost + dig + turn + risk[next]!;
      if (total >= cost[next]!) continue;
      cost[next] = total;
      entry[next] = direction;
      size = push(queue, size, (total << SPOT_BITS) | next);
    }
  }
}

const DIGGING = Uint8Array.from(TERRAINS, ({ stopsTanks }) => (stopsTanks ? SOLID : 0));
// It has to wait for the blast, and well back.
DIGGING[BARREL] = 150;

function markDigging({ digging }: PathMap, state: State, me: Tank): void {
  const { cells, columns, rows } = state.field;
  const heavy = firesHeavy(state, me);
  const { reload, hovers, drills } = specOf(state, me);
  const shot = Math.max(SHOT_TICKS, reload);
  const brick = crushesBrick(state, me) || drills ? SHOT_TICKS / 2 : heavy ? shot : 2 * shot;
  for (let index = 0; index < cells.length; index++) {
    const terrain = cells[index]!;
    if (terrain === BRICK) digging[index] = brick;
    else if (terrain === WATER && hovers) digging[index] = 0;
    else digging[index] = terrain === STEEL && heavy ? 2 * shot : DIGGING[terrain]!;
  }

  // Other tanks drive on or can be shot away, but not these.
  for (const tank of state.tanks) {
    if (tank.parentId === 0 && tank.kind !== 'factory') continue;
    for (const cell of cellsUnder(nearestSpot(tank))) digging[indexOf(state.field, cell)] = SOLID;
  }

  const { base, baseStance } = state.rules;
  // A tank that tows the base changes places with it.
  if (base && buildOf(state, me).devices.some(({ does }) => does === 'tow'))
    for (const cell of cellsUnder(base)) digging[indexOf(state.field, cell)] = SHOT_TICKS;
  if (!base || baseStance !== 'walled') return;
  for (let row = Math.max(0, base.row - 1); row < Math.min(rows, base.row + 3); row++) {
    for (let column = Math.max(0, base.column - 1); column < Math.min(columns, base.column + 3); column++) {
      if (digging[row * columns + column]! > 0) digging[row * columns + column] = SOLID;
    }
  }
}

/** Makes the way that `findPaths` found to `goal` the one to follow. */
export function chooseRoute({ route, entry, cost }: PathMap, state: State, goal: number): void {
  route.fill(OFF_ROUTE);
  route[goal] = ARRIVED;
  for (let spot = goal; cost[spot]! > 0;) {
    const direction = entry[spot] as Direction;
    spot -= strideOf(state.field, direction);
    route[spot] = direction;
  }
}

// A binary heap. Both return its new size.

function push(heap: Int32Array, size: number, value: number): number {
  let at = size;
  for (; at > 0 && heap[(at - 1) >> 1]! > value; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1]!;
  heap[at] = value;
  return size + 1;
}

function pop(heap: Int32Array, size: number): number {
  const value = heap[--size]!;
  let at = 0;
  for (let child = 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && heap[child + 1]! < heap[child]!) child += 1;
    if (heap[child]! >= value) break;
    heap[at] = heap[child]!;
    at = child;
  }
  heap[at] = value;
  return size;
}
