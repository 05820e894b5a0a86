// Ways that many tanks share. A flow holds, for each spot, the cost of the cheapest way from there to its goal.
// Flows are kept between ticks, but each follows from the state alone, so a restored battle drives as the original does.
import { isBaseOrWall } from '../base.ts';
import { DIRECTIONS, DX, DY, isVertical, nearestSpot, type Direction, type Point, type Spot } from '../geometry.ts';
import type { Level } from '../setup.ts';
import type { State, Tank } from '../state.ts';
import { BARREL, BASE, BRICK, cellAt, indexOf, isInside, revisionOf, TERRAINS, type Field } from '../terrain.ts';

export type Flow = Uint16Array;

const SOLID = 0;
const FAR = 0xffff;
const COSTS = Uint8Array.from(TERRAINS, ({ stopsTanks }) => (stopsTanks ? SOLID : 1));
COSTS[BRICK] = 4;
COSTS[BARREL] = 12;
/** So that only a tank that is bound for the base digs into its wall. */
const WALL_COST = 20;
COSTS[BASE] = WALL_COST;
/** What each spot before a person's gun costs on top, and how far that reaches. */
const GUN = { cost: 5, cells: 10 };

interface CostMap {
  /** The terrain and the base that the rest was worked out for. */
  cells: number[];
  base: Spot | null;
  /** The copy of the field that those cells were last read from. */
  field?: Field;
  revision?: number;
  /** Of entering each spot. */
  costs: Uint8Array;
  flows: Map<string, { key: number; flow: Flow }>;
}

const costMaps = new WeakMap<Level, CostMap>();

/** Brings the battle's cost map up to date, and outdates its flows if a cost has changed. */
function costMapOf({ setup: { level }, rules, field }: State): CostMap {
  // Once the base has left its wall, only its own cells cost more.
  const base = rules.baseStance === 'walled' ? rules.base : null;
  const { cells } = field;
  let costMap = costMaps.get(level);
  if (!costMap || costMap.base?.column !== base?.column || costMap.base?.row !== base?.row) {
    costMap = { cells: cells.map(() => -1), base, costs: new Uint8Array(cells.length), flows: new Map() };
    costMaps.set(level, costMap);
  }
  if (costMap.field === field && costMap.revision === revisionOf(field)) return costMap;
  costMap.field = field;
  costMap.revision = revisionOf(field);
  const known = costMap.cells;
  for (let index = 0; index < cells.length; index++) {
    if (known[index] === cells[index]) continue;
    known[index] = cells[index]!;
    if (!costSpotsOver(costMap, field, cellAt(field, index))) continue;
    for (const kept of costMap.flows.values()) kept.key = -1;
  }
  return costMap;
}

/** Returns whether the cost of any of the four spots has changed. */
function costSpotsOver(costMap: CostMap, field: Field, cell: Spot): boolean {
  let hasChanged = false;
  for (let row = Math.max(cell.row - 1, 0); row <= Math.min(cell.row, field.rows - 2); row++) {
    for (let column = Math.max(cell.column - 1, 0); column <= Math.min(cell.column, field.columns - 2); column++) {
      const cost = costOfSpot(costMap, field, column, row);
      hasChanged ||= cost !== costMap.costs[row * field.columns + column];
      costMap.costs[row * field.columns + column] = cost;
    }
  }
  return hasChanged;
}

function costOfSpot(costMap: CostMap, field: Field, column: number, row: number): number {
  let most = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    const cell = { column: column + (quarter & 1), row: row + (quarter >> 1) };
    const cost = isBaseOrWall(costMap, cell) ? WALL_COST : COSTS[field.cells[indexOf(field, cell)]!]!;
    if (cost === SOLID) return SOLID;
    most = Math.max(most, cost);
  }
  return most;
}

