import { expect, test } from 'vitest';
import { loadArenaFields, loadSkirmishField } from '../../src/levels/fields.ts';
import { findProblems } from '../../src/levels/problems.ts';
import { loadStage, STAGE_COUNT } from '../../src/levels/stages.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { grid, type Patch } from './samples.ts';

const WALL: Patch = [6, 13, '####', '#HH#', '#HH#'];
const across = (row: number, terrain: string): Patch => [0, row, terrain.repeat(16)];

function problemsOf(text: string): string[] {
  return findProblems(readLevelText(text)).map(({ code, at }) => (at ? `${code} ${at.column},${at.row}` : code));
}

test('brick is no obstacle', () => {
  expect(problemsOf(grid(WALL, across(6, '#')))).toEqual([]);
});

test('a gate behind steel, or a gap of one cell, is walled in', () => {
  const level = readLevelText(grid(WALL, [0, 0, '..@', '...', '@@@']));
  expect(findProblems(level)).toEqual([{ code: 'gateWalledIn', serious: true, at: { column: 0, row: 0 } }]);
});

test('a start behind trees is walled in', () => {
  expect(problemsOf(grid(WALL, [0, 5, 'TTT', '1.T', '..T', 'TTT']))).toEqual(['startWalledIn 0,6']);
});

test('a river cuts the starts off, but the battle can be fought across it', () => {
  const problems = findProblems(readLevelText(grid(WALL, across(6, '~'))));
  expect(problems).toMatchObject([
    { code: 'startCutOff', serious: false },
    { code: 'startCutOff', serious: false },
  ]);
});

test('a start whose only way out is through the wall of the base is shut in', () => {
  expect(problemsOf(grid(WALL, [3, 13, '@@.', '@1.', '@..']))).toEqual(['startBehindWall 4,14']);
});

test('a base in steel can never be hit', () => {
  const problems = problemsOf(grid([6, 13, '@@@@', '@HH@', '@HH@']));
  expect(problems).toEqual(['gateCutOff 0,0', 'gateCutOff 7,0', 'gateCutOff 14,0']);
});

test('a bare base under a gate is in its line of fire', () => {
  expect(problemsOf(grid())).toEqual(['gateFacesBase 7,0']);
});

test('practice has no enemies to reach', () => {
  expect(problemsOf(`enemies: none\n${grid(across(6, '@'))}`)).toEqual([]);
});

test('Arena starts must connect, and eight tanks must fit', () => {
  expect(problemsOf(`rules: arena\n${grid([0, 0, '1'], across(6, '@'), [0, 9, '2...3'])}`)).toEqual([
    'startsApart 0,0',
  ]);
  expect(problemsOf(`rules: arena\n${grid().replaceAll('.', '~')}`)).toEqual(['noRoom']);
});

test('no level of ours has a serious problem', async () => {
  const stages = await Promise.all(Array.from({ length: STAGE_COUNT }, (_, index) => loadStage(index + 1)));
  for (const level of [...stages, await loadSkirmishField(), ...(await loadArenaFields())]) {
    const serious = findProblems(level).filter((problem) => problem.serious);
    expect(serious, level.name).toEqual([]);
  }
});

test('barrels are no obstacle', () => {
  expect(problemsOf(grid(WALL, across(6, '*')))).toEqual([]);
});

test('hovers leave a pen by water, round a corner that no shot can turn', () => {
  const pen: Patch = [0, 0, '..~~@', '..~~@', '@@~~@', '~~~~@', '~~~~@', '~~@@@'];
  const pond = (enemies: string) => problemsOf(`enemies: ${enemies}\n${grid(WALL, pen)}`);
  expect(pond('2 hover')).toEqual([]);
  expect(pond('2 hover, 1 basic')).toEqual(['gateWalledIn 0,0']);
});

test('a factory must be in somebody’s line of fire, even if nobody comes out of it', () => {
  const header = 'goal: demolish\nenemies: none';
  expect(problemsOf(`${header}\n${grid(WALL, [0, 0, '..@', '..@', '@@@'])}`)).toEqual(['factoryOutOfReach 0,0']);
  expect(problemsOf(`${header}\n${grid(WALL, across(2, '~'))}`)).toEqual([]);
});

test('the lorry needs a road, and a player near all of it', () => {
  const escort = (...patches: Patch[]) => problemsOf(`goal: escort\nenemies: none\n${grid(WALL, ...patches)}`);
  expect(escort([0, 2, 'L......#......D'])).toEqual([]);
  expect(escort([0, 3, 'L'], across(6, '~'), [8, 9, 'D'])).toEqual(['noRoad 0,3']);
  expect(escort([0, 2, 'L.............D'], across(10, '@'))).toEqual(['lorryOutOfReach 0,2']);
});

test('a boss must be in reach, with room to move, and a gunboat afloat', () => {
  const fight = (boss: string, ...patches: Patch[]) =>
    problemsOf(`boss: ${boss}\nenemies: none\n${grid(WALL, ...patches)}`);
  const moat: Patch = [5, 2, '~~~~~~', ...Array(4).fill('~....~'), '~~~~~~'];
  expect(fight('king')).toEqual([]);
  expect(fight('king', across(10, '@'))).toEqual(['bossOutOfReach 7,4']);
  expect(fight('king', moat)).toEqual(['bossBoxedIn 7,4']);
  expect(fight('gunboat')).toEqual(['bossNeedsWater 7,4']);
  expect(fight('gunboat', ...[3, 4, 5, 6].map((row) => across(row, '~')))).toEqual([]);
});
