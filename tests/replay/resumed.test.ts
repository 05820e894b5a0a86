import * as v from 'valibot';
import { expect, test } from 'vitest';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { SNAPSHOT } from '../../src/formats/snapshot.ts';
import { createBattle, restoreBattle, snapshotOf } from '../../src/game/battle.ts';
import { checksum } from '../../src/game/checksum.ts';
import type { Setup } from '../../src/game/setup.ts';
import { step } from '../../src/game/step.ts';
import { DAILY_BATTLES } from '../../src/modes/runs/route.ts';
import { startDaily } from '../../src/modes/daily/daily.ts';
import { TWIST_NAMES, twistOn } from '../../src/modes/daily/twists.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { decodeReplay, encodeReplay } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';
import { createRecording, record } from '../../src/replay/recording.ts';
import { createReplay } from '../../src/replay/replay.ts';
import { BUSIEST } from '../game/builds.ts';
import { holding, soloRun } from '../modes/play-run.ts';

// A save carries its level as numbers and a replay as text, and a run's levels are never text to begin with.

const TICKS = 600;
const TICKS_BETWEEN_SAVES = 89;

async function expectReplayToMatchResumed(setup: Setup) {
  let state = createBattle(setup);
  const bot = createBot(0, 'regular', setup.seed);
  const recording = createRecording(1);
  while (state.tick < TICKS) {
    const inputs = [botInput(bot, state)];
    record(recording, inputs);
    step(state, inputs);
    if (state.tick % TICKS_BETWEEN_SAVES === 0)
      state = restoreBattle(v.parse(SNAPSHOT, JSON.parse(JSON.stringify(snapshotOf(state)))));
  }
  const file = await encodeReplay(createReplay(state, recording));
  expect(checksum(rerun(await decodeReplay(file, { code: 'replayDamaged' })))).toBe(checksum(state));
}

test.each(TWIST_NAMES)('a resumed Daily with the twist %s ends as its replay does', async (twist) => {
  let day = 20_000;
  while (twistOn(day) !== twist) day++;
  for (const battle of [1, DAILY_BATTLES]) await expectReplayToMatchResumed(setupOf(startDaily(day), battle));
});

test.each([4, 5, 8, 10, 13, 15])('a resumed battle %i of an Expedition ends as its replay does', (battle) =>
  expectReplayToMatchResumed(setupOf(holding(soloRun(battle), BUSIEST), battle)),
);
