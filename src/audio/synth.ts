import type { ZZFX } from 'zzfx';
import { lengthOf, type Note, type Recipe } from './recipe.ts';

export const SAMPLE_RATE = 24000;
const SLICE_MS = 3;
const ATTACK = 0.003;
const BRIGHTEST_HZ = 3400;

/** Importing ZzFX opens an audio context of its own, and throws where there is none. So it is imported late. */
async function loadSynth() {
  const { ZZFX } = await import('zzfx');
  void ZZFX.audioContext.close();
  ZZFX.sampleRate = SAMPLE_RATE;
  ZZFX.volume = 1;
  return ZZFX;
}

function samplesOf(synth: typeof ZZFX, { hz, to = hz, seconds, gain, noise = 0, wave }: Note): number[] {
  const decay = seconds / 4;
  const release = seconds - decay - ATTACK;
  const shape = wave === 'saw' ? 2 : 0;
  const curve = wave === 'reed' ? 0.5 : 1;
  // ZzFX counts a slide in 500 Hz a second, and takes a low-pass filter as minus half its cut-off.
  const slide = (to - hz) / seconds / 500;
  const filter = -Math.min(hz * (noise ? 4 : 7), BRIGHTEST_HZ) / 2;
  const afterDecay = 0.45;
  // prettier-ignore
  return synth.buildSamples(
    gain, 0, hz, ATTACK, 0, release, shape, curve, slide, 0, 0, 0, 0, noise, 0, 0, 0, afterDecay, decay, 0, filter,
  );
}

let loading: Promise<typeof ZZFX> | undefined;
let sliceEnd = 0;

/** Mixes a recipe's notes a few milliseconds at a time, so that no frame or tap waits for it. */
export async function render(recipe: Recipe): Promise<Float32Array> {
  const synth = await (loading ??= loadSynth());
  const mix = new Float32Array(Math.ceil(lengthOf(recipe) * SAMPLE_RATE));
  for (const note of recipe) {
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    const start = Math.floor((note.at ?? 0) * SAMPLE_RATE);
    samplesOf(synth, note).forEach((sample, index) => (mix[start + index]! += sample));
  }
  return mix;
}
