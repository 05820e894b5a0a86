import type { Lead } from './instruments.ts';

/** How many layers have joined the music. */
export type Danger = 0 | 1 | 2;

/** A chord to a bar, such as `Bbm`, under a melody. */
interface Section {
  chords: string;
  melody: string;
}

/** Parts are written a step to a word: a note such as `Eb5` starts, `-` holds it and `.` rests. Bar lines are for the eye. */
export interface Score {
  stepSeconds: number;
  /** The melody's instrument, and the one that answers it. */
  leads: [Lead, Lead];
  /** One bar each. `1`, `3`, `5` and `8` are the chord's root, third, fifth and octave. */
  bass: string;
  arpeggio: string;
  /** A bar for each level of danger, or one for all, in half steps: `K` kick, `S` snare, `T` tom, `h` and `O` hi-hat. */
  drums: string[];
  sections: Record<string, Section>;
  /** The sections in order, each with its lead or with none. */
  form: readonly (readonly [section: string, lead: 0 | 1 | null])[];
  /** It ends on its last bar's first beat, and does not come round again. */
  ends?: true;
}

/** Takes a name such as `C4`, `Eb5` or `F#3`. */
export const keyOf = (name: string) =>
  12 * (Number(name.at(-1)) + 1) + 'C D EF G A B'.indexOf(name[0]!) + Number(name[1] === '#') - Number(name[1] === 'b');

/** The words of a written part, without its bar lines. */
export const stepsOf = (part: string) => part.split(/[\s|]+/).filter(Boolean);
