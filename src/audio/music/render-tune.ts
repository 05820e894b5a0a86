import { mixInto, silence, type Stereo } from '../synth/pcm.ts';
import type { Recipe } from '../synth/recipe.ts';
import { render, SAMPLE_RATE } from '../synth/synth.ts';
import { arrange, PARTS } from './arrangement.ts';
import type { Danger, Score } from './score.ts';

/** Long enough for the last note and its echo. */
const RING_SECONDS = 1.5;

/** One round of a score. Unless it ends, what rings on past the round is heard at its start, so that it loops. */
export function renderTune(score: Score, danger: Danger = 2): Stereo {
  const { steps, stepSeconds } = arrange(score);
  const seconds = steps.length * stepSeconds;
  const mix = silence(seconds + RING_SECONDS);
  const rendered = new Map<Recipe, Float32Array>();
  steps.forEach((step, index) => {
    for (const { part, recipe, delay } of step[danger]) {
      if (!rendered.has(recipe)) rendered.set(recipe, render(recipe));
      mixInto(mix, rendered.get(recipe)!, { at: index * stepSeconds + delay, ...PARTS[part] });
    }
  });
  if (score.ends) return mix;

  const length = Math.round(seconds * SAMPLE_RATE);
  for (const channel of mix) channel.subarray(length).forEach((sample, at) => (channel[at]! += sample));
  return [mix[0].subarray(0, length), mix[1].subarray(0, length)];
}
