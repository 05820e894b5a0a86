import { expect, test } from 'vitest';
import { loadStage } from '../../src/levels/stages.ts';
import { arenaPlan } from '../../src/modes/arena.ts';
import { freshStageSetup } from '../../src/modes/campaign.ts';
import { challengePlan } from '../../src/modes/challenge.ts';
import { fileNameOf } from '../../src/ui/sharing/shareable.ts';

test.each([
  ['Two Rivers', 'tank-battle-Two-Rivers.txt'],
  ['晨光（副本）', 'tank-battle-晨光-副本.txt'],
  ['../a:b?', 'tank-battle-a-b.txt'],
  ['', 'tank-battle.txt'],
])('the file for “%s”', (name, file) => {
  expect(fileNameOf(name, '.txt')).toBe(file);
});

test('a stage that two people played is taken on outside the campaign, with its seed and a wingman', async () => {
  const setup = freshStageSetup(await loadStage(3), 3, 'hard', 77, 'person');
  expect(challengePlan(setup, 'Ann')).toMatchObject({
    mode: 'challenge',
    drivers: ['person', 'regular'],
    setup: { level: setup.level, seed: 77, difficulty: 'hard', seats: [{ wingman: false }, { wingman: true }] },
  });
});

test('an Arena match is taken on under one’s own name', async () => {
  const { setup } = arenaPlan(await loadStage(1), { people: [], botNames: ['A', 'B'], skill: 'rookie' }, 5);
  expect(challengePlan(setup, 'Ann')).toMatchObject({
    mode: 'challenge',
    setup: { seed: 5, seats: [{ name: 'Ann' }, { name: 'B', wingman: false }] },
  });
});
