import { describe, expect, test } from 'vitest';
import { arrange } from '../../src/audio/later/arrangement.ts';
import { DUCKED } from '../../src/audio/later/battle-audio.ts';
import { BOSS_SCORE, CHAPTER_SCORES } from '../../src/audio/later/scores.ts';
import { WARNINGS } from '../../src/audio/later/sounds.ts';
import { stepsOf } from '../../src/audio/recipe.ts';
import { render } from '../../src/audio/synth.ts';
import { energyOf, filter, loudestOf, peakOf, renderLoop } from './measure.ts';

const SCORES = [...CHAPTER_SCORES, BOSS_SCORE];
const loops = SCORES.map(arrange);
const fullest = await Promise.all(loops.map((loop) => renderLoop(loop, 2)));

describe.each([...SCORES.keys()])('loop %i', (index) => {
  const [score, loop, samples] = [SCORES[index], loops[index], fullest[index]];

  test('has a full bar of every part for each chord', () => {
    for (const bar of [score.arpeggio, ...score.drums]) expect(stepsOf(bar)).toHaveLength(loop.stepsPerBar);
    for (const { chords, melody } of [score.verse, score.chorus, score.bridge]) {
      expect(melody.split(/[|\n]/).map((bar) => stepsOf(bar).length)).toEqual(
        stepsOf(chords).map(() => loop.stepsPerBar),
      );
    }
  });

  test('lasts a minute, does not clip, and comes round without a click', () => {
    expect(loop.steps.length * loop.stepSeconds).toBeGreaterThan(60);
    expect(peakOf(samples)).toBeGreaterThan(0.2);
    expect(peakOf(samples)).toBeLessThan(0.7);
    expect(Math.abs(samples.at(-1) - samples[0])).toBeLessThan(0.002);
  });

  test('grows with danger', async () => {
    const tense = energyOf(await renderLoop(loop, 1));

    expect(tense).toBeGreaterThan(energyOf(await renderLoop(loop, 0)));
    expect(tense).toBeLessThan(energyOf(samples));
  });
});

const BANDS = [500, 1000, 1400, 2000, 2800];
const levelIn = (hz, samples) => loudestOf(filter('band', hz, 2.9, samples));
const musicLevels = BANDS.map(
  (hz) => Math.max(...fullest.map((samples) => levelIn(hz, samples))) + 20 * Math.log10(DUCKED),
);

test.each(Object.keys(WARNINGS))('%s is 10 dB over the loudest music, in its own half octave', async (name) => {
  const samples = await render(WARNINGS[name]);
  const levels = BANDS.map((hz) => levelIn(hz, samples));
  const band = levels.indexOf(Math.max(...levels));

  expect(levels[band] - musicLevels[band]).toBeGreaterThan(10);
});
