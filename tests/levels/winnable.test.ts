import { expect, test } from 'vitest';
import { loadStage } from '../../src/levels/stages.ts';
import { STAGES } from '../../src/modes/progress.ts';
import { botTrial } from './bot-trial.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];

test.each(STAGES)('the veteran bot wins stage %d within six tries', async (stage) => {
  const level = await loadStage(stage);
  expect(SEEDS.some((seed) => botTrial(level, stage, seed)?.result === 'won')).toBe(true);
});
