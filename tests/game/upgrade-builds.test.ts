import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { SNAPSHOT } from '../../src/formats/snapshot.ts';
import { createBattle, restoreBattle, snapshotOf } from '../../src/game/battle.ts';
import { makeInput } from '../../src/game/input.ts';
import { step } from '../../src/game/step.ts';
import type { UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { battleSetup } from '../modes/wave-setup.ts';
import { EVERYTHING, randomBuild } from './builds.ts';
import { checkInvariants } from './invariants.ts';

const TICKS = 900;

const battleWith = (seed: number, battle: number, upgrades: UpgradeName[]) =>
  createBattle(battleSetup(seed, battle, { elite: true, seats: [{ upgrades, scrap: 50 }] }));

function playOut(seed: number, battle: number, upgrades: UpgradeName[]): void {
  const state = battleWith(seed, battle, upgrades);
  const bot = createBot(0, 'regular', seed);
  let [shots, events] = [0, 0];
  while (state.tick < TICKS && !state.outcome) {
    events = Math.max(events, step(state, [botInput(bot, state)]).length);
    shots = Math.max(shots, state.bullets.length);
    checkInvariants(state);
  }
  expect(shots).toBeLessThan(400);
  expect(events).toBeLessThan(400);

  const restored = restoreBattle(v.parse(SNAPSHOT, JSON.parse(JSON.stringify(snapshotOf(state)))));
  for (let tick = 0; tick < 90; tick++) for (const each of [state, restored]) step(each, [makeInput(0, true)]);
  expect(snapshotOf(restored)).toEqual(snapshotOf(state));
}

test('random builds of everything neither throw nor run away, and go on the same from a save', () => {
  const [seeds, battles, picks] = [fc.nat(), fc.integer({ min: 6, max: 16 }), fc.integer({ min: 6, max: 90 })];
  fc.assert(
    fc.property(seeds, battles, picks, (seed, battle, count) =>
      playOut(seed, battle, randomBuild({ random: seed }, count)),
    ),
    { seed: 4, numRuns: 16 },
  );
}, 60_000);

test.each([14, 15])('nor does all of it at once, in battle %i', (battle) => playOut(1, battle, EVERYTHING), 60_000);
