import { hzOf, type Note, type Recipe, type Wave } from '../synth/recipe.ts';

/** Plays keys `beat` seconds apart and lets the last one ring. */
export const phrase = (keys: number[], beat: number, ring: number, gain: number, wave: Wave = 'reed'): Recipe =>
  keys.map((key, index) => ({
    hz: hzOf(key),
    at: index * beat,
    seconds: index < keys.length - 1 ? beat * 1.8 : ring,
    gain,
    wave,
  }));

export const after = (seconds: number, recipe: Recipe): Recipe =>
  recipe.map((note) => ({ ...note, at: (note.at ?? 0) + seconds }));

/** A phrase on bells. */
export const chime = (...notes: Parameters<typeof phrase>): Recipe =>
  phrase(...notes).map((note) => ({ ...note, wave: 'sine', fm: 3 }));

/** A phrase in fifths, on brass. */
export const horn = (keys: number[], beat: number, ring: number): Recipe =>
  [0, 7, 12].flatMap((interval) =>
    phrase(keys, beat, ring, 0.15, 'saw').map((note) => ({ ...note, hz: note.hz * 2 ** (interval / 12) })),
  );

/** A crack, a falling roar, a thump and debris. A `size` of 1 lasts a second. */
export const blast = (size: number, gain: number, at = 0): Recipe =>
  after(at, [
    { wave: 'noise', hz: 3600, to: 1800, seconds: 0.03 + size / 20, gain },
    { wave: 'noise', hz: 1300, to: 380, seconds: size, gain },
    { wave: 'saw', hz: 240, to: 45, rasp: 1, seconds: size / 2, gain: gain * 0.9 },
    ...[0.3, 0.42, 0.6].map((share): Note => ({
      wave: 'noise',
      hz: 3200 - 2400 * share,
      at: size * share,
      seconds: 0.04,
      gain: gain / 4,
    })),
  ]);

/** Metal rings at pitches that are not in tune with each other. */
export const clang = (hz: number, seconds: number, gain: number): Recipe => [
  { wave: 'noise', hz: 4000, seconds: 0.012, gain },
  ...[1, 1.47, 2.09, 2.56, 3.93].map((ratio) => ({
    hz: hz * ratio,
    seconds: seconds / Math.sqrt(ratio),
    gain: gain / ratio,
  })),
];

/** Strikes a note evenly over `seconds`, moving its pitch by `ratio` from first to last. */
export const pulses = (note: Note, count: number, seconds: number, ratio = 1): Recipe =>
  Array.from({ length: count }, (_, index) => {
    const shift = ratio ** (index / (count - 1));
    return { ...note, hz: note.hz * shift, to: (note.to ?? note.hz) * shift, at: (index * seconds) / count };
  });

interface Character extends Pick<Note, 'rasp' | 'fm'> {
  /** The pitch of the crack. */
  crack?: number;
  /** The pitch that the tail falls from. */
  tail?: number;
  /** How often it strikes, and how many seconds apart. */
  hits?: number;
  gap?: number;
  /** How much of a thump lies under it, from 0 to 1. */
  weight?: number;
}

/** A weapon's voice: a crack of noise, a body that glides from `hz` to `to` in `seconds`, and a tail of falling noise. */
export function shot(wave: Wave, hz: number, to: number, seconds: number, character: Character = {}): Recipe {
  const { crack = 3200, tail = 1300, hits = 1, gap = 0.045, weight = 0.3, ...timbre } = character;
  const strike: Recipe = [
    { wave: 'noise', hz: crack, seconds: 0.022, gain: 1.2 },
    { wave, hz, to, seconds, gain: 1, ...timbre },
    { wave: 'organ', hz: 190, to: 55, seconds: 0.05 + weight / 5, gain: weight },
  ];
  return [
    ...Array.from({ length: hits }, (_, hit) => after(hit * gap, strike)).flat(),
    {
      wave: 'noise',
      hz: tail,
      to: tail * 0.55,
      at: (hits - 1) * gap + 0.01,
      seconds: 0.22 + 1.2 * seconds,
      gain: 0.24,
    },
  ];
}
