import { describe, expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { isBaseOrWall } from '../../src/game/base.ts';
import { ENEMY_KINDS } from '../../src/game/kinds.ts';
import { TRAIT_NAMES } from '../../src/game/upgrades/data/traits.ts';
import { LEVEL_GOALS } from '../../src/game/rule-sets.ts';
import { goalOf } from '../../src/game/rules.ts';
import type { Level } from '../../src/game/setup.ts';
import { BASE, BRICK, ICE, reachableSpots, STEEL, TREE, WATER, type Terrain } from '../../src/game/terrain.ts';
import { findProblems } from '../../src/levels/problems.ts';
import { loadArenaFields } from '../../src/levels/fields.ts';
import { chapterLike, chapterOf, loadStage, STAGE_COUNT } from '../../src/levels/stages.ts';
import { freshStageSetup } from '../../src/modes/campaign.ts';
import { cellsReachedFrom, keyOf, longestDeadEnd, narrowGaps, openCells, terrainBetween } from './layout.ts';

const levels = await Promise.all(Array.from({ length: STAGE_COUNT }, (_, index) => loadStage(index + 1)));
const stages = levels.map((level, index) => ({ stage: index + 1, name: level.name, level }));

const countOf = (level: Level, kind?: string) =>
  level.enemies.reduce((sum, wave) => sum + (!kind || wave.kind === kind ? wave.count : 0), 0);

describe.each(stages)('stage $stage, $name', ({ stage, level }) => {
  test('is a standard field with a par time, its pace and names that fit a phone', () => {
    expect(level).toMatchObject({ columns: 26, rows: 26, ruleSet: 'classic' });
    expect(level.name).toMatch(/^[A-Z][A-Za-z ]{2,13}$/);
    expect(level.nameZh).toMatch(/^\p{Script=Han}{2,5}$/u);
    // A hold has a clock of its own.
    expect(level.par === null).toBe(level.goal === 'hold');
    expect(level.pace).toBe(stage);
  });

  test('every gate reaches the base, and every start reaches every gate', () => {
    for (const gate of level.gates) expect(reachableSpots(level, gate)).toContainEqual(level.base);
    expect(level.starts.filter(Boolean)).toHaveLength(2);
    for (const start of level.starts.filter(Boolean)) {
      expect(reachableSpots(level, start!)).toEqual(expect.arrayContaining(level.gates));
    }
  });

  test('passes the checks that players’ own levels get', () => {
    expect(findProblems(level)).toEqual([]);
  });

  test('has no narrow gap, no dead end and no ground out of reach', () => {
    const reached = cellsReachedFrom(level, level.starts[0]!);
    expect(narrowGaps(level)).toEqual([]);
    expect(longestDeadEnd(level, level.starts[0]!)).toBeLessThanOrEqual(2);
    expect(openCells(level).filter((cell) => !reached.has(keyOf(cell)))).toEqual([]);
  });

  test('the base is walled, and no gate can shoot its way to it', () => {
    const { field, rules } = createBattle(freshStageSetup(level, stage, 'normal', 1, 'none'));
    const wall = field.cells.filter((_, at) => isBaseOrWall(rules, { column: at % 26, row: Math.floor(at / 26) }));
    expect(new Set(wall)).toEqual(new Set([BASE, BRICK]));
    for (const gate of level.gates) {
      const lane = terrainBetween(level, gate, level.base!);
      if (lane) expect(lane.includes(STEEL) || lane.includes(TREE)).toBe(true);
    }
  });
});

test('five chapters hold seven stages each', () => {
  expect([1, 7, 8, 14, 15, 28, 29, 35].map(chapterOf)).toEqual([0, 0, 1, 1, 2, 3, 4, 4]);
});

test.each([0, STAGE_COUNT + 1, 1.5])('there is no stage %d', async (stage) => {
  await expect(loadStage(stage)).rejects.toThrow(`There is no stage ${stage}`);
});

test('no two stages share a name', () => {
  expect(new Set(levels.flatMap(({ name, nameZh }) => [name, nameZh])).size).toBe(2 * STAGE_COUNT);
});

test('water comes with the river country, and ice with the frozen north', () => {
  const firstWith = (terrain: Terrain) => stages.find(({ level }) => level.cells.includes(terrain))!.stage;
  expect([WATER, ICE].map(firstWith)).toEqual([8, 22]);
});

const kindsIn = ({ enemies }: Level) => [...new Set(enemies.map(({ kind }) => kind))];

/** What each stage is the first to have. */
function firsts(featuresOf: (level: Level) => string[]): string[][] {
  return levels.map((level, index) => {
    const met = new Set(levels.slice(0, index).flatMap(featuresOf));
    return featuresOf(level).filter((feature) => !met.has(feature));
  });
}

test('never more than two stages in a row lack a new kind, terrain, boss, or pairing of a goal and a kind', () => {
  const news = firsts((level) => [
    ...new Set(level.cells.map((terrain) => `terrain ${terrain}`)),
    ...(level.boss ? [level.boss] : kindsIn(level).map((kind) => `${goalOf(level)} ${kind}`)),
  ]);
  expect(news.map((each) => (each.length > 0 ? 'N' : '-')).join('')).not.toContain('---');
});

test('each kind is met on a clear stage of its own, among the first three to arrive, and more than once', () => {
  const news = firsts(kindsIn);
  expect(news.flat().sort()).toEqual([...ENEMY_KINDS].sort());
  for (const { level, stage } of stages.slice(1)) {
    const [kind, ...others] = news[stage - 1];
    if (!kind) continue;
    expect({ stage, goal: goalOf(level), others }).toEqual({ stage, goal: 'clear', others: [] });
    expect(level.enemies.flatMap((wave) => Array(wave.count).fill(wave.kind)).slice(0, 3)).toContain(kind);
    expect(countOf(level, kind)).toBeGreaterThan(1);
  }
});

test('stages 29 to 34 each bring one or two new traits, and between them all', () => {
  const news = firsts(({ enemies }) => [...new Set(enemies.flatMap(({ trait }) => trait ?? []))]);
  expect(news.map(({ length }) => length).join('')).toMatch(/^0{28}[12]{6}0$/);
  expect(news.flat().sort()).toEqual([...TRAIT_NAMES].sort());
});

test('shells, hovers, mines and shields are met before the first boss that uses them', () => {
  const firstWith = (kind: string) => stages.find(({ level }) => countOf(level, kind) > 0)!.stage;
  for (const [kind, boss] of Object.entries({ mortar: 7, hover: 14, miner: 21, shield: 35 })) {
    expect(firstWith(kind), kind).toBeLessThan(boss);
  }
});

test('every chapter after the first has each goal', () => {
  for (let chapter = 1; chapter <= chapterOf(STAGE_COUNT); chapter++) {
    const goals = stages.filter(({ stage }) => chapterOf(stage) === chapter).map(({ level }) => goalOf(level));
    expect(goals).toEqual(expect.arrayContaining([...LEVEL_GOALS]));
  }
});

test('stage 1 is ten tanks, three at once', () => {
  expect([countOf(levels[0]), levels[0].overrides.atOnce]).toEqual([10, 3]);
});

test('in stage 1, straight ahead of each start is brick to shoot, then an open road to the enemy', () => {
  const [level] = levels;
  for (const start of level.starts.slice(0, 2)) {
    const road = terrainBetween(level, start!, { column: start!.column, row: 0 })!;
    expect(road).toContain(BRICK);
    expect(road.filter((terrain) => terrain === STEEL || terrain === TREE)).toEqual([]);
  }
});

test('of the Arena’s fields, only Frozen Lake takes the scenery of the frozen north', async () => {
  expect((await loadArenaFields()).map(chapterLike)).toEqual([0, 0, 3, 0]);
});
