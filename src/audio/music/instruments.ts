import type { Recipe } from '../synth/recipe.ts';

export type Instrument = (hz: number, seconds: number) => Recipe;

/** Each has an octave or strong overtones above its note, which is what a phone's speaker plays. */
export const LEADS = {
  brass: (hz, seconds) => [
    { wave: 'saw', hz, seconds, gain: 0.11, held: true, vibrato: 0.006 },
    { wave: 'saw', hz: hz * 2.006, seconds, gain: 0.07, held: true },
  ],
  flute: (hz, seconds) => [
    { wave: 'reed', hz: hz * 2, seconds, gain: 0.085, held: true, vibrato: 0.009 },
    { hz, seconds, gain: 0.05, held: true },
    { wave: 'noise', hz: hz * 6, seconds: 0.06, gain: 0.02 },
  ],
  squeezebox: (hz, seconds) => [
    { wave: 'organ', hz: hz * 0.997, seconds, gain: 0.08, held: true },
    { wave: 'pulse', hz: hz * 2.006, seconds, gain: 0.07, held: true },
  ],
  oboe: (hz, seconds) => [
    { wave: 'pulse', hz, seconds, gain: 0.11, held: true, vibrato: 0.012 },
    { wave: 'reed', hz: hz * 2, seconds, gain: 0.03, held: true, vibrato: 0.012 },
  ],
  buzz: (hz, seconds) => [
    { wave: 'square', hz, seconds, gain: 0.08, held: true, vibrato: 0.01 },
    { wave: 'saw', hz: hz * 1.992, seconds, gain: 0.085, held: true },
  ],
  pluck: (hz, seconds) => [
    { wave: 'saw', hz, seconds: seconds + 0.15, gain: 0.11 },
    { hz: hz * 2, fm: 1, seconds: seconds + 0.1, gain: 0.1 },
  ],
  bell: (hz, seconds) => [
    { hz: hz * 2, fm: 3, seconds: seconds + 0.35, gain: 0.09 },
    { wave: 'reed', hz, seconds: seconds + 0.35, gain: 0.09 },
  ],
} satisfies Record<string, Instrument>;

export type Lead = keyof typeof LEADS;

/** A phone cannot sound the note itself, but the ear finds it from the overtones. */
export const BASS: Instrument = (hz, seconds) => [
  { wave: 'saw', hz, seconds: seconds * 0.95, gain: 0.09, held: true },
  { wave: 'pulse', hz: hz * 4, seconds: Math.min(seconds, 0.18), gain: 0.06 },
];

export const HARMONY: Instrument = (hz, seconds) => [{ wave: 'pulse', hz, seconds: seconds * 1.2, gain: 0.055 }];

export const DRUMS: Record<string, Recipe> = {
  K: [
    { hz: 150, to: 45, seconds: 0.14, gain: 0.2 },
    { wave: 'reed', hz: 900, to: 160, seconds: 0.03, gain: 0.13 },
    { wave: 'noise', hz: 3000, seconds: 0.012, gain: 0.08 },
  ],
  S: [
    { wave: 'noise', hz: 4200, to: 3000, seconds: 0.15, gain: 0.13 },
    { wave: 'organ', hz: 260, to: 190, seconds: 0.08, gain: 0.13 },
  ],
  T: [
    { wave: 'organ', hz: 330, to: 170, seconds: 0.15, gain: 0.13 },
    { wave: 'noise', hz: 1200, seconds: 0.02, gain: 0.06 },
  ],
  h: [{ wave: 'noise', hz: 8000, seconds: 0.04, gain: 0.045 }],
  O: [{ wave: 'noise', hz: 7500, seconds: 0.2, gain: 0.045 }],
};

export const CRASH: Recipe = [{ wave: 'noise', hz: 7000, to: 5000, seconds: 1, gain: 0.06 }];
