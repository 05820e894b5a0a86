import { expect, test, vi } from 'vitest';
import { createBattle, restoreBattle, snapshotOf } from '../../src/game/battle.ts';
import { checksum, replayChecksum } from '../../src/game/checksum.ts';
import { step } from '../../src/game/step.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { advance, loadPlayback, rerun, seek } from '../../src/replay/playback.ts';
import { createRecording, record } from '../../src/replay/recording.ts';
import { createReplay } from '../../src/replay/replay.ts';
import { randomInputs } from '../game/invariants.ts';
import { reasonOf, SAMPLE } from '../levels/samples.ts';
import { recordBattle, setupOf } from './battles.ts';

const setup = setupOf(readLevelText(SAMPLE), 3, 'easy', [{}, {}]);
const replay = recordBattle(setup, 900);
const noPause = async () => {};

test('seeking, forwards or back, shows what playing does', async () => {
  const playback = await loadPlayback(replay, noPause);
  const sums = [checksum(playback.state)];
  while (playback.state.tick < playback.ticks) {
    advance(playback);
    sums.push(checksum(playback.state));
  }
  expect(replayChecksum(playback.state)).toBe(replay.summary.checksum);

  for (const tick of [0, 899, 299, 300, 301, 900, 1, 300]) {
    seek(playback, tick);
    expect(checksum(playback.state)).toBe(sums[tick]);
  }
});

test('a playback stays within its ends', async () => {
  const playback = await loadPlayback(replay, noPause);
  seek(playback, -5);
  expect(playback.state.tick).toBe(0);
  seek(playback, 1e9);
  expect(advance(playback)).toEqual([]);
  expect(playback.state.tick).toBe(900);
});

test('loading a long replay tells its progress often enough to give way by time', async () => {
  const pause = vi.fn(noPause);
  await loadPlayback(recordBattle({ ...setup, level: { ...setup.level, enemies: [] } }, 4000), pause);
  expect(pause.mock.calls).toEqual(Array.from({ length: 400 }, (_, call) => [(call + 1) / 400]));
});

test('a replay that does not end as it says is refused', async () => {
  const boast = {
    ...replay,
    summary: { ...replay.summary, seats: replay.summary.seats.map(() => ({ score: 1, kills: 99 })) },
  };
  const reseeded = { ...replay, setup: { ...setup, seed: 4 } };
  for (const wrong of [boast, reseeded]) {
    expect(reasonOf(() => rerun(wrong))).toEqual({ code: 'replayMismatch' });
    await expect(loadPlayback(wrong, noPause)).rejects.toMatchObject({ reason: { code: 'replayMismatch' } });
  }
});

test('a battle that was stored and resumed gives the same replay, and leaves an earlier one alone', () => {
  let state = createBattle(setup);
  let recording = createRecording(2);
  const nextInputs = randomInputs(setup.seed, 2);
  const playTo = (tick: number) => {
    while (state.tick < tick) {
      const inputs = nextInputs();
      record(recording, inputs);
      step(state, inputs);
    }
  };

  playTo(400);
  const earlier = createReplay(state, recording);
  playTo(500);
  const stored = JSON.parse(JSON.stringify({ snapshot: snapshotOf(state), recording }));
  [state, recording] = [restoreBattle(stored.snapshot), stored.recording];
  playTo(900);

  expect(createReplay(state, recording)).toEqual(replay);
  expect(earlier).toEqual(recordBattle(setup, 400));
});
