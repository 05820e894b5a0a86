import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BARREL, BRICK, FOREST, GROUND, ICE, reachableSpots, terrainAt, WATER } from '../../src/game/terrain.ts';
import { dealThemes, generateMap, THEME_NAMES } from '../../src/levels/generator/generate.ts';
import { findProblems } from '../../src/levels/problems.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { digestOfMaps, RELEASED_DIGEST } from './map-digest.ts';

const seed = fc.integer();
const scenery = fc.nat(4);
const request = fc.record({ seed, scenery, theme: fc.constantFrom(undefined, ...THEME_NAMES), barrels: fc.nat(6) });
const forAll = (arbitrary, check) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 1, numRuns: 60 },
  );

const isOpen = (terrain) => [GROUND, FOREST, ICE].includes(terrain);
const withEnemies = (level) => ({ ...level, enemies: [{ kind: 'basic', count: 5 }] });

test('a map has no problem of any kind, and survives being written as level text', () => {
  forAll(request, (wanted) => {
    const level = withEnemies(generateMap(wanted));
    expect(findProblems(level)).toEqual([]);
    expect(readLevelText(writeLevelText(level))).toEqual(level);
  });
});

test('both players can drive to every gate without a shot, down either side with one, and across the base', () => {
  forAll(request, (wanted) => {
    const level = generateMap(wanted);
    const [first, second] = level.starts;
    const reach = (isPassable) => reachableSpots(level, first, isPassable).map(({ column, row }) => `${column} ${row}`);
    const including = (spots) => expect.arrayContaining(spots.map(({ column, row }) => `${column} ${row}`));
    expect(reach(isOpen)).toEqual(including(level.gates));
    expect(reach((terrain, { row }) => isOpen(terrain) && row >= 20)).toEqual(including([second]));
    for (const isShut of [(column) => column > 12, (column) => column < 13]) {
      expect(
        reach((terrain, { column, row }) => (isOpen(terrain) || terrain === BRICK) && !(row === 15 && isShut(column))),
      ).toEqual(including(level.gates));
    }
  });
});

test('a boss of 4 by 4 cells can cross its field both ways, and reach the middle', () => {
  forAll(fc.record({ seed, scenery }), (wanted) => {
    const level = generateMap({ ...wanted, theme: 'bossField' });
    const isClear = (left, top, width, height) =>
      level.cells.every((terrain, index) => {
        const [x, y] = [(index % 26) - left, Math.floor(index / 26) - top];
        return x < 0 || y < 0 || x >= width || y >= height || isOpen(terrain) || terrain === BRICK;
      });
    for (const left of [0, 11, 22]) expect(isClear(left, 0, 4, 18)).toBe(true);
    expect(isClear(0, 0, 26, 5)).toBe(true);
    expect([7, 8, 9, 10].some((top) => isClear(0, top, 26, 5))).toBe(true);
  });
});

test("the Gunboat's river fills rows 4 to 7, and the gates are on the players' bank", () => {
  forAll(fc.record({ seed, scenery }), (wanted) => {
    const level = generateMap({ ...wanted, theme: 'bossRiver' });
    expect(level.cells.map((terrain) => terrain === WATER)).toEqual(
      level.cells.map((_, index) => index >= 4 * 26 && index < 8 * 26),
    );
    for (const { column, row } of level.gates) {
      expect(row).toBeGreaterThan(7);
      expect(terrainAt(level, column, row)).toBe(GROUND);
    }
  });
});

test('a run of fifteen has at least eleven themes, and none twice within four battles', () => {
  const sceneries = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4];
  forAll(seed, (runSeed) => {
    const themes = dealThemes(runSeed, sceneries);
    expect(new Set(themes).size).toBeGreaterThanOrEqual(11);
    themes.forEach((theme, index) => expect(themes.slice(index + 1, index + 4)).not.toContain(theme));
  });
});

test('more barrels add to the same map, away from the base and the gates', () => {
  forAll(request, (wanted) => {
    const [none, few, many] = [0, 1, 4].map((barrels) => generateMap({ ...wanted, barrels }));
    const barrelsOf = ({ cells }) => [...cells.keys()].filter((index) => cells[index] === BARREL);
    expect(barrelsOf(none)).toEqual([]);
    expect(barrelsOf(few)).not.toEqual([]);
    expect(barrelsOf(many)).toEqual(expect.arrayContaining(barrelsOf(few)));
    expect(barrelsOf(many).length).toBeGreaterThan(barrelsOf(few).length);
    expect(many.cells.map((terrain, index) => (terrain === BARREL ? none.cells[index] : terrain))).toEqual(none.cells);
    for (const index of barrelsOf(many)) {
      for (const { column, row } of [many.base, ...many.starts, ...many.gates]) {
        const distance = Math.max(Math.abs((index % 26) - column - 0.5), Math.abs(Math.floor(index / 26) - row - 0.5));
        expect(distance).toBeGreaterThan(3);
      }
    }
  });
});

test('released seeds give the maps they always gave', async () => {
  expect(await digestOfMaps()).toBe(RELEASED_DIGEST);
}, 30_000);
