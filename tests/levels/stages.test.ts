import { describe, expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { isBaseOrWall } from '../../src/game/base.ts';
import { ENEMY_KINDS } from '../../src/game/kinds.ts';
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
  test('is a standard field with a par time and names that fit a phone', () => {
    expect(level).toMatchObject({ columns: 26, rows: 26, ruleSet: 'classic' });
    expect(level.name).toMatch(/^[A-Z][A-Za-z ]{2,13}$/);
    expect(level.nameZh).toMatch(/^\p{Script=Han}{2,5}$/u);
    expect(level.par).toBeGreaterThan(0);
    expect(countOf(level)).toBe(stage === 1 ? 10 : 20);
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

test('enemy kinds come in one by one, and the last stage is mostly fast and armoured', () => {
  const firstWith = (kind: string) => stages.find(({ level }) => countOf(level, kind) > 0)!.stage;
  expect(['basic', 'fast', 'armour', 'power'].map(firstWith)).toEqual([1, 1, 3, 5]);
  expect(ENEMY_KINDS.map((kind) => countOf(levels.at(-1)!, kind))).toEqual([1, 7, 4, 8]);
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