/** `key` stands for everything but the terrain that `fill` reads. */
function flowFor(state: State, name: string, key: number, fill: (flow: Flow, costs: Uint8Array) => void): Flow {
  const { flows, costs } = costMapOf(state);
  let kept = flows.get(name);
  if (!kept) flows.set(name, (kept = { key: -1, flow: new Uint16Array(costs.length) }));
  if (kept.key !== key) fill(kept.flow, costs);
  kept.key = key;
  return kept.flow;
}

/** A ring with room for every spot of the largest field. No spot waits in it twice. */
const queue = new Uint16Array(1 << 12);
const RING = queue.length - 1;
const isWaiting = new Uint8Array(queue.length);

/** The last column and row are no spots, and so are solid: no step wraps round the field's side. */
function spread(flow: Flow, costs: Uint8Array, columns: number, goals: number[]): void {
  flow.fill(FAR);
  let last = 0;
  for (const goal of goals) flow[(queue[last++] = goal)] = 0;
  for (let first = 0; first !== last; first = (first + 1) & RING) {
    const spot = queue[first]!;
    isWaiting[spot] = 0;
    const cost = flow[spot]! + (costs[spot] || 1);
    if (spot >= columns) last = improve(flow, costs, spot - columns, cost, last);
    last = improve(flow, costs, spot + 1, cost, last);
    last = improve(flow, costs, spot + columns, cost, last);
    if (spot > 0) last = improve(flow, costs, spot - 1, cost, last);
  }
}

/** Gives a spot this cost if that is lower, and has it wait its turn to pass that on. Returns the queue's new end. */
function improve(flow: Flow, costs: Uint8Array, spot: number, cost: number, last: number): number {
  if (flow[spot]! <= cost || costs[spot] === SOLID) return last;
  flow[spot] = cost;
  if (isWaiting[spot]) return last;
  isWaiting[spot] = 1;
  queue[last] = spot;
  return (last + 1) & RING;
}

const spotOf = (field: Field, corner: Point) => indexOf(field, nearestSpot(corner));

/** Flows of one `name` take each other's place. */
export function flowTo(state: State, name: string, goal: Spot): Flow {
  const spot = indexOf(state.field, goal);
  return flowFor(state, name, spot, (flow, costs) => spread(flow, costs, state.field.columns, [spot]));
}

/** To the nearest of these tanks, by a way that keeps out of their line of fire. */
export function flowRoundGuns(state: State, prey: Tank[]): Flow {
  const { field } = state;
  const key = prey.reduce((sum, tank) => sum * 4 * queue.length + 4 * spotOf(field, tank) + tank.facing, 1);
  return flowFor(state, 'prey', key, (flow, terrainCosts) => {
    const costs = terrainCosts.slice();
    for (const tank of prey) markGun(costs, field, nearestSpot(tank), tank.facing);
    const goals = prey.map((tank) => spotOf(field, tank));
    spread(flow, costs, field.columns, goals);
  });
}

function markGun(costs: Uint8Array, field: Field, from: Spot, facing: Direction): void {
  for (let cells = 1; cells <= GUN.cells; cells++) {
    for (let lane = -1; lane <= 1; lane++) {
      const column = from.column + (isVertical(facing) ? lane : DX[facing] * cells);
      const row = from.row + (isVertical(facing) ? DY[facing] * cells : lane);
      const spot = row * field.columns + column;
      if (isInside(field, column, row) && costs[spot] !== SOLID) costs[spot]! += GUN.cost;
    }
  }
}

/** The way that leads on from this corner, straight ahead if that is as good. Undefined at the goal, or with no way. */
export function wayAlong(flow: Flow, field: Field, from: Point & { facing: Direction }): Direction | undefined {
  const spot = spotOf(field, from);
  let best: Direction | undefined;
  let lowest = flow[spot]!;
  for (const way of DIRECTIONS) {
    const cost = flow[spot + DX[way] + DY[way] * field.columns] ?? FAR;
    if (cost > lowest || (cost === lowest && (best === undefined || way !== from.facing))) continue;
    best = way;
    lowest = cost;
  }
  return best;
}
