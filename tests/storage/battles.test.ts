import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { restoreBattle } from '../../src/game/battle.ts';
import { step } from '../../src/game/step.ts';
import { BATTLE } from '../../src/storage/battle-schema.ts';
import { battle, openTab, writeRaw } from './support.ts';

test.each([
  ['rules: classic\npace: 35', 2],
  ['rules: classic\nplayer-speed: 200\nenemy-speed: 200\nbullet-speed: 200\nlives: 1', 1],
  ['rules: skirmish\nbullet-speed: 200', 2],
  ['rules: arena', 8],
])('every moment of a real battle can be continued: %j', (header, seats) => {
  for (let seed = 1; seed <= 2; seed++) {
    battle('run', {
      header,
      seats,
      seed,
      ticks: 1000,
      visit: (moment) => expect(v.safeParse(BATTLE, moment).issues).toBeUndefined(),
    });
  }
});

test('a battle stored before an enemy kind was added continues, with none of that kind destroyed', async () => {
  const today = battle('run');
  const older: any = structuredClone(today);
  delete older.snapshot.seats[0].tally.armour;
  await writeRaw('battles', { version: 1, data: [older], setAside: [] });

  const { saves, onTrouble } = await openTab();
  expect(saves.battles.campaign).toEqual(today);
  expect(onTrouble).not.toHaveBeenCalled();
});

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 3 : undefined);
  return entries.flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

test('a damaged battle is refused, or else plays on', () => {
  const sound = battle('run', { ticks: 400, seats: 2 });
  const damage = fc.constantFrom(undefined, null, NaN, -1, 0, 1, 7, 0.5, 1e9, '', 'arena', true, [], {});
  const verdicts = new Set<boolean>();
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(sound)), damage, (path, value) => {
      const damaged = structuredClone(sound);
      path.slice(0, -1).reduce((inner: any, key) => inner[key], damaged)[path.at(-1)!] = value;
      const read = v.safeParse(BATTLE, damaged);
      verdicts.add(read.success);
      if (!read.success) return;
      const state = restoreBattle(read.output.snapshot);
      for (let tick = 0; tick < 300; tick++) step(state, [9 + ((tick >> 5) & 3), 9]);
      expect(state.tanks.every(({ x, y }) => Number.isInteger(x + y))).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(verdicts.size).toBe(2);
});
