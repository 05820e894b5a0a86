import { clamp, type Spot } from '../game/geometry.ts';
import { isDefence } from '../game/rule-sets.ts';
import { MAX_ENEMIES_AT_ONCE, MAX_SEATS, type Level } from '../game/setup.ts';
import { cellsUnder, GROUND } from '../game/terrain.ts';
import { addDefaultMarkers, overlap, sortMarkers, type Marker, type PlacedMarker } from '../levels/markers.ts';

// No edit leaves a level unfit to play: markers never overlap, stand on ground, and those it needs stay.

/** More would never all be in use at once. */
export const MAX_GATES = MAX_ENEMIES_AT_ONCE;

export const isStart = (marker: Marker) => marker !== 'H' && marker !== 'E';

export function markersOf({ base, starts, gates }: Level): PlacedMarker[] {
  return [
    ...(base ? [{ ...base, marker: 'H' }] : []),
    ...starts.flatMap((start, seat) => (start ? [{ ...start, marker: `${seat + 1}` }] : [])),
    ...gates.map((gate) => ({ ...gate, marker: 'E' })),
  ];
}

/** An Arena level keeps its base and gates out of sight, for a return to other rules, until something takes their place. */
export const shownMarkers = (level: Level) =>
  markersOf(level).filter(({ marker }) => isDefence(level) || isStart(marker));

export const markerOver = (level: Level, cell: Spot) =>
  shownMarkers(level).find((spot) => cellsUnder(spot).some((under) => isSameSpot(under, cell)));

export const isSameSpot = (a: Spot, b: Spot) => a.column === b.column && a.row === b.row;

/** The level with these markers in place of its own, and any that its rules cannot do without. */
export function withMarkers(level: Level, markers: readonly PlacedMarker[]): Level {
  const placed = [...markers];
  if (isDefence(level)) addDefaultMarkers(placed, level.columns, level.rows);
  const cells = [...level.cells];
  for (const { column, row } of placed.flatMap(cellsUnder)) cells[row * level.columns + column] = GROUND;
  return { ...level, cells, ...sortMarkers(placed) };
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
  const needed = placed.marker === 'E' ? level.gates.length === 1 : 'H12'.includes(placed.marker);
  if (needed && isDefence(level)) return null;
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
