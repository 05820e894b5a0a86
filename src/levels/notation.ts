// What reading and writing level text share. The writer loads without the reader and its refusals.
import type { Spot } from '../game/geometry.ts';
import type { GoalName, LevelGoal } from '../game/rule-sets.ts';
import { TERRAINS } from '../game/terrain.ts';
import { HOLD_SECONDS } from './limits.ts';
import type { Marker, PlacedMarker, Spots } from './markers.ts';

/** In the order of the terrains' numbers. The base's is also its marker. */
export const TERRAIN_CHARACTERS = TERRAINS.map(({ character }) => character).join('');

export const USUAL_GOAL = 'clear';

export const OVERRIDE_KEYS = [
  ['player-speed', 'playerSpeed'],
  ['enemy-speed', 'enemySpeed'],
  ['bullet-speed', 'bulletSpeed'],
  ['at-once', 'atOnce'],
  ['lives', 'lives'],
] as const;

/** The goals whose name may be followed by a number of seconds. */
export const TIMED_GOALS: Partial<Record<LevelGoal, readonly [min: number, max: number]>> = { hold: HOLD_SECONDS };

/** The markers that only some goals have. A level may leave them out, and the goal then has places of its own. */
const GOAL_MARKERS: Partial<Record<GoalName, string>> = { escort: 'LD' };

export function markersOf({ base, starts, gates, lorry, depot }: Spots): PlacedMarker[] {
  const mark = (spot: Spot | null | undefined, marker: Marker) => (spot ? [{ ...spot, marker }] : []);
  return [
    ...mark(base, 'H'),
    ...starts.flatMap((start, seat) => mark(start, `${seat + 1}`)),
    ...gates.flatMap((gate) => mark(gate, 'E')),
    ...mark(lorry, 'L'),
    ...mark(depot, 'D'),
  ];
}

/** Whether a level with this goal may have the marker. */
export const suitsGoal = (marker: Marker, goal: GoalName | undefined) =>
  !Object.values(GOAL_MARKERS).join('').includes(marker) || Boolean(goal && GOAL_MARKERS[goal]?.includes(marker));
