import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROLES, SOUNDS } from '../../src/audio/sounds/catalogue.ts';
import { createVoices, DUCKED } from '../../src/audio/voices.ts';

function listen() {
  const heard = new Set();
  const voices = createVoices({ start: (voice) => heard.add(voice), lower() {}, stop: (voice) => heard.delete(voice) });
  /** Returns the voice that the sound took, if any. */
  function play(sound, now, volume = 1) {
    const before = new Set(heard);
    voices.play({ sound, volume, pan: 0, rate: 1 }, now);
    return [...heard].find((voice) => !before.has(voice));
  }
  return { heard, play, duck: voices.duck };
}

test('a sound asked for twice at once plays once, unless the second is louder', () => {
  const { play } = listen();
  const voices = [play('brick', 0, 0.5), play('brick', 0, 0.5), play('brick', 0), play('brick', 0.06)];

  expect(voices.map(Boolean)).toEqual([true, false, true, true]);
});

test('a wall under steady attack sounds the alarm every four seconds', () => {
  const { play } = listen();

  expect([0, 1, 2, 3, 4, 5, 6, 7, 8].filter((second) => play('alarm', second))).toEqual([0, 4, 8]);
});

test("the din of battle leaves room for the player's own sounds", () => {
  const { play } = listen();
  for (const sound of ['enemy.basic', 'brick', 'steel', 'thud', 'glance', 'cancel']) play(sound, 0);

  expect(play('enemyDestroyed', 0, 0.5)).toBeUndefined();
  for (const sound of ['hull.player', 'enemyDestroyed', 'playerDestroyed', 'fuse'])
    expect(play(sound, 0)).toBeDefined();
});

test('music and shots are lowered for as long as a warning lasts, and news is not', () => {
  const { play, duck } = listen();
  const earlier = play('enemyDestroyed', 0);
  play('windUp', 0);
  play('sapperBeep', 0);

  expect(earlier.gain).toBe(DUCKED);
  expect([duck(0.2), play('hull.player', 0.2).gain, play('baseHit', 0.2).gain]).toEqual([DUCKED, DUCKED, 1]);
  expect([duck(0.4), play('hull.player', 0.4).gain]).toEqual([1, 1]);
});

test('no role ever has more sounds playing than its voices', () => {
  const ask = fc.tuple(fc.constantFrom(...Object.keys(SOUNDS)), fc.constantFrom(0.5, 1), fc.nat(20));
  fc.assert(
    fc.property(fc.array(ask, { minLength: 100 }), (asks) => {
      const { heard, play } = listen();
      let now = 0;
      for (const [sound, volume, wait] of asks) {
        now += wait / 1000;
        const role = play(sound, now, volume)?.role;
        const peers = [...heard].filter((voice) => voice.role === role && voice.endsAt > now);
        if (role) expect(peers.length).toBeLessThanOrEqual(ROLES[role].voices);
      }
    }),
    { seed: 1 },
  );
});
