import { describe, expect, test } from 'vitest';
import { reachableSpots, STEEL, TERRAINS, TREE, WATER } from '../../src/game/terrain.ts';
import { loadArenaFields, loadSkirmishField } from '../../src/levels/fields.ts';
import { findProblems } from '../../src/levels/problems.ts';
import { cellsReachedFrom, keyOf, longestDeadEnd, narrowGaps, openCells, terrainBetween } from './layout.ts';

const skirmish = await loadSkirmishField();
const arenas = await loadArenaFields();

test.each([skirmish, ...arenas])('$name has both names, no narrow gap, no dead end and no island', (field) => {
  const reached = cellsReachedFrom(field, field.starts[0]!);
  expect(field.name).toMatch(/^[A-Z][A-Za-z ]{2,13}$/);
  expect(field.nameZh).toMatch(/^\p{Script=Han}{2,5}$/u);
  expect(findProblems(field)).toEqual([]);
  expect(narrowGaps(field)).toEqual([]);
  expect(longestDeadEnd(field, field.starts[0]!)).toBeLessThanOrEqual(2);
  expect(openCells(field).filter((cell) => !reached.has(keyOf(cell)))).toEqual([]);
});

test('the Skirmish field is wide, with rivers that all three gates cross by bridges', () => {
  expect(skirmish).toMatchObject({ columns: 40, rows: 26, ruleSet: 'skirmish' });
  expect(skirmish.enemies).toEqual([{ kind: 'basic', count: 20 }]);
  expect(skirmish.cells).toEqual(expect.arrayContaining([WATER, TREE, STEEL]));
  expect(skirmish.gates.map(({ row }) => row)).toEqual([0, 0, 0]);
  for (const gate of skirmish.gates) expect(reachableSpots(skirmish, gate)).toContainEqual(skirmish.base);
});

test('the Arena fields grow from one that shows whole on a phone', () => {
  expect(arenas.map(({ columns, rows }) => `${columns}x${rows}`)).toEqual(['26x26', '34x26', '42x26', '52x26']);
});

describe.each(arenas)('$name is fair', (field) => {
  const starts = field.starts.map((start) => start!);

  test('half a turn leaves it unchanged, and takes each odd seat to the next', () => {
    const opposite = ({ column, row }) => ({ column: field.columns - 2 - column, row: field.rows - 2 - row });
    expect(field.ruleSet).toBe('arena');
    expect(field.cells.toReversed()).toEqual(field.cells);
    expect([0, 2, 4, 6].map((seat) => opposite(starts[seat]))).toEqual([1, 3, 5, 7].map((seat) => starts[seat]));
  });

  test('no start has a clear shot at another', () => {
    for (const start of starts) {
      for (const other of starts.filter((spot) => spot !== start)) {
        const lane = terrainBetween(field, start, other);
        if (lane) expect(lane.some((terrain) => TERRAINS[terrain].stopsBullets)).toBe(true);
      }
    }
  });
});
