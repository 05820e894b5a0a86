import { RULE_SETS } from '../game/rule-sets.ts';
import type { Level } from '../game/setup.ts';
import { cellsUnder, GROUND, type Terrain } from '../game/terrain.ts';
import { readHeader } from './header.ts';
import { MAX_SIDE, MIN_SIDE } from './limits.ts';
import { addDefaultMarkers, MARKERS, readMarkers, sortMarkers } from './markers.ts';
import { suitsGoal, TERRAIN_CHARACTERS } from './notation.ts';
import { refuse } from './refusal.ts';

export const MAP_CHARACTERS = TERRAIN_CHARACTERS + MARKERS;

/** Reads clean level text, or throws a `Refusal`. For text as people save and type it, use `importLevel`. */
export function readLevelText(text: string): Level {
  const entries: [string, string][] = [];
  const lines: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    const [, key, value] = /^([a-z][a-z-]*):(.*)/.exec(line) ?? [];
    if (key) entries.push([key, value!.trim()]);
    else if (line) lines.push(line);
  }

  const header = readHeader(entries);
  const { columns, rows } = measure(lines);
  const markers = readMarkers(lines);
  const stray = markers.find(({ marker }) => !suitsGoal(marker, header.goal));
  if (stray) refuse({ code: 'markerNeedsGoal', marker: stray.marker, row: stray.row + 1, column: stray.column + 1 });
  if (RULE_SETS[header.ruleSet].hasBase) addDefaultMarkers(markers, { columns, rows });

  const cells = [...lines.join('')].map((character) => TERRAIN_CHARACTERS.indexOf(character) as Terrain);
  for (const { column, row } of markers.flatMap(cellsUnder)) cells[row * columns + column] = GROUND;
  return { ...header, columns, rows, cells, ...sortMarkers(markers) };
}

function measure(lines: readonly string[]): { columns: number; rows: number } {
  const rows = lines.length;
  // The median, so that a damaged first row is blamed and not all the others.
  const columns = lines.map((line) => line.length).sort((a, b) => a - b)[rows >> 1] ?? refuse({ code: 'noMap' });

  lines.forEach((line, index) => {
    const row = index + 1;
    const { length } = line;
    [...line].forEach((found, before) => {
      if (!MAP_CHARACTERS.includes(found)) refuse({ code: 'unknownCell', found, row, column: before + 1 });
    });
    if (length !== columns) {
      refuse({ code: 'rowLength', length, expected: columns, row, column: Math.min(length, columns) + 1 });
    }
  });

  checkSize(columns, rows);
  return { columns, rows };
}

export function checkSize(columns: number, rows: number): void {
  if (Math.min(columns, rows) < MIN_SIDE || Math.max(columns, rows) > MAX_SIDE) {
    refuse({ code: 'mapSize', columns, rows, min: MIN_SIDE, max: MAX_SIDE });
  }
}
