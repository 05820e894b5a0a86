import { expect, test } from 'vitest';
import { SOUNDS } from '../../src/audio/sounds/catalogue.ts';
import { renderEffect } from '../../src/audio/synth/effect.ts';
import { wavOf } from '../../src/audio/synth/pcm.ts';
import { hzOf } from '../../src/audio/synth/recipe.ts';
import { render, SAMPLE_RATE } from '../../src/audio/synth/synth.ts';
import { above, differenceOf, energyOf, loudestOf, peakOf, phoneShareOf, spectrogramOf } from './measure.ts';

const rendered = Object.fromEntries(Object.entries(SOUNDS).map(([name, effect]) => [name, renderEffect(effect)]));
const WEAPONS = Object.keys(SOUNDS).filter((name) => name.includes('.'));

test.each(Object.keys(SOUNDS))('%s neither clips nor clicks, and suits a phone speaker', (name) => {
  const samples = rendered[name];

  expect(peakOf(samples)).toBeGreaterThan(0.1);
  expect(peakOf(samples)).toBeLessThan(0.9);
  expect(peakOf([samples[0], samples.at(-1)])).toBeLessThan(0.002);
  expect(energyOf(above(300, samples)) / energyOf(samples)).toBeGreaterThan(0.6);
  expect(phoneShareOf(samples)).toBeGreaterThan(0.4);
});

test.each(WEAPONS)('%s opens with a crack and leaves a tail', (name) => {
  const samples = rendered[name];
  const during = (from, to, signal = samples) => peakOf(signal.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE));

  expect(during(0, 0.01, above(1500, samples))).toBeGreaterThan(peakOf(samples) / 5);
  expect(during(0.12, 0.2)).toBeGreaterThan(peakOf(samples) / 50);
});

test('no two weapons are within 3 dB of each other, over time and pitch', () => {
  const pictures = WEAPONS.map((name) => spectrogramOf(rendered[name]));
  const alike = WEAPONS.flatMap((name, index) =>
    WEAPONS.slice(0, index)
      .filter((_, other) => differenceOf(pictures[index], pictures[other]) < 3)
      .map((other) => `${name} and ${other}`),
  );

  expect(alike).toEqual([]);
});

test("a player's shot is at least 6 dB above an enemy's", () => {
  const levelsOf = (prefix) => WEAPONS.filter((name) => prefix.test(name)).map((name) => loudestOf(rendered[name]));

  expect(energyOf(rendered['hull.player'])).toBeGreaterThan(4 * energyOf(rendered['enemy.basic']));
  expect(Math.min(...levelsOf(/^(hull|gun)/))).toBeGreaterThan(Math.max(...levelsOf(/^enemy/)) + 3);
});

test.each(['sine', 'reed', 'square', 'saw'])('concert A on a %s makes 440 cycles in a second', (wave) => {
  const second = render([{ hz: hzOf(69), seconds: 2, gain: 0.5, wave }]).slice(1000, 1000 + SAMPLE_RATE);

  expect(second.filter((sample, index) => sample >= 0 && second[index - 1] < 0)).toHaveLength(440);
});

test('a WAV file states its format, and holds its channels in turn', () => {
  const file = Buffer.from(wavOf([Float32Array.of(1, 0), Float32Array.of(-2, 0.5)]));

  expect(file.toString('hex', 0, 44)).toBe(
    '524946462c00000057415645666d7420100000000100020080bb000000ee0200040010006461746108000000',
  );
  expect([44, 46, 48, 50].map((at) => file.readInt16LE(at))).toEqual([32767, -32767, 0, 16383]);
});
