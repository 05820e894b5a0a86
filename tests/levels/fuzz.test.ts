import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle, freshSeat } from '../../src/game/battle.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import type { Level } from '../../src/game/setup.ts';
import { importLevel } from '../../src/levels/importers/import.ts';
import { decodeLevelLink, encodeLevelLink } from '../../src/formats/level-link.ts';
import { findProblems } from '../../src/levels/problems.ts';
import { Refusal } from '../../src/levels/refusal.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { playAtRandom } from '../game/invariants.ts';
import { anyLevel, grid, reasonOf, SAMPLE } from './samples.ts';

const seed = 1985;

const RECTANGLES = JSON.stringify({
  width: 512,
  height: 640,
  spawn: { enemy: { list: [{ tier: 'a' }], locations: [{ x: 64, y: 32 }] }, bases: [{ x: 224, y: 448 }] },
  terrain: { regions: [{ type: 'steel', x: 96, y: 128, width: 256, height: 64 }] },
});
const BLOCKS = JSON.stringify({
  map: [...Array(12).fill('X Bf X T3 X R X S X F X B0f31 X'), 'X X X X X X E X X X X X X'],
  bots: ['12*basic', '3*armor'],
});

/** The text with a few characters put in, taken out or replaced. */
function damaged(text: string, piece: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 1, 1, 1, 2, 17), piece);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((result, [place, cut, put]) => {
      const index = place % result.length;
      return result.slice(0, index) + put + result.slice(index + cut);
    }, text),
  );
}

const piece = fc.oneof(
  fc.constantFrom(...'.#@~%-T*HELD0123456789:, \n"{}[]', '', 'null', 'e99'),
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const anyText = fc.oneof(
  ...[SAMPLE, `rules: arena\n${grid()}`, RECTANGLES, BLOCKS].map((text) => damaged(text, piece)),
);
const isAccepted = (text: string) => !reasonOf(() => importLevel(text));

function play(level: Level, battleSeed: number): void {
  const seats = Array.from({ length: level.ruleSet === 'arena' ? 8 : 2 }, () => freshSeat(level, 'hard'));
  const state = createBattle({
    edition: LATEST_EDITION,
    level,
    seed: battleSeed,
    overrides: {},
    difficulty: 'hard',
    stage: 0,
    seats,
  });
  playAtRandom(state, battleSeed, 600);
}

test('writing then reading is the identity, as text and as a link', async () => {
  const property = fc.asyncProperty(anyLevel, async (level) => {
    expect(readLevelText(writeLevelText(level))).toEqual(level);
    expect(importLevel(writeLevelText(level))).toEqual({ level, notes: [] });
    expect(await decodeLevelLink(await encodeLevelLink(level))).toEqual(level);
  });
  await fc.assert(property, { seed, numRuns: 40 });
});

test('damaged text gives a refusal, or a level that survives being written', () => {
  let accepted = 0;
  const property = fc.property(anyText, (text) => {
    if (!isAccepted(text)) return;
    accepted += 1;
    const { level } = importLevel(text);
    expect(importLevel(writeLevelText(level)).level).toEqual(level);
  });
  fc.assert(property, { seed, numRuns: 1500 });
  expect(accepted).toBeGreaterThan(50);
});

test('a damaged link gives a level or a refusal', async () => {
  const link = await encodeLevelLink(readLevelText(SAMPLE));
  const property = fc.asyncProperty(damaged(link, fc.constantFrom(...'Aa0_-%', '')), async (text) => {
    await decodeLevelLink(text).catch((error) => expect(error).toBeInstanceOf(Refusal));
  });
  await fc.assert(property, { seed, numRuns: 150 });
});

test('a file full of one thing is refused without hanging', () => {
  for (const start of ['', 'enemies: ', 'name: ', '{"map":', 'a']) {
    for (const unit of [' ', '1', 'a', 'a ', '> ', '.\n', '[', '1 basic\n', '. ', '\u001b[1', '\u0301']) {
      expect(reasonOf(() => importLevel(`${start}${unit.repeat(120_000 / unit.length)}!`))).toBeDefined();
    }
  }
});

test('every accepted level can be checked, and plays 600 ticks with the invariants intact', () => {
  const imported = anyText.filter(isAccepted).map((text) => importLevel(text).level);
  const property = fc.property(fc.oneof(anyLevel, imported), fc.integer(), (level, battleSeed) => {
    findProblems(level);
    play(level, battleSeed);
  });
  fc.assert(property, { seed, numRuns: 60 });
});
