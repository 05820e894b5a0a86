import { expect, test } from 'vitest';
import { step } from '../../src/game/step.ts';
import { scene } from '../game/scene.ts';
import { FairnessLog } from './fairness.ts';

test.each([
  ['an unsignalled shot at point blank', 'b ^', 1, 0],
  ['a signalled one', 'b ^', 2, 27],
  ['a sapper’s fuse', 's ^ . . H', 2, 75],
  ['a shell, from its first tick in the air', 'o @ @ @ ^', 2, 79],
] as const)('the warning of %s is measured', (_, drawing, edition, warning) => {
  const state = scene(drawing, { awake: true, edition });
  const log = new FairnessLog();
  while (log.deaths.length === 0 && state.tick < 2000) log.afterTick(state, step(state, [0]));
  expect(log.deaths).toMatchObject([{ warning }]);
});
