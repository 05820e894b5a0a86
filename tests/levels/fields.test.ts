import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../src/game/rule-sets.ts';
import { GROUND, reachableSpots, STEEL, TERRAINS, TREE, WATER } from '../../src/game/terrain.ts';
import { loadArenaFields, loadSkirmishField, loadTeamFields } from '../../src/levels/fields.ts';
import { findProblems } from '../../src/levels/problems.ts';
import { cellsReachedFrom, keyOf, longestDeadEnd, narrowGaps, openCells, terrainBetween } from './layout.ts';

const skirmish = await loadSkirmishField();
const arenas = await loadArenaFields();
const teamFields = await loadTeamFields();

test.each([skirmish, ...arenas, ...teamFields])(
  '$name has both names, no narrow gap, no dead end and no island',
  (field) => {
    const reached = cellsReachedFrom(field, field.starts[0]!);
    expect(field.name).toMatch(/^[A-Z][A-Za-z ]{2,13}$/);
    expect(field.nameZh).toMatch(/^\p{Script=Han}{2,5}$/u);
    expect(findProblems(field)).toEqual([]);
    expect(narrowGaps(field)).toEqual([]);
    expect(longestDeadEnd(field, field.starts[0]!)).toBeLessThanOrEqual(2);
    expect(openCells(field).filter((cell) => !reached.has(keyOf(cell)))).toEqual([]);
  },
);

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

describe.each([...arenas, ...teamFields])('$name is fair', (field) => {
  const starts = field.starts.map((start) => start!);

  test('half a turn leaves it unchanged, and takes each odd seat to the next', () => {
    const opposite = ({ column, row }) => ({ column: field.columns - 2 - column, row: field.rows - 2 - row });
    expect(field.ruleSet).toBe(arenas.includes(field) ? 'arena' : 'teams');
    expect(field.cells.toReversed()).toEqual(field.cells);
    expect([0, 2, 4, 6].map((seat) => opposite(starts[seat]))).toEqual([1, 3, 5, 7].map((seat) => starts[seat]));
  });

  test('no start has a clear shot at a rival’s', () => {
    const { teams } = RULE_SETS[field.ruleSet];
    for (const [seat, start] of starts.entries()) {
      for (const other of starts.filter((_, rival) => rival % teams !== seat % teams)) {
        const lane = terrainBetween(field, start, other);
        if (lane) expect(lane.some((terrain) => TERRAINS[terrain].stopsBullets)).toBe(true);
      }
    }
  });
});

test('a team field’s base must be away from the middle, and within the other team’s reach', () => {
  const open = { ...teamFields[0], cells: teamFields[0].cells.map(() => GROUND), starts: [] };
  const codes = (level) => findProblems(level).map(({ code }) => code);
  const walled = open.cells.map((terrain, index) => (Math.floor(index / open.columns) === 12 ? TREE : terrain));
  expect(codes(open)).toEqual([]);
  expect(codes({ ...open, base: { column: 12, row: 14 } })).toEqual(['basesTooClose']);
  expect(codes({ ...open, cells: walled })).toEqual(['baseOutOfReach', 'baseOutOfReach']);
});
