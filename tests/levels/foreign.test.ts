import { describe, expect, test } from 'vitest';
import { importLevel } from '../../src/levels/importers/import.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { gridOf, reasonOf, type Patch } from './samples.ts';

const read = (json: unknown) => importLevel(JSON.stringify(json, null, 2));
const refusalOf = (json: unknown) => reasonOf(() => read(json));
const standard = (header: string, ...patches: Patch[]) => readLevelText(`${header}\n${gridOf(26, 26, ...patches)}`);

describe('rectangles', () => {
  const WALL: Patch = [11, 23, '####', '#..#', '#..#'];
  const region = (type: string, x: number, y: number, width = 32, height = 32) => ({ type, x, y, width, height });
  const file = (spawn: object, ...regions: object[]) => ({
    spawn: { enemy: { list: [{ tier: 'a' }] }, ...spawn },
    terrain: { regions },
  });

  test('become terrain, with the wall that the file leaves out', () => {
    const regions = ['brick', 'steel', 'water', 'jungle', 'ice'].map((type, index) =>
      region(type, index * 64, 128, 64),
    );
    const list = [...'aabcda'].map((tier) => ({ tier }));
    expect(read(file({ enemy: { list } }, ...regions))).toEqual({
      level: standard('enemies: 2 basic, 1 fast, 1 power, 1 armour, 1 basic', [0, 4, '##@@~~%%--'], WALL),
      notes: [],
    });
  });

  test('keep their own size, title and places', () => {
    const enemy = { list: [{ type: 'medium' }, { type: 'heavy' }], locations: [{ x: 64, y: 0 }], maxAliveCount: 6 };
    const spawn = { enemy, player: { locations: [{ x: 576, y: 448 }] }, bases: [{ x: 0, y: 256 }] };
    const rows = gridOf(20, 16, [2, 0, 'E'], [0, 7, '###', 'H.#', '..#'], [18, 14, '1']);
    expect(read({ ...file(spawn), title: 'Edge', width: 640, height: 512 }).level).toEqual(
      readLevelText(`name: Edge\nenemies: 1 power, 1 armour\nat-once: 6\n${rows}`),
    );
  });

  test('say once what had no twin', () => {
    const enemy = { list: [{ type: 'fast_bomber' }, { type: 'fast_bomber' }] };
    const regions = [region('brick', 16, 128), region('brick', 96, 128, 16, 16), region('ice', 800, 128, 640)];
    expect(read(file({ enemy }, ...regions))).toEqual({
      level: standard('enemies: 2 fast', [0, 4, '##.#'], [25, 4, '-'], WALL),
      notes: [
        { code: 'partCells' },
        { code: 'regionsClipped' },
        { code: 'nearestKind', found: 'fast_bomber', kind: 'fast' },
      ],
    });
  });

  test('read inside a code fence', () => {
    expect(importLevel(`My map\n\`\`\`json\n${JSON.stringify(file({}))}\n\`\`\``)).toEqual(read(file({})));
  });

  const corner = { x: 0, y: 256 };
  test.each([
    [file({ bases: [] }), { code: 'noBase' }],
    [file({ bases: [corner, { x: 256, y: 256 }] }), { code: 'severalBases', count: 2 }],
    [file({ base: { x: 800, y: 256 } }), { code: 'markerOverEdge', marker: 'H', row: 9, column: 26 }],
    [file({ base: corner, player: { locations: [corner] } }), { code: 'markerOverlap', marker: '1' }],
    [file({}, region('lava', 0, 0)), { code: 'unknownTerrain', found: 'lava' }],
    [file({}, { type: 'brick' }), { code: 'badField', path: 'terrain.regions.0.x' }],
    [file({ enemy: { list: Array(201).fill({ tier: 'a' }) } }), { code: 'tooManyEnemies', limit: 200 }],
    [{ ...file({}), width: 1e12 }, { code: 'mapSize' }],
  ])('refusal %#', (json, reason) => {
    expect(refusalOf(json)).toMatchObject(reason);
  });
});

describe('blocks', () => {
  const row = (...blocks: string[]) => [...blocks, ...Array(13 - blocks.length).fill('X')].join('  ');
  const file = (...blocks: string[]) => ({
    name: 'Mine',
    map: [row(), row(...blocks), ...Array(10).fill(row()), row('X', 'X', 'X', 'X', 'X', 'X', 'e')],
    bots: ['18*basic', '0*fast', '2*armor'],
  });
  const HEADER = 'name: Mine\nenemies: 18 basic, 2 armour';

  test('become four cells each, with no wall added', () => {
    expect(read(file('Bf', 'b1', 'B2', 'T4', 't8', 'R', 'S', 'F', 'Bf00f'))).toEqual({
      level: standard(HEADER, [0, 2, '###..#....~~--%%#.', '##....@..@~~--%%.#']),
      notes: [],
    });
  });

  test('are told by their first letter, but for brick and steel', () => {
    const doubled = { ...file('RR', 'XX'), map: file('RR', 'XX').map.map((line) => line.replace('e', 'EE')) };
    expect(read(doubled)).toEqual(read(file('R')));
  });

  test('fill a part of a cell, and say so', () => {
    expect(read(file('B0300'))).toEqual({ level: standard(HEADER, [1, 2, '#']), notes: [{ code: 'partCells' }] });
  });

  test.each([
    [file('E'), { code: 'severalBases', count: 2 }],
    [{ map: Array(13).fill(row()) }, { code: 'noBase' }],
    [{ map: Array(12).fill(row()) }, { code: 'blockRows', rows: 12 }],
    [file('X', 'Q7'), { code: 'unknownBlock', found: 'Q7', row: 2, column: 2 }],
    [file('X X'), { code: 'rowLength', row: 2, length: 14 }],
    [
      { ...file(), bots: ['many'] },
      { code: 'badEnemies', found: 'many' },
    ],
  ])('refusal %#', (json, reason) => {
    expect(refusalOf(json)).toMatchObject(reason);
  });
});

test('other JSON is refused as such', () => {
  expect(refusalOf({ hello: 1 })).toEqual({ code: 'unknownFormat' });
  expect(refusalOf([{ map: [] }])).toEqual({ code: 'unknownFormat' });
  expect(reasonOf(() => importLevel('{"map": ["X X'))).toEqual({ code: 'brokenJson' });
});

const numbers = (gap: string, around = (row: string) => row) =>
  Array.from({ length: 26 }, (_, row) => around([...`${row % 5}1020311`.repeat(3)].join(gap))).join('\n');

test.each(
  Object.entries({
    'Tiled’s JSON': JSON.stringify({ layers: [{ data: [1, 0] }], tiledversion: '1.10' }, null, 1),
    'Tiled’s XML': `<?xml version="1.0"?>\n<map><data encoding="base64">\nH4sIAAAA\n</data></map>`,
    'Tiled’s Lua': 'return {\n  layers = {\n    {\n      type = "tilelayer"\n    }\n  }\n}',
    LDtk: JSON.stringify({ __header__: { app: 'LDtk' }, levels: [] }, null, 1),
    'a map of numbers in JSON': JSON.stringify({ map: [[0, 1]] }),
    digits: numbers(''),
    'digits with commas': numbers(','),
    'an array in source code': `var map = [\n${numbers(', ', (row) => `[${row}],`)}\n];`,
  }),
)('%s is not a format we read', (_, text) => {
  expect(reasonOf(() => importLevel(text))).toEqual({ code: 'unknownFormat' });
});
