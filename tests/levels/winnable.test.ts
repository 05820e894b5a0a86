import { expect, test } from 'vitest';
import { loadStage, STAGE_COUNT } from '../../src/levels/stages.ts';
import { botTrial } from './bot-trial.ts';
import winningSeeds from './winning-seeds.json';

const FIND_SEEDS = 'After a change to a stage, the rules or the bot, run: KEEP_SEEDS=1 npm run bench -- stages';

test.each(Array.from({ length: STAGE_COUNT }, (_, index) => index + 1))('the bot wins stage %d', async (stage) => {
  const outcome = botTrial(await loadStage(stage), stage, winningSeeds[stage - 1]);
  expect(outcome, FIND_SEEDS).toMatchObject({ result: 'won' });
});
