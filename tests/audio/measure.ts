import { render, SAMPLE_RATE } from '../../src/audio/synth.ts';
import { MUSIC_CUTOFF_HZ } from '../../src/audio/later/sequencer.ts';

export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
export const energyOf = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);

/** A second-order filter, as Web Audio defines it. */
export function filter(type, hz, q, samples) {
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

/** The level of the loudest 50 ms, in decibels. */
export function loudestOf(samples) {
  const width = SAMPLE_RATE / 20;
  let [sum, most] = [0, 0];
  for (let at = 0; at < samples.length; at++) {
    sum += samples[at] ** 2 - (at < width ? 0 : samples[at - width] ** 2);
    most = Math.max(most, sum);
  }
  return 10 * Math.log10(most / width);
}

const rendered = new Map();

/** One round of a loop, as the sequencer plays it. */
export async function renderLoop({ steps, stepSeconds }, danger) {
  const mix = new Float32Array(Math.ceil(steps.length * stepSeconds * SAMPLE_RATE) + 1);
  for (const [index, step] of steps.entries()) {
    const start = Math.floor(index * stepSeconds * SAMPLE_RATE);
    for (const note of step[danger]) {
      if (!rendered.has(note)) rendered.set(note, await render([note]));
      const samples = rendered.get(note);
      for (let at = 0; at < samples.length; at++) mix[start + at] += samples[at];
    }
  }
  return filter('low', MUSIC_CUTOFF_HZ, Math.SQRT1_2, mix);
}
