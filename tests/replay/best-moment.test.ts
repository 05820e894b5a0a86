import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { createBattle } from '../../src/game/battle.ts';
import { step } from '../../src/game/step.ts';
import { bestMoment } from '../../src/replay/best-moment.ts';
import { createRecording, record } from '../../src/replay/recording.ts';
import { createReplay } from '../../src/replay/replay.ts';
import { busiestBattles, offerBattle } from '../../src/storage/busiest-battles.ts';
import { createGameStore } from '../../src/storage/store.ts';
import { battleSetup } from '../modes/wave-setup.ts';

/** A bot's first ticks of a battle, with its kills so far at each. */
function fight(seed: number, ticks: number) {
  const state = createBattle(battleSetup(seed, 3));
  const [bot, recording, kills] = [createBot(0, 'regular', seed), createRecording(1), [0]];
  while (state.tick < ticks) {
    const inputs = [botInput(bot, state)];
    record(recording, inputs);
    step(state, inputs);
    kills.push(state.seats[0].kills);
  }
  return { replay: createReplay(state, recording), kills };
}
const noPause = () => undefined;

test('the best moment has about as many kills as any, and more than the opening', async () => {
  const { replay, kills } = fight(1, 1200);
  const killsFrom = (start) => kills[start + 360] - kills[start];
  const { start } = await bestMoment(replay, 360, noPause);
  expect(killsFrom(start)).toBeGreaterThan(killsFrom(0));
  expect(killsFrom(start)).toBeGreaterThanOrEqual(Math.max(...kills.slice(360).map((_, tick) => killsFrom(tick))) - 2);
});

test('a battle shorter than a clip is filmed from its start', async () => {
  expect((await bestMoment(fight(1, 100).replay, 360, noPause)).start).toBe(0);
});

test('a run keeps its three busiest battles, each once, apart from another run’s', async () => {
  const store = createGameStore({ onTrouble() {}, onSetAside() {} });
  const replays = [1, 2, 3, 4].map((seed) => fight(seed, seed === 2 ? 30 : 900).replay);
  for (const replay of [...replays, replays[0]]) await offerBattle(store, 'first', replay);
  await offerBattle(store, 'second', replays[1]);
  const seedsOf = async (run) => new Set((await busiestBattles(store, run)).map(({ setup }) => setup.seed));
  expect(await seedsOf('first')).toEqual(new Set([0, 2, 3].map((place) => replays[place].setup.seed)));
  expect(await seedsOf('second')).toEqual(new Set([replays[1].setup.seed]));
});
