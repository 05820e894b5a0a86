import { renderTune } from '../music/render-tune.ts';
import type { Score } from '../music/score.ts';
import { renderEffect, type Effect } from './effect.ts';
import { wavOf } from './pcm.ts';
import type { Recipe } from './recipe.ts';
import { render } from './synth.ts';

const JOBS = {
  effect: (effect: Effect) => new Blob([wavOf([renderEffect(effect)])]),
  tune: (score: Score) => new Blob([wavOf(renderTune(score))]),
  samples: (recipe: Recipe) => render(recipe),
};

export type Jobs = typeof JOBS;

addEventListener('message', ({ data: [job, input] }: MessageEvent<[keyof Jobs, never]>) => {
  postMessage(JOBS[job](input));
});
