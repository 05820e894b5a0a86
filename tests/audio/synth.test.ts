import { describe, expect, test } from 'vitest';
import { LATER_SOUNDS } from '../../src/audio/later/sounds.ts';
import { hzOf } from '../../src/audio/recipe.ts';
import { SOUNDS } from '../../src/audio/sounds.ts';
import { render, SAMPLE_RATE } from '../../src/audio/synth.ts';
import { TUNES } from '../../src/audio/tunes.ts';
import { energyOf, filter, peakOf } from './measure.ts';

const above = (hz, samples) => filter('high', hz, Math.SQRT1_2, samples);

describe.each([
  ['sound', SOUNDS],
  ['tune', TUNES],
  ['later sound', LATER_SOUNDS],
])('%s', (_kind, recipes) => {
  test.each(Object.keys(recipes))('%s neither clips nor clicks, and suits a phone speaker', async (name) => {
    const samples = await render(recipes[name]);

    expect(peakOf(samples)).toBeGreaterThan(0.1);
    expect(peakOf(samples)).toBeLessThan(1);
    expect(peakOf([samples[0], samples.at(-1)])).toBeLessThan(0.002);
    expect(energyOf(above(300, samples)) / energyOf(samples)).toBeGreaterThan(0.6);
    expect(energyOf(above(5000, samples)) / energyOf(samples)).toBeLessThan(0.05);
  });
});

test("a player's shot is at least 6 dB above an enemy's", async () => {
  expect(energyOf(await render(SOUNDS.shot))).toBeGreaterThan(4 * energyOf(await render(SOUNDS.enemyShot)));
});

test.each(['sine', 'reed', 'saw'])('concert A on a %s makes 440 cycles in a second', async (wave) => {
  const samples = await render([{ hz: hzOf(69), seconds: 2, gain: 0.5, wave }]);

  const second = samples.slice(1000, 1000 + SAMPLE_RATE);
  expect(second.filter((sample, index) => sample >= 0 && second[index - 1] < 0)).toHaveLength(440);
});

test("the title's melody and bass both fill its eight bars, so that it comes round in time", () => {
  const endOf = (notes) => Math.max(...notes.map((note) => note.at + note.seconds));
  const bass = TUNES.title.filter((note) => note.wave === 'saw');
  const melody = TUNES.title.filter((note) => note.wave === 'reed' && !note.to);

  expect(endOf(bass)).toBeCloseTo(endOf(TUNES.title));
  expect(endOf(melody)).toBeCloseTo(endOf(TUNES.title));
  expect(melody.slice(0, 4).map((note) => note.hz)).toEqual([72, 67, 72, 75].map(hzOf));
});
