import { lengthOf, type Note, type Recipe } from './recipe.ts';

export const SAMPLE_RATE = 24000;
const SLICE_MS = 3;
const ATTACK_SAMPLES = 72;
/** The level that a note has fallen to a quarter of the way through. */
const AFTER_DECAY = 0.45;
const BRIGHTEST_HZ = 3400;
const RESONANCE = 2;
/** A power of two, so that a mask wraps the phase. */
const CYCLE = 4096;

const cycleOf = (levelAt: (phase: number) => number) =>
  new Float32Array(CYCLE).map((_, index) => levelAt(index / CYCLE));

const SINE = cycleOf((phase) => Math.sin(2 * Math.PI * phase));
const WAVES = {
  sine: SINE,
  reed: SINE.map((level) => Math.sign(level) * Math.sqrt(Math.abs(level))),
  saw: cycleOf((phase) => 1 - 2 * phase),
};

/** Adds one note to a mix: a wave that glides and fades, through a low-pass filter. */
function addNote(mix: Float32Array, { hz, to = hz, seconds, gain, at = 0, noise = 0, wave = 'sine' }: Note): void {
  const cycle = WAVES[wave];
  const length = Math.floor(seconds * SAMPLE_RATE);
  const decay = Math.floor(length / 4);
  /** How many samples the attack, the decay and the release last, and the level that each ends at. */
  const envelope = [
    [ATTACK_SAMPLES, gain],
    [decay, gain * AFTER_DECAY],
    [length - decay - ATTACK_SAMPLES, 0],
  ] as const;

  // The low-pass biquad of the Audio EQ Cookbook.
  const cutoff = (2 * Math.PI * Math.min(hz * (noise ? 4 : 7), BRIGHTEST_HZ)) / SAMPLE_RATE;
  const alpha = Math.sin(cutoff) / (2 * RESONANCE);
  const a1 = (-2 * Math.cos(cutoff)) / (1 + alpha);
  const a2 = (1 - alpha) / (1 + alpha);
  const b0 = (1 + a1 + a2) / 4;

  const glide = ((to - hz) * CYCLE) / SAMPLE_RATE / length;
  let pitch = (hz * CYCLE) / SAMPLE_RATE;
  let index = Math.floor(at * SAMPLE_RATE);
  let [level, phase, random, next, afterNext] = [0, 0, 1, 0, 0];
  for (const [samples, endLevel] of envelope) {
    const slope = (endLevel - level) / samples;
    for (const end = index + samples; index < end; index++) {
      const input = b0 * level * cycle[phase & (CYCLE - 1)]!;
      const output = input + next;
      next = 2 * input - a1 * output + afterNext;
      afterNext = input - a2 * output;
      mix[index]! += output;

      // Noise jitters the pitch. It is seeded, so that a sound is the same every time.
      random = (Math.imul(random, 1664525) + 1013904223) | 0;
      phase += pitch * (1 + noise * SINE[random >>> 20]!);
      pitch += glide;
      level += slope;
    }
  }
}

let sliceEnd = 0;

/** Mixes a recipe's notes a few milliseconds at a time, so that no frame or tap waits for it. */
export async function render(recipe: Recipe): Promise<Float32Array> {
  const mix = new Float32Array(Math.ceil(lengthOf(recipe) * SAMPLE_RATE));
  for (const note of recipe) {
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    addNote(mix, note);
  }
  return mix;
}
