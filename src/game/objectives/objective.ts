// What the objectives of runs share. Each draws the players from the base, while waves come until it is done.
import { isBaseOrWall } from '../base.ts';
import { clearCell } from '../combat/hazards.ts';
import type { GameEvent } from '../events.ts';
import {
  centreOf,
  cornerOf,
  distance,
  DOWN,
  farthestFrom,
  isInCircle,
  moved,
  signOf,
  type Point,
} from '../geometry.ts';
import { decideDefence, type Goal } from '../goals/goal.ts';
import { wayAlong, type Flow } from '../movement/flow.ts';
import { hasRoom } from '../movement/space.ts';
import { pickOne } from '../random.ts';
import { unmanned, type Objective, type State } from '../state.ts';
import { peopleOf } from '../tanks.ts';
import { cellsTouched, FOREST, terrainAt } from '../terrain.ts';
import { CELL, TANK } from '../units.ts';
import { reachableCorners } from '../waves/landings.ts';

/** What the field points a player to: a tank's corner to get within `reach` of, and perhaps a tank there to destroy. */
export interface Lead extends Point {
  reach: number;
  tankId?: number;
}

/** What a step asks of the players. */
export type Task = 'relay' | 'factory' | 'courier' | 'crate' | 'carry' | 'jailers' | 'cage' | 'escort';

interface ObjectiveRules {
  /** How many steps complete it. */
  steps: number;
  /** How many places it needs on the field. */
  sites: number;
  /** The least way from the base to each, if that is more than usual. */
  fromHome?: number;
  begin?(state: State, objective: Objective, events: GameEvent[]): void;
  update(state: State, objective: Objective, events: GameEvent[]): void;
  task(objective: Objective): Task;
  leads(state: State, objective: Objective): Lead[];
}

export interface ObjectiveGoal extends Goal {
  task(objective: Objective): Task;
  leads(state: State): Lead[];
}

/** How near a tank has to come to touch something. */
export const TOUCH = TANK - CELL / 4;
/** How near the base is home. */
export const HOME = 5 * CELL;

/** Where the base began, though a build may move it. */
export const homeOf = ({ setup: { level }, rules }: State) => (level.base ? cornerOf(level.base) : rules.starts[0]!);

export const personNear = (state: State, place: Point, reach: number) =>
  peopleOf(state).find((person) => isInCircle(person, place, reach));

export function objectiveGoal({
  steps,
  sites: count,
  fromHome,
  begin,
  update,
  task,
  leads,
}: ObjectiveRules): ObjectiveGoal {
  const isDone = (state: State) => state.objective!.done >= steps;
  return {
    endless: true,
    task,
    begin(state, events) {
      const sites = chooseSites(state, count, fromHome);
      const { x, y } = sites[0]!;
      state.objective = { sites, x, y, facing: DOWN, done: 0, ticks: 0, pause: 0, site: 0, carrier: null };
      begin?.(state, state.objective, events);
    },
    update(state, events) {
      if (!state.outcome && !isDone(state)) update(state, state.objective!, events);
    },
    leads: (state) => (state.outcome || isDone(state) ? [] : leads(state, state.objective!)),
    progress: (state) => ({ left: Math.max(steps - state.objective!.done, 0), total: steps }),
    decide: (state, events) => decideDefence(state, isDone(state), 'objective', events),
  };
}

const SITE_DISTANCE = { home: 16 * CELL, last: 13 * CELL, any: 7 * CELL };

/** Open places, far from the base and from each other. On a cramped map, the farthest that there are. */
function chooseSites(state: State, count: number, fromHome = SITE_DISTANCE.home): Point[] {
  const { field } = state;
  const home = homeOf(state);
  const free = reachableCorners(state).filter(({ x, y }) => hasRoom(state, x, y));
  // Not against the edge, where a ring would be cut off, nor hidden in forest.
  const isInView = ({ x, y }: Point) =>
    Math.min(x, y - CELL, field.columns * CELL - TANK - x) >= CELL &&
    cellsTouched({ x, y }, TANK).every(({ column, row }) => terrainAt(field, column, row) !== FOREST);
  const far = free.filter((place) => distance(place, home) >= fromHome && isInView(place));
  const sites: Point[] = [];
  while (sites.length < count) {
    const isApart = (place: Point) =>
      distance(place, sites.at(-1) ?? home) >= SITE_DISTANCE.last &&
      sites.every((site) => distance(place, site) >= SITE_DISTANCE.any);
    sites.push(pickOne(state, far.filter(isApart)) ?? farthestFrom(free, [home, ...sites]) ?? state.rules.starts[0]!);
  }
  return sites;
}

/** Counts a step as done at this corner, and moves on to the site `next`. A prediction completes nothing. */
export function completeStep(state: State, at: Point, events: GameEvent[], next?: number): void {
  const objective = state.objective!;
  if (state.rules.provisional) return;
  events.push({ type: 'objectiveAdvanced', step: 'done', ...centreOf(at) });
  Object.assign(objective, { done: objective.done + 1, ticks: 0, pause: 0, carrier: null });
  if (next !== undefined && objective.sites[next]) Object.assign(objective, objective.sites[next], { site: next });
}

/** Drives the objective along a flow, through brick and past tanks. Returns false if the flow leads no farther. */
export function driveAlong(state: State, flow: () => Flow, speed: number, events: GameEvent[]): boolean {
  const objective = state.objective!;
  const past = (objective.x + objective.y) % CELL;
  if (past === 0) {
    const way = wayAlong(flow(), state.field, objective);
    if (way === undefined) return false;
    objective.facing = way;
    for (const cell of cellsTouched(moved(objective, way, CELL), TANK)) {
      if (!isBaseOrWall(state.rules, cell)) clearCell(state, cell, unmanned(0), events);
    }
  }

  const toLane = past === 0 ? CELL : signOf(objective.facing) > 0 ? CELL - past : past;
  Object.assign(objective, moved(objective, objective.facing, Math.min(speed, toLane)));
  return true;
}
