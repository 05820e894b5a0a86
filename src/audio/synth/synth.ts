import { lengthOf, type Note, type Recipe, type Wave } from './recipe.ts';

export const SAMPLE_RATE = 48000;
/** A power of two, so that a mask wraps the phase. */
const CYCLE = 4096;
/** Pitch and level are worked out this many samples apart. */
const BLOCK = 16;
/** Overtones stop short of half the sample rate, past which they would fold back as false notes. */
const HIGHEST_HZ = 16000;
const MOST_HARMONICS = 64;
const VIBRATO_HZ = 5.8;
const FM_DEPTH = CYCLE * 0.4;

const SINE = new Float32Array(CYCLE).map((_, index) => Math.sin((2 * Math.PI * index) / CYCLE));

/** The height of each wave's nth harmonic. */
const HARMONICS: Record<Exclude<Wave, 'noise'>, (n: number) => number> = {
  sine: (n) => Number(n === 1),
  reed: (n) => (n % 2) / n ** 1.5,
  square: (n) => (0.9 * (n % 2)) / n,
  saw: (n) => 0.75 / n,
  pulse: (n) => Math.sin((Math.PI * n) / 4) / n,
  organ: (n) => [0.7, 0.55, 0.35, 0.25, 0, 0.12, 0, 0.1][n - 1] ?? 0,
};

const cycles = new Map<string, Float32Array>();

function cycleOf(wave: keyof typeof HARMONICS, hz: number): Float32Array {
  const count = Math.min(Math.floor(HIGHEST_HZ / hz), MOST_HARMONICS);
  const name = `${wave} ${count}`;
  if (cycles.has(name)) return cycles.get(name)!;
  const cycle = new Float32Array(CYCLE);
  for (let n = 1; n <= count; n++) {
    const height = HARMONICS[wave](n);
    if (height) for (let index = 0; index < CYCLE; index++) cycle[index]! += height * SINE[(n * index) % CYCLE]!;
  }
  cycles.set(name, cycle);
  return cycle;
}

/** From -1 to 1. It is seeded, so that a sound is the same every time. */
function whiteNoise(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) / 2 ** 31;
}

/** Fills a block with the next samples, at a pitch. `progress` runs from 0 to 1 over the note. */
type Oscillator = (block: Float32Array, hz: number, progress: number) => void;

function tone(cycle: Float32Array, { rasp = 0, fm = 0 }: Note, random: () => number): Oscillator {
  let [phase, fmPhase] = [0, 0];
  return (block, hz, progress) => {
    const pitch = ((hz * CYCLE) / SAMPLE_RATE) * (1 + 0.4 * rasp * random());
    const depth = fm ? FM_DEPTH * (1 - progress) ** 2 : 0;
    for (let index = 0; index < BLOCK; index++) {
      block[index] = cycle[(phase + depth * SINE[fmPhase & (CYCLE - 1)]!) & (CYCLE - 1)]!;
      phase += pitch;
      fmPhase += pitch * fm;
    }
  };
}

/** Noise through a state-variable band-pass filter, about as loud as a tone whatever its band. */
function noise(random: () => number): Oscillator {
  let [band, low] = [0, 0];
  return (block, hz) => {
    const g = Math.tan((Math.PI * hz) / SAMPLE_RATE);
    const damping = 1 / (1 + g * (g + 1));
    const gain = Math.sqrt(SAMPLE_RATE / 4 / hz);
    for (let index = 0; index < BLOCK; index++) {
      const output = damping * (band + g * (random() - low));
      low += 2 * g * output;
      band = 2 * output - band;
      block[index] = gain * output;
    }
  };
}

function levelAt(time: number, { seconds, held }: Note): number {
  const left = Math.max(seconds - time, 0);
  if (!held) return Math.min(time / 0.0007, 1) * (left / seconds) ** 2;
  return Math.min(time / 0.006, left / 0.05, 0.65 + 0.35 * Math.exp(-12 * time));
}

function addNote(mix: Float32Array, note: Note): void {
  const { hz, to = hz, seconds, gain, at = 0, wave = 'sine', vibrato = 0 } = note;
  const random = whiteNoise(Math.round(7919 * (hz + 1000 * at)));
  const oscillator = wave === 'noise' ? noise(random) : tone(cycleOf(wave, Math.max(hz, to)), note, random);
  const block = new Float32Array(BLOCK);
  const start = Math.floor(at * SAMPLE_RATE);
  const blocks = Math.floor((seconds * SAMPLE_RATE) / BLOCK);
  const glide = (to / hz) ** (1 / blocks);
  let [level, pitch] = [0, hz];
  for (let count = 0; count < blocks; count++, pitch *= glide) {
    const time = ((count + 1) / blocks) * seconds;
    const wobble = vibrato && vibrato * Math.min(4 * time, 1) * Math.sin(2 * Math.PI * VIBRATO_HZ * time);
    oscillator(block, pitch * (1 + wobble), count / blocks);
    const slope = (gain * levelAt(time, note) - level) / BLOCK;
    for (let index = 0; index < BLOCK; index++, level += slope) {
      mix[start + count * BLOCK + index]! += level * block[index]!;
    }
  }
}

/** Mixes a recipe's notes, and leaves `silence` seconds after them. */
export function render(recipe: Recipe, silence = 0): Float32Array<ArrayBuffer> {
  const mix = new Float32Array(Math.ceil((lengthOf(recipe) + silence) * SAMPLE_RATE));
  for (const note of recipe) addNote(mix, note);
  return mix;
}
