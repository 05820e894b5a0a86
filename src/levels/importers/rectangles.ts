import * as v from 'valibot';
import type { Point, Spot } from '../../game/geometry.ts';
import { RULE_SETS } from '../../game/rule-sets.ts';
import { MAX_SEATS } from '../../game/setup.ts';
import { cellsUnder } from '../../game/terrain.ts';
import { listEnemies, NAME, onlyBase, parseFields, WORD } from './json-fields.ts';
import { MARKERS } from '../markers.ts';
import { plainLine } from '../sanitise.ts';
import { refuse, type Conversion, type Note } from '../refusal.ts';
import { checkSize } from '../text.ts';

const UNITS_PER_CELL = 32;
const STANDARD_SIDE = 832;

const TERRAIN = new Map(Object.entries({ brick: '#', steel: '@', water: '~', jungle: '%', ice: '-' }));

const NUMBER = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(), v.transform(Number))]),
  v.finite(),
);
const LENGTH = v.pipe(NUMBER, v.minValue(0));
const POINT = v.object({ x: NUMBER, y: NUMBER });
const POINTS = v.nullish(v.array(POINT), []);
const REGION = v.object({ ...POINT.entries, type: WORD, width: LENGTH, height: LENGTH });
const ENEMY = v.union([v.object({ tier: WORD }), v.object({ type: WORD })]);

const FILE = v.object({
  title: NAME,
  width: v.nullish(LENGTH, STANDARD_SIDE),
  height: v.nullish(LENGTH, STANDARD_SIDE),
  terrain: v.object({ regions: v.array(REGION) }),
  spawn: v.nullish(
    v.object({
      enemy: v.nullish(
        v.object({ list: v.nullish(v.array(ENEMY), []), locations: POINTS, maxAliveCount: v.nullish(NUMBER) }),
        {},
      ),
      player: v.nullish(v.object({ locations: POINTS }), {}),
      base: v.nullish(POINT),
      bases: v.nullish(v.array(POINT)),
    }),
    {},
  ),
});

/** Level text in the making, a character a cell. */
type Sheet = string[][];

/** Reads the maps of Cattle Bity and Battle City Reforged, whose terrain is a list of rectangles. */
export function convertRectangles(json: unknown): Conversion {
  const { title, width, height, terrain, spawn } = parseFields(FILE, json);
  const notes: Note[] = [];
  const columns = Math.ceil(width / UNITS_PER_CELL);
  const rows = Math.ceil(height / UNITS_PER_CELL);
  checkSize(columns, rows);

  const sheet = Array.from({ length: rows }, () => Array<string>(columns).fill('.'));
  for (const region of terrain.regions) paintRegion(sheet, region, notes);

  const bottomCentre = { x: ((columns - 2) >> 1) * UNITS_PER_CELL, y: (rows - 2) * UNITS_PER_CELL };
  const base = spotAt(onlyBase(spawn.bases ?? [spawn.base ?? bottomCentre]), notes);
  // Those games build the base's wall themselves, so it is not in the file.
  paint(sheet, '#', base.column - 1, base.row - 1, base.column + 3, base.row + 2);
  mark(sheet, 'H', base);

  const starts = spawn.player.locations;
  if (starts.length > MAX_SEATS) notes.push({ code: 'extraStarts', limit: MAX_SEATS });
  starts.slice(0, MAX_SEATS).forEach((start, seat) => mark(sheet, `${seat + 1}`, spotAt(start, notes)));
  const gates = new Map(spawn.enemy.locations.map((gate) => [`${gate.x},${gate.y}`, gate]));
  for (const gate of gates.values()) mark(sheet, 'E', spotAt(gate, notes));

  const { list, maxAliveCount } = spawn.enemy;
  const groups = list.map((enemy) => ({ found: 'tier' in enemy ? enemy.tier : enemy.type, count: 1 }));
  const header = [`name: ${plainLine(title)}`, `enemies: ${listEnemies(groups, notes)}`];
  if (maxAliveCount && maxAliveCount !== RULE_SETS.classic.atOnce) header.push(`at-once: ${maxAliveCount}`);
  return { header, rows: sheet.map((row) => row.join('')), notes };
}

function paintRegion(sheet: Sheet, { type, x, y, width, height }: v.InferOutput<typeof REGION>, notes: Note[]): void {
  const character = TERRAIN.get(type.includes('brick') ? 'brick' : type);
  if (!character) refuse({ code: 'unknownTerrain', found: type });
  if (width === 0 || height === 0) return;

  const [left, top] = [x / UNITS_PER_CELL, y / UNITS_PER_CELL];
  const [right, bottom] = [(x + width) / UNITS_PER_CELL, (y + height) / UNITS_PER_CELL];
  if (![left, top, right, bottom].every(Number.isInteger)) notes.push({ code: 'partCells' });
  if (left < 0 || top < 0 || right > sheet[0]!.length || bottom > sheet.length) notes.push({ code: 'regionsClipped' });
  paint(sheet, character, Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom));
}

function paint(sheet: Sheet, character: string, left: number, top: number, right: number, bottom: number): void {
  for (const row of sheet.slice(Math.max(top, 0), Math.max(bottom, 0))) {
    row.fill(character, Math.max(left, 0), Math.max(right, 0));
  }
}

function spotAt({ x, y }: Point, notes: Note[]): Spot {
  if (x % UNITS_PER_CELL !== 0 || y % UNITS_PER_CELL !== 0) notes.push({ code: 'markersMoved' });
  return { column: Math.round(x / UNITS_PER_CELL), row: Math.round(y / UNITS_PER_CELL) };
}

function mark(sheet: Sheet, marker: string, spot: Spot): void {
  const fault = { marker, row: spot.row + 1, column: spot.column + 1 };
  for (const { column, row } of cellsUnder(spot)) {
    const under = sheet[row]?.[column] ?? refuse({ code: 'markerOverEdge', ...fault });
    if (MARKERS.includes(under)) refuse({ code: 'markerOverlap', ...fault });
    sheet[row]![column] = marker;
  }
}
