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

/** Takes a name such as `C4`, `Eb5` or `F#3`. */
export const keyOf = (name: string) =>
  12 * (Number(name.at(-1)) + 1) + 'C D EF G A B'.indexOf(name[0]!) + Number(name[1] === '#') - Number(name[1] === 'b');

/** The words of a written part, without its bar lines. */
export const stepsOf = (part: string) => part.split(/[\s|]+/).filter(Boolean);
