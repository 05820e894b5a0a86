import { expect, test } from 'vitest';
import { soundOf } from '../../src/audio/event-sounds.ts';
import { ENEMY } from '../../src/game/state.ts';

const hear = (event, state = { rules: { hasBase: true } }, localSeats = [0]) => soundOf(event, state, localSeats);

test.each([
  [{ type: 'fired', seat: 0 }, 'shot'],
  [{ type: 'fired', seat: 1 }, 'enemyShot'],
  [{ type: 'tankHit', effect: 'glanced', seat: ENEMY, by: 0 }, 'glance'],
  [{ type: 'tankDestroyed', seat: 0, by: ENEMY }, 'playerDestroyed'],
  [{ type: 'tankDestroyed', seat: ENEMY, by: 0 }, 'enemyDestroyed'],
  [{ type: 'baseHit', hitsLeft: 1 }, 'baseHit'],
  [{ type: 'baseHit', hitsLeft: 0 }, 'baseDestroyed'],
  [{ type: 'battleDecided', result: 'won' }, 'won'],
  [{ type: 'battleDecided', result: 'lost' }, 'lost'],
])('%j sounds as %s', (event, sound) => {
  expect(hear(event)).toEqual([sound, 1]);
});

test("an enemy's bullet lands more quietly than the player's, and leaves the field in silence", () => {
  const stopped = (seat, by) => hear({ type: 'bulletStopped', seat, by });

  expect(stopped(ENEMY, 'brick')[1]).toBeLessThan(stopped(0, 'brick')[1] / 2);
  expect(stopped(ENEMY, 'edge')).toBeNull();
});

test('an Arena match is a win only for its winners', () => {
  const state = { rules: { goal: 'kills' }, outcome: { winners: [1] } };
  const decided = { type: 'battleDecided', result: 'won' };

  expect(hear(decided, state, [1])).toEqual(['won', 1]);
  expect(hear(decided, state, [0])).toEqual(['lost', 1]);
});
