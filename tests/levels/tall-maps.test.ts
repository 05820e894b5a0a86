import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FOREST, isDiggable, reachableSpots, terrainAt, TERRAINS, WATER } from '../../src/game/terrain.ts';
import { generateMap, THEME_NAMES } from '../../src/levels/generator/generate.ts';
import { TALL_THEMES } from '../../src/levels/generator/tall.ts';
import { findProblems } from '../../src/levels/problems.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { cellsReachedFrom, keyOf, narrowGaps, openCells } from './layout.ts';

const request = fc.record({ seed: fc.integer(), scenery: fc.nat(4), barrels: fc.nat(4) });
/** A strip of forest along a shore is scenery, and does not look like a way through. */
const isBare =
  (level) =>
  ({ column, row }) =>
    terrainAt(level, column, row) !== FOREST;
const forMaps = (theme, check) =>
  fc.assert(
    fc.property(request, (wanted) => void check(generateMap({ ...wanted, theme, shape: 'tall' }))),
    { seed: 1, numRuns: 10 },
  );

test.each(THEME_NAMES)('the bands of %s are half a map wide, and leave a lane above the yard', (theme) => {
  const bands = TALL_THEMES[theme];
  expect(new Set(bands.flat(2).map((line) => line.length))).toEqual(new Set([10]));
  expect(bands.reduce((rows, [half]) => rows + half.length + 2, 0)).toBe(24);
});

test.each(THEME_NAMES)('a tall map of %s has no problem, has room for a crowd, and survives level text', (theme) => {
  forMaps(theme, (map) => {
    const level = { ...map, enemies: [{ kind: 'basic', count: 5 }] };
    expect([level.columns, level.rows]).toEqual([20, 32]);
    expect(findProblems(level)).toEqual([]);
    expect(narrowGaps(level).filter(isBare(level))).toEqual([]);
    expect(openCells(level).length / level.cells.length).toBeGreaterThan(0.6);
    expect(readLevelText(writeLevelText(level))).toEqual(level);
  });
});

test.each(THEME_NAMES.filter((theme) => theme !== 'bossRiver'))('no open ground is cut off in %s', (theme) => {
  forMaps(theme, (level) => {
    const reached = cellsReachedFrom(level, level.starts[0]);
    expect(openCells(level).filter((cell) => isBare(level)(cell) && !reached.has(keyOf(cell)))).toEqual([]);
    const driven = reachableSpots(level, level.starts[0], (terrain) => !TERRAINS[terrain].stopsTanks).map(keyOf);
    expect(driven).toEqual(expect.arrayContaining([...level.gates, level.starts[1]].map(keyOf)));
  });
});

test('a boss of 4 by 4 cells can drive across the top of its field, and down the middle and both sides', () => {
  forMaps('bossField', ({ cells }) => {
    const isClear = (left, top, width, height) =>
      cells.every((terrain, index) => {
        const [x, y] = [(index % 20) - left, Math.floor(index / 20) - top];
        return x < 0 || y < 0 || x >= width || y >= height || isDiggable(terrain);
      });
    expect([isClear(0, 0, 20, 8), ...[0, 8, 16].map((left) => isClear(left, 0, 4, 22))]).toEqual(Array(4).fill(true));
  });
});

test("the Gunboat's river fills rows 4 to 7", () => {
  forMaps('bossRiver', ({ cells }) =>
    expect(cells.map((terrain) => terrain === WATER)).toEqual(cells.map((_, index) => index >= 80 && index < 160)),
  );
});
