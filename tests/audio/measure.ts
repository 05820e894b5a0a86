import { SAMPLE_RATE } from '../../src/audio/synth/synth.ts';

export function peakOf(samples) {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return peak;
}

export function energyOf(samples) {
  let sum = 0;
  for (let at = 0; at < samples.length; at++) sum += samples[at] * samples[at];
  return sum;
}

/** A second-order filter, as Web Audio defines it. */
function filter(type, hz, q, samples) {
  const k = Math.tan((Math.PI * hz) / SAMPLE_RATE);
  const [b0, b1, b2] = { low: [k * k, 2 * k * k, k * k], band: [k / q, 0, -k / q], high: [1, -2, 1] }[type];
  const [a0, a1, a2] = [1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k];
  const filtered = new Float32Array(samples.length);
  for (let at = 2; at < samples.length; at++) {
    const forward = b0 * samples[at] + b1 * samples[at - 1] + b2 * samples[at - 2];
    filtered[at] = (forward - a1 * filtered[at - 1] - a2 * filtered[at - 2]) / a0;
  }
  return filtered;
}

export const above = (hz, samples) => filter('high', hz, Math.SQRT1_2, samples);
const below = (hz, samples) => filter('low', hz, Math.SQRT1_2, samples);
export const halfOctave = (hz, samples) => filter('band', hz, 2.9, samples);
/** The half octaves in which warnings lie. */
export const WARNING_BANDS = [1000, 1400, 2000, 2800];
/** Twice over, for skirts nearer to the ear's own. */
const thirdOctave = (hz, samples) => filter('band', hz, 3, filter('band', hz, 3, samples));

/** The share of the energy that a phone's speaker can play. */
export const phoneShareOf = (samples) => energyOf(above(500, below(5000, samples))) / energyOf(samples);

/** The level of the loudest 50 ms, in decibels. */
export function loudestOf(samples) {
  const width = SAMPLE_RATE / 20;
  let [sum, most] = [0, 0];
  for (let at = 0; at < samples.length; at++) {
    sum += samples[at] * samples[at] - (at < width ? 0 : samples[at - width] * samples[at - width]);
    most = Math.max(most, sum);
  }
  return 10 * Math.log10(most / width);
}

/** Both channels in one speaker, at the level of a sound in the middle. */
export const monoOf = ([left, right]) => left.map((sample, at) => (sample + right[at]) * Math.SQRT1_2);

/** Levels in thirds of an octave from 350 Hz, every 25 ms for 0.4 s, down to 30 dB under the highest. */
export function spectrogramOf(samples) {
  const width = SAMPLE_RATE / 40;
  const levels = Array.from({ length: 13 }, (_, band) => thirdOctave(350 * 2 ** (band / 3), samples)).flatMap((band) =>
    Array.from(
      { length: 16 },
      (_, frame) => 10 * Math.log10(energyOf(band.subarray(frame * width, (frame + 1) * width))),
    ),
  );
  const highest = Math.max(...levels);
  return levels.map((level) => Math.max(level - highest, -30));
}

/** The mean difference of two spectrograms in decibels, where either has any sound. */
export function differenceOf(first, second) {
  const gaps = first.flatMap((level, at) => (Math.max(level, second[at]) > -30 ? Math.abs(level - second[at]) : []));
  return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
}
