import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lengthOf } from '../../src/audio/recipe.ts';
import { SOUNDS } from '../../src/audio/sounds.ts';
import { createVoices, MAX_VOICES } from '../../src/audio/voices.ts';

test('a sound asked for twice at once plays once, unless the second is louder', () => {
  const take = createVoices();

  expect([take('brick', 0.5, 0), take('brick', 0.5, 0), take('brick', 1, 0), take('brick', 1, 50)]).toEqual([
    true,
    false,
    true,
    true,
  ]);
});

test('a wall under steady attack sounds the alarm every four seconds', () => {
  const take = createVoices();
  const seconds = [0, 1, 2, 3, 4, 5, 6, 7, 8];

  expect(seconds.filter((second) => take('alarm', 1, second * 1000))).toEqual([0, 4, 8]);
});

test("the din of battle leaves room for the player's own sounds", () => {
  const take = createVoices();
  for (const sound of ['enemyShot', 'brick', 'steel', 'thud', 'glance', 'cancel']) take(sound, 1, 0);

  expect(take('enemyDestroyed', 0.5, 0)).toBe(false);
  expect(take('shot', 1, 0)).toBe(true);
  expect(take('playerDestroyed', 1, 0)).toBe(true);
});

test('no more sounds than the cap ever play together', () => {
  const ask = fc.tuple(fc.constantFrom(...Object.keys(SOUNDS)), fc.constantFrom(0.5, 1), fc.nat(20));
  fc.assert(
    fc.property(fc.array(ask, { minLength: 50 }), (asks) => {
      const take = createVoices();
      const ends = [];
      let now = 0;
      for (const [sound, volume, wait] of asks) {
        now += wait;
        if (take(sound, volume, now)) ends.push(now + lengthOf(SOUNDS[sound]) * 1000);
        expect(ends.filter((end) => end > now).length).toBeLessThanOrEqual(MAX_VOICES);
      }
    }),
    { seed: 1 },
  );
});
