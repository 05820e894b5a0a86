import { hzOf, keyOf, stepsOf, type Note } from '../recipe.ts';
import type { Score } from './scores.ts';

export type Danger = 0 | 1 | 2;

export interface Loop {
  stepSeconds: number;
  stepsPerBar: number;
  /** The notes that start on each step, at each level of danger. Notes that sound alike are one object. */
  steps: Record<Danger, Note[]>[];
}

const DRUMS: Record<string, Note> = {
  K: { hz: 260, to: 60, seconds: 0.1, gain: 0.13, wave: 'reed' },
  S: { hz: 620, to: 380, noise: 3, seconds: 0.11, gain: 0.07 },
  T: { hz: 340, to: 190, seconds: 0.13, gain: 0.08 },
  h: { hz: 800, noise: 2, seconds: 0.04, gain: 0.035 },
};

/** The melody changes voice, and rests for a verse, so that the ear does not tire of it. */
const FORM = [
  ['verse', 0],
  ['verse', 1],
  ['chorus', 0],
  ['bridge', 1],
  ['verse', 0],
  ['chorus', 1],
  ['verse', null],
] as const;

/** A saw carries less power than a reed of the same height. */
const MELODY_GAINS = { sine: 0.15, reed: 0.13, saw: 0.2 };
const LOWEST_BASS = keyOf('A2');

/** Spells a bar's pattern in the notes of a chord, such as `Bbm`. */
function spell(pattern: string, chord: string, octaves: number): string[] {
  const root = LOWEST_BASS + ((keyOf(`${chord.replace('m', '')}4`) - LOWEST_BASS) % 12) + 12 * octaves;
  const intervals: Record<string, number> = { 1: 0, 3: chord.endsWith('m') ? 3 : 4, 5: 7, 8: 12 };
  return stepsOf(pattern).map((word) => (word in intervals ? `${root + intervals[word]!}` : word));
}

export function arrange(score: Score): Loop {
  const { stepSeconds } = score;
  const stepsPerBar = stepsOf(score.bass).length;
  const drums = score.drums.map(stepsOf);
  const notes = new Map<string, Note>();

  function noteAt(part: string[], step: number, wave: Note['wave'], gain: number, transpose = 0): Note[] {
    const word = part[step] ?? '.';
    if (word === '.' || word === '-') return [];
    let length = 1;
    while (part[step + length] === '-') length += 1;
    const note = { hz: hzOf((Number(word) || keyOf(word)) + transpose), seconds: length * stepSeconds, wave, gain };
    const id = JSON.stringify(note);
    if (!notes.has(id)) notes.set(id, note);
    return [notes.get(id)!];
  }

  const steps = FORM.flatMap(([section, voice]) => {
    const chords = stepsOf(score[section].chords);
    const bass = chords.flatMap((chord) => spell(score.bass, chord, 0));
    const arpeggio = chords.flatMap((chord) => spell(score.arpeggio, chord, 1));
    const melody = voice === null ? [] : stepsOf(score[section].melody);
    const wave = score.voices[voice ?? 0] ?? 'sine';

    return bass.map((_, step) => {
      const drum = (danger: Danger) => DRUMS[drums[danger]![step % stepsPerBar]!] ?? [];
      const tune = [...noteAt(bass, step, 'saw', 0.11), ...noteAt(melody, step, wave, MELODY_GAINS[wave])];
      const harmony = noteAt(arpeggio, step, 'sine', 0.06);
      const doubling = noteAt(melody, step, 'saw', 0.09, -12);
      return {
        0: tune.concat(drum(0), voice === null ? harmony : []),
        1: tune.concat(drum(1), harmony),
        2: tune.concat(drum(2), harmony, doubling),
      };
    });
  });
  return { stepSeconds, stepsPerBar, steps };
}
