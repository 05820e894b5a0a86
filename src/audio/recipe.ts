/** One struck sound: it starts `at` seconds into its recipe and has died away `seconds` later. */
export interface Note {
  hz: number;
  seconds: number;
  gain: number;
  at?: number;
  /** The pitch it glides to. */
  to?: number;
  /** Blurs the pitch: 1 is a rasp, 5 a roar. */
  noise?: number;
  wave?: 'sine' | 'reed' | 'saw';
}

export type Recipe = readonly Note[];

export const lengthOf = (recipe: Recipe) => Math.max(...recipe.map(({ at = 0, seconds }) => at + seconds));

/** Keys are numbered as in MIDI: 60 is middle C. */
export const hzOf = (key: number) => 440 * 2 ** ((key - 69) / 12);
