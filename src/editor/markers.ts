import { cheapest, clamp, cornerOf, distance, type Spot } from '../game/geometry.ts';
import { teamBaseSpots } from '../game/goals/arena.ts';
import { lorryEnds } from '../game/goals/escort.ts';
import { RULE_SETS, type GoalName } from '../game/rule-sets.ts';
import { goalOf } from '../game/rules.ts';
import { MAX_ENEMIES_AT_ONCE, MAX_SEATS, type Level } from '../game/setup.ts';
import { cellsUnder, GROUND, reachableSpots } from '../game/terrain.ts';
import {
  addDefaultMarkers,
  addIfAbsent,
  overlap,
  sortMarkers,
  STARTS,
  type Marker,
  type PlacedMarker,
} from '../levels/markers.ts';
import { markersOf, suitsGoal } from '../levels/notation.ts';
import { allCells } from '../levels/reach.ts';

// No edit leaves a level unfit to play: markers never overlap, stand on ground, and those it needs stay.

/** More would never all be in use at once. */
export const MAX_GATES = MAX_ENEMIES_AT_ONCE;

/** What the marker tool puts down. `start` is the next one that an Arena level lacks. */
export type Stamp = 'H' | '1' | '2' | 'E' | 'L' | 'D' | 'start' | 'remove';

/** A level keeps at least one of each marker that has a stamp of its own. */
const STAMPS: Record<GoalName, Stamp[]> = {
  clear: ['E', 'H', '1', '2'],
  hold: ['E', 'H', '1', '2'],
  demolish: ['E', 'H', '1', '2'],
  escort: ['E', 'H', '1', '2', 'L', 'D'],
  boss: ['E', 'H', '1', '2'],
  kills: ['start'],
  teams: ['start', 'H'],
};

export const stampsFor = (level: Level): Stamp[] => [...STAMPS[goalOf(level)], 'remove'];

const needs = (level: Level, marker: Marker) => STAMPS[goalOf(level)].includes(marker as Stamp);

export const isStart = (marker: Marker) => STARTS.includes(marker);

/** An Arena level keeps its other markers out of sight, for a return to other rules, until something takes their place. */
export const shownMarkers = (level: Level) =>
  markersOf(level).filter(({ marker }) => isStart(marker) || needs(level, marker));

export const markerOver = (level: Level, cell: Spot) =>
  shownMarkers(level).find((spot) => cellsUnder(spot).some((under) => isSameSpot(under, cell)));

export const isSameSpot = (a: Spot, b: Spot) => a.column === b.column && a.row === b.row;

/** The level with exactly these markers. */
export function setMarkers({ lorry: _lorry, depot: _depot, ...level }: Level, markers: readonly PlacedMarker[]): Level {
  return { ...level, ...sortMarkers(markers) };
}

/** The nearest spot that the first player can drive to, and where a marker would clear nothing. */
function openGroundNear(level: Level, placed: readonly PlacedMarker[], wanted: Spot): Spot {
  const start = placed.find(({ marker }) => marker === '1')!;
  const open = reachableSpots(level, start).filter(
    (spot) => allCells(level, spot, (terrain) => terrain === GROUND) && !placed.some((other) => overlap(other, spot)),
  );
  return cheapest(open, (spot) => distance(cornerOf(spot), cornerOf(wanted))) ?? wanted;
}

/** The level with these markers in place of its own, and any that its goal cannot do without. */
export function withMarkers(level: Level, markers: readonly PlacedMarker[]): Level {
  const placed = markers.filter(({ marker }) => suitsGoal(marker, level.goal));
  if (RULE_SETS[level.ruleSet].hasBase) addDefaultMarkers(placed, level);
  const { start, end } = lorryEnds(setMarkers(level, []));
  const lacks = (marker: Marker) => needs(level, marker) && !placed.some((other) => other.marker === marker);
  if (lacks('H')) addIfAbsent(placed, level, 'H', teamBaseSpots(level)[0]);
  if (lacks('L')) addIfAbsent(placed, level, 'L', openGroundNear(level, placed, start));
  if (lacks('D')) addIfAbsent(placed, level, 'D', openGroundNear(level, placed, end));
  const cells = [...level.cells];
  for (const { column, row } of placed.flatMap(cellsUnder)) cells[row * level.columns + column] = GROUND;
  return setMarkers({ ...level, cells }, placed);
}

/** Puts a marker down, or moves the one at `from`. Null if another is in the way. */
export function placeMarker(level: Level, marker: Marker, wanted: Spot, from?: Spot): Level | null {
  const spot = { column: clamp(wanted.column, 0, level.columns - 2), row: clamp(wanted.row, 0, level.rows - 2) };
  const stays = (other: PlacedMarker) => (marker === 'E' ? !from || !isSameSpot(other, from) : other.marker !== marker);
  if (shownMarkers(level).some((other) => stays(other) && overlap(other, spot))) return null;
  const others = markersOf(level).filter((other) => stays(other) && !overlap(other, spot));
  return withMarkers(level, [...others, { ...spot, marker }]);
}

/** Null if the level cannot do without it. */
export function removeMarker(level: Level, placed: PlacedMarker): Level | null {
  const isLast = markersOf(level).filter(({ marker }) => marker === placed.marker).length === 1;
  if (isLast && needs(level, placed.marker)) return null;
  return withMarkers(
    level,
    markersOf(level).filter((other) => !isSameSpot(other, placed)),
  );
}

/** The first start that the level lacks. */
export function nextStart({ starts }: Level): Marker | null {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (!starts[seat]) return `${seat + 1}`;
  return null;
}
