import { describe, expect, test } from 'vitest';
import { BARREL, BRICK, FOREST, GROUND, ICE, STEEL, terrainAt, TREE, WATER } from '../../src/game/terrain.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { grid, gridOf, reasonOf, SAMPLE, type Patch } from './samples.ts';

const at = (column: number, row: number) => ({ column, row });
const refusalOf = (text: string) => reasonOf(() => readLevelText(text));

describe('the grid', () => {
  test('has one character for each terrain', () => {
    const level = readLevelText(grid([0, 5, '.#@~%-T*']));
    expect(level.cells.slice(5 * 16, 5 * 16 + 8)).toEqual([GROUND, BRICK, STEEL, WATER, FOREST, ICE, TREE, BARREL]);
  });

  test.each([
    [15, 16],
    [16, 15],
    [65, 16],
    [16, 65],
  ])('may not be %i by %i', (columns, rows) => {
    expect(refusalOf(gridOf(columns, rows))).toMatchObject({ code: 'mapSize', columns, rows });
  });

  test('blames a short first row, not the rest', () => {
    expect(refusalOf(grid().slice(1))).toEqual({ code: 'rowLength', row: 1, column: 16, length: 15, expected: 16 });
  });

  test('names a stray character and its place', () => {
    expect(refusalOf(grid([4, 2, '😀']))).toEqual({ code: 'unknownCell', found: '😀', row: 3, column: 5 });
  });
});

describe('markers', () => {
  test('default to the standard places, clear what is under them and get no wall', () => {
    const level = readLevelText(gridOf(26, 26).replaceAll('.', '~'));
    expect(level).toMatchObject({
      base: at(12, 24),
      starts: [at(8, 24), at(16, 24)],
      gates: [at(0, 0), at(12, 0), at(24, 0)],
    });
    expect(level.cells.filter((cell) => cell === GROUND)).toHaveLength(6 * 4);
    expect(terrainAt(level, 11, 23)).toBe(WATER);
  });

  test('round their centres down', () => {
    expect(readLevelText(gridOf(17, 16))).toMatchObject({ base: at(7, 14), gates: [at(0, 0), at(7, 0), at(15, 0)] });
  });

  test('default beside a written base', () => {
    expect(readLevelText(grid([6, 7, 'H'])).starts).toEqual([at(2, 7), at(10, 7)]);
  });

  test('move to the nearest free place when the default is taken or off the map', () => {
    expect(readLevelText(grid([0, 14, 'H'])).starts).toEqual([at(0, 12), at(4, 14)]);
    expect(readLevelText(grid([11, 14, '1'])).starts[1]).toEqual(at(11, 12));
  });

  test('read the same from the top-left cell alone', () => {
    expect(readLevelText(grid([4, 4, 'H#', '@~']))).toEqual(readLevelText(grid([4, 4, 'HH', 'HH'])));
  });

  test('may stand side by side', () => {
    const { gates } = readLevelText(grid([2, 2, '..EEEE', 'EEEEEE', 'EE....']));
    expect(gates).toEqual([at(4, 2), at(6, 2), at(2, 3)]);
  });

  test('have no defaults in the Arena', () => {
    const level = readLevelText(`rules: arena\n${grid([4, 4, '3'])}`);
    expect(level).toMatchObject({ base: null, gates: [], starts: [null, null, at(4, 4)] });
  });

  test.each<[string, Patch, string, number, number]>([
    ['markerOverlap', [4, 4, 'H1'], '1', 5, 6],
    ['markerOverlap', [4, 4, '.E', 'H.'], 'H', 6, 5],
    ['markerOverEdge', [15, 4, 'E'], 'E', 5, 16],
    ['markerOverEdge', [4, 15, '22'], '2', 16, 5],
    ['markerRepeated', [4, 4, 'H...H'], 'H', 5, 9],
    ['markerRepeated', [4, 4, '1111', '1111'], '1', 5, 7],
    ['markerIncomplete', [4, 4, 'EEE', 'EEE'], 'E', 5, 7],
  ])('are refused as %s for %j', (code, patch, marker, row, column) => {
    expect(refusalOf(grid(patch))).toEqual({ code, marker, row, column });
  });
});

