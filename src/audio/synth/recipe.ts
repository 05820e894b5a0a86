export type Wave = 'sine' | 'reed' | 'square' | 'saw' | 'pulse' | 'organ' | 'noise';

/** One struck sound: it starts `at` seconds into its recipe and has died away `seconds` later. */
export interface Note {
  /** The pitch, or the middle of a band of noise. */
  hz: number;
  seconds: number;
  gain: number;
  at?: number;
  /** The pitch it glides to. */
  to?: number;
  wave?: Wave;
  /** Blurs the pitch: 0.5 is rough, 2 a growl. */
  rasp?: number;
  /** Frequency modulation at this multiple of the pitch. Whole numbers sound plucked, and others like metal. */
  fm?: number;
  /** The depth of a vibrato, as a share of the pitch. */
  vibrato?: number;
  /** It keeps its level to the end, as a wind instrument does. */
  held?: boolean;
}

export type Recipe = readonly Note[];

export const lengthOf = (recipe: Recipe) => Math.max(...recipe.map(({ at = 0, seconds }) => at + seconds));

/** Keys are numbered as in MIDI: 60 is middle C. */
export const hzOf = (key: number) => 440 * 2 ** ((key - 69) / 12);
