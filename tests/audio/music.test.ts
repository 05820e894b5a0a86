import { describe, expect, test } from 'vitest';
import { arrange } from '../../src/audio/music/arrangement.ts';
import { BOSS_SCORE, CHAPTER_SCORES } from '../../src/audio/music/battle-scores.ts';
import { BASS, LEADS } from '../../src/audio/music/instruments.ts';
import { renderTune } from '../../src/audio/music/render-tune.ts';
import { stepsOf } from '../../src/audio/music/score.ts';
import { TUNES } from '../../src/audio/music/tunes.ts';
import { SOUNDS } from '../../src/audio/sounds/catalogue.ts';
import { WARNINGS } from '../../src/audio/sounds/warnings.ts';
import { renderEffect } from '../../src/audio/synth/effect.ts';
import { hzOf } from '../../src/audio/synth/recipe.ts';
import { render } from '../../src/audio/synth/synth.ts';
import { DUCKED } from '../../src/audio/voices.ts';
import { above, energyOf, halfOctave, loudestOf, monoOf, peakOf, phoneShareOf, WARNING_BANDS } from './measure.ts';

const BATTLE_SCORES = { ...CHAPTER_SCORES, boss: BOSS_SCORE };
const SCORES = { ...BATTLE_SCORES, ...TUNES };

/** Leaves out the sections that a form repeats with the same lead. */
const withoutRepeats = (score) => ({
  ...score,
  form: [...new Map(score.form.map((part) => [`${part}`, part])).values()],
});
const fullest = Object.fromEntries(
  Object.entries(SCORES).map(([name, score]) => [name, renderTune(withoutRepeats(score))]),
);

describe.each(Object.entries(SCORES))('score %s', (name, score) => {
  test('has a full bar of every part for each chord', () => {
    const { stepsPerBar } = arrange(score);

    expect(stepsOf(score.arpeggio)).toHaveLength(stepsPerBar);
    for (const bar of score.drums) expect(stepsOf(bar)).toHaveLength(2 * stepsPerBar);
    for (const { chords, melody } of Object.values(score.sections)) {
      expect(melody.split(/[|\n]/).map((bar) => stepsOf(bar).length)).toEqual(stepsOf(chords).map(() => stepsPerBar));
    }
  });

  test('does not clip, comes round without a click, and suits a phone speaker', () => {
    for (const channel of fullest[name]) {
      expect(peakOf(channel)).toBeGreaterThan(0.2);
      expect(peakOf(channel)).toBeLessThan(0.7);
      // What rings over the join moves no faster there than just before it.
      const moves = channel.slice(-200).map((sample, at) => sample - channel.at(at - 201));
      expect(Math.abs(channel.at(-1) - channel[0])).toBeLessThan(peakOf(moves) + 0.002);
    }
    expect(phoneShareOf(fullest[name][0])).toBeGreaterThan(0.4);
  });
});

test.each(Object.entries(BATTLE_SCORES))('battle score %s lasts a minute, and grows with danger', (_, score) => {
  const verse = { ...score, form: score.form.slice(0, 1) };
  const [calm, tense, dire] = [0, 1, 2].map((danger) => energyOf(renderTune(verse, danger)[0]));

  expect(arrange(score).steps.length * score.stepSeconds).toBeGreaterThan(60);
  expect(tense).toBeGreaterThan(calm);
  expect(dire).toBeGreaterThan(tense);
});

test('the title opens on its written notes', () => {
  const lead = arrange(TUNES.title).steps.flatMap((step) => step[0].filter(({ part }) => part === 'lead'));

  expect(lead.slice(0, 4).map(({ recipe }) => recipe[0].hz)).toEqual([72, 67, 72, 75].map(hzOf));
});

test.each(Object.keys(LEADS))('the %s keeps its overtones above 2 kHz', (lead) => {
  const samples = render(LEADS[lead](hzOf(72), 0.4));

  expect(energyOf(above(2000, samples)) / energyOf(samples)).toBeGreaterThan(0.04);
});

test("a tenth of the lowest bass note is within a phone's reach", () => {
  expect(phoneShareOf(render(BASS(hzOf(40), 0.2)))).toBeGreaterThan(0.1);
});

const levelIn = (hz, samples) => loudestOf(halfOctave(hz, samples));
const battleMusic = Object.keys(BATTLE_SCORES).map((name) => monoOf(fullest[name]));
const musicLevels = WARNING_BANDS.map(
  (hz) => Math.max(...battleMusic.map((samples) => levelIn(hz, samples))) + 20 * Math.log10(DUCKED),
);

test.each(Object.keys(WARNINGS))('%s is 10 dB over the loudest music, in its own half octave', (name) => {
  const samples = renderEffect(SOUNDS[name]);
  const levels = WARNING_BANDS.map((hz) => levelIn(hz, samples));
  const band = levels.indexOf(Math.max(...levels));

  expect(levels[band] - musicLevels[band]).toBeGreaterThan(10);
});