describe('the header', () => {
  test('is optional', () => {
    expect(readLevelText(grid())).toMatchObject({
      name: '',
      ruleSet: 'classic',
      enemies: [{ kind: 'basic', count: 20 }],
      pace: 1,
      par: null,
    });
  });

  test('sets every figure', () => {
    const header = 'rules: skirmish\nenemies: 2 fast, 1 power, 3 fast\nenemy-speed: 50\nbullet-speed: 200\nat-once: 16';
    expect(readLevelText(`${header}\nlives: 9\npace: 35\npar: 75\nplayer-speed: 120\n${grid()}`)).toMatchObject({
      ruleSet: 'skirmish',
      enemies: [
        { kind: 'fast', count: 2 },
        { kind: 'power', count: 1 },
        { kind: 'fast', count: 3 },
      ],
      pace: 35,
      par: 75,
      overrides: { playerSpeed: 120, enemySpeed: 50, bulletSpeed: 200, atOnce: 16, lives: 9 },
    });
  });

  test('takes what is just within the limits', () => {
    expect(readLevelText(`enemies: none\n${grid()}`).enemies).toEqual([]);
    expect(refusalOf(`name: ${'😀'.repeat(40)}\nenemies: 200 basic\n${grid()}`)).toBeUndefined();
  });

  test.each([
    ['speed: 3', { code: 'unknownKey', key: 'speed' }],
    ['pace: 3\npace: 4', { code: 'repeatedKey', key: 'pace' }],
    ['pace: 36', { code: 'badNumber', key: 'pace', found: '36', min: 1, max: 35 }],
    ['at-once: 17', { code: 'badNumber', key: 'at-once', max: 16 }],
    ['lives: 2.5', { code: 'badNumber', key: 'lives' }],
    ['rules: chess', { code: 'unknownRules', found: 'chess' }],
    ['enemies: 3 basic, 2 boats', { code: 'badEnemies', found: '2 boats' }],
    ['enemies: 2 flying fast', { code: 'unknownTrait', found: 'flying' }],
    ['enemies: 2 burning', { code: 'badEnemies', found: '2 burning' }],
    ['enemies: 2 fast power', { code: 'badEnemies', found: '2 fast power' }],
    ['enemies: 100 basic, 101 fast', { code: 'tooManyEnemies', limit: 200 }],
    [`name: ${'a'.repeat(41)}`, { code: 'nameTooLong', limit: 40 }],
  ])('refuses %j', (header, reason) => {
    expect(refusalOf(`${header}\n${grid()}`)).toMatchObject(reason);
  });
});

describe('goals and bosses', () => {
  test('are absent from a level that names none', () => {
    const keys = (header: string) => Object.keys(readLevelText(`${header}\n${grid()}`));
    expect(keys('goal: clear')).toEqual(keys(''));
    for (const key of ['goal', 'holdSeconds', 'boss', 'lorry', 'depot']) expect(keys('')).not.toContain(key);
  });

  test.each<[string, Patch[], object]>([
    ['goal: hold', [], { goal: 'hold' }],
    ['goal: hold 45', [], { goal: 'hold', holdSeconds: 45 }],
    ['goal: demolish', [], { goal: 'demolish' }],
    ['goal: escort', [[1, 6, 'L#.....D']], { goal: 'escort', lorry: at(1, 6), depot: at(8, 6) }],
    ['boss: king\nenemies: 2 sapper, 1 commander', [], { boss: 'king', enemies: [{ kind: 'sapper' }, { count: 1 }] }],
  ])('read %j, and are written back', (header, patches, fields) => {
    const level = readLevelText(`${header}\n${grid(...patches)}`);
    expect(level).toMatchObject(fields);
    expect(writeLevelText(level)).toContain(header);
    expect(readLevelText(writeLevelText(level))).toStrictEqual(level);
  });

  test.each([
    ['goal: win', { code: 'unknownGoal', found: 'win' }],
    ['goal: escort 90', { code: 'unknownGoal', found: 'escort 90' }],
    ['goal: hold 5', { code: 'badNumber', key: 'goal: hold', min: 10, max: 600 }],
    ['boss: basic', { code: 'unknownBoss', found: 'basic' }],
    ['boss: king\ngoal: hold', { code: 'bossWithGoal', found: 'hold' }],
    ['goal: hold', { code: 'markerNeedsGoal', marker: 'L', row: 7, column: 2 }],
  ])('refuse %j on a map with a lorry', (header, reason) => {
    expect(refusalOf(`${header}\n${grid([1, 6, 'L'])}`)).toMatchObject(reason);
  });
});

describe('writing', () => {
  test('gives clean text back as it was', () => {
    expect(writeLevelText(readLevelText(SAMPLE))).toBe(SAMPLE);
  });

  test('keeps a name on its own line', () => {
    const text = writeLevelText({ ...readLevelText(grid()), name: 'A\nlives: 99\u001b[2J' });
    expect(readLevelText(text)).toMatchObject({ name: 'A lives: 99 [2J' });
    expect(readLevelText(text).overrides).toEqual({});
  });
});
