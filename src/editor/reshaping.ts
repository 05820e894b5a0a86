import { clamp } from '../game/geometry.ts';
import type { RuleSetName } from '../game/rule-sets.ts';
import type { Level } from '../game/setup.ts';
import { BRICK, GROUND, isInside, terrainAt } from '../game/terrain.ts';
import { MAX_LEVEL_NAME } from '../levels/limits.ts';
import { overlap, type PlacedMarker } from '../levels/markers.ts';
import { markersOf } from '../levels/notation.ts';
import { shortLine } from '../levels/sanitise.ts';
import { readLevelText } from '../levels/text.ts';
import { writeLevelText } from '../levels/write-text.ts';
import { withMarkers } from './markers.ts';
import { paint, rectangleBetween } from './painting.ts';

const STANDARD_SIDE = 26;

/** An empty standard field, with the usual wall round its base. */
export function blankLevel(): Level {
  const level = readLevelText(`${'.'.repeat(STANDARD_SIDE)}\n`.repeat(STANDARD_SIDE));
  const { column, row } = level.base!;
  const wall = rectangleBetween({ column: column - 1, row: row - 1 }, { column: column + 2, row: row + 1 });
  return paint(level, wall, BRICK, 'off');
}

/** The level as it will be read from its text. Throws a `Refusal` if it is not fit to play. */
export const validated = (level: Level) => readLevelText(writeLevelText(level));

/** One name in both languages, so that a reader of the other never sees the old one. */
export const renamed = (level: Level, name: string): Level => ({ ...level, name, nameZh: '' });

export const withRules = (level: Level, ruleSet: RuleSetName) => withMarkers({ ...level, ruleSet }, markersOf(level));

/** The level with this goal, or this boss, in place of the one it had. */
export function withGoal(level: Level, wanted: Pick<Level, 'goal' | 'holdSeconds' | 'boss'>): Level {
  const { goal: _goal, holdSeconds: _seconds, boss: _boss, ...rest } = level;
  return withMarkers({ ...rest, ...wanted }, markersOf(level));
}

/** The column of the big brush's grid at or just left of the middle. */
const middleBlock = (columns: number) => 2 * Math.floor((columns - 2) / 4);

/** The map grows or shrinks at its sides and top, since the base is usually at the bottom. Markers on an edge stay on it. */
export function resized(level: Level, columns: number, rows: number): Level {
  const right = middleBlock(columns) - middleBlock(level.columns);
  const down = rows - level.rows;
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [(index % columns) - right, Math.floor(index / columns) - down];
    return isInside(level, column, row) ? terrainAt(level, column, row) : GROUND;
  });

  const moved = (at: number, by: number, before: number, after: number) =>
    at === 0 ? 0 : at === before - 2 ? after - 2 : clamp(at + by, 0, after - 2);
  const markers: PlacedMarker[] = [];
  for (const { marker, column, row } of markersOf(level)) {
    const spot = { column: moved(column, right, level.columns, columns), row: moved(row, down, level.rows, rows) };
    if (!markers.some((other) => overlap(other, spot))) markers.push({ ...spot, marker });
  }
  return withMarkers({ ...level, columns, rows, cells }, markers);
}

/** Whether a change of size loses terrain or a marker. */
export function cutsDrawing(before: Level, after: Level): boolean {
  const drawn = ({ cells }: Level) => cells.filter((cell) => cell !== GROUND).length;
  return drawn(after) < drawn(before) || markersOf(after).length < markersOf(before).length;
}

/** A level that has no name takes its file's, without the extension. */
export function namedAfterFile(level: Level, fileName: string): Level {
  const name = shortLine(fileName.replace(/\.\w+$/, '').replace(/^tank-battle-/, ''), MAX_LEVEL_NAME);
  return level.name || level.nameZh ? level : renamed(level, name);
}
