import { expect, test } from 'vitest';
import { restoreBattle } from '../../src/game/battle.ts';
import { progressOf } from '../../src/game/outcome.ts';
import { hold, only, play, scene, ticksUntil, wait } from './scene.ts';

/** The scene as a battle of a run with these figures. */
function inRun(drawing: string, figures: object, options = {}) {
  const state = scene(drawing, options);
  return restoreBattle({ ...state, setup: { ...state.setup, run: { battle: 1, scenery: 0, figures } } });
}

const pointsIn = (events) => only('tankDestroyed', events).map(({ points }) => points);

test('each quick kill is worth more than the last, up to four times, and only in a run', () => {
  const state = inRun('>.bbbbb', { comboTicks: 180 }, { overrides: { atOnce: 5 } });
  expect(pointsIn(play(state, hold('fire', 400)))).toEqual([100, 200, 300, 400, 400]);
  expect(state.seats[0]).toMatchObject({ score: 1400, comboPoints: 900 });
  expect(pointsIn(play(scene('>.bb'), hold('fire', 200)))).toEqual([100, 100]);
});

test('a pause between kills ends the combo', () => {
  const state = inRun('>.bb', { comboTicks: 180 });
  ticksUntil(state, () => state.seats[0].kills === 1, 'fire');
  expect(pointsIn(play(state, wait(180), hold('fire', 100)))).toEqual([100]);
});

test('a run scales a boss’s hits', () => {
  const field = [...Array(9).fill('.........'), '....^....'].join('\n');
  const hitsAt = (bossHits: number) => progressOf(inRun(field, { bossHits }, { level: { boss: 'harvester' } })).total;
  expect(hitsAt(200)).toBe(2 * hitsAt(100));
});
