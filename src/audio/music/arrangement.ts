import { hzOf, type Recipe } from '../synth/recipe.ts';
import { BASS, CRASH, DRUMS, HARMONY, LEADS, type Instrument } from './instruments.ts';
import { keyOf, stepsOf, type Danger, type Score } from './score.ts';

/** How loud each part is, and where it stands. */
export const PARTS = {
  lead: { gain: 1, pan: -0.1 },
  echo: { gain: 0.25, pan: 0.7 },
  doubling: { gain: 0.6, pan: 0.35 },
  harmony: { gain: 1, pan: -0.6 },
  bass: { gain: 1, pan: 0 },
  drums: { gain: 1, pan: 0 },
  cymbals: { gain: 1, pan: 0.45 },
};

export type Part = keyof typeof PARTS;

interface Strike {
  part: Part;
  /** Those that sound alike are one object. */
  recipe: Recipe;
  /** Seconds after its step begins. */
  delay: number;
}

export interface Loop {
  stepSeconds: number;
  stepsPerBar: number;
  /** What starts on each step, at each level of danger. */
  steps: Record<Danger, Strike[]>[];
}

const LOWEST_BASS = keyOf('E2');
const ECHO_STEPS = 1.5;

/** Spells a bar's pattern in the notes of a chord. */
function spell(pattern: string, chord: string, octaves: number): string[] {
  const root = LOWEST_BASS + ((keyOf(`${chord.replace('m', '')}4`) - LOWEST_BASS) % 12) + 12 * octaves;
  const intervals: Record<string, number> = { 1: 0, 3: chord.endsWith('m') ? 3 : 4, 5: 7, 8: 12 };
  return stepsOf(pattern).map((word) => (word in intervals ? `${root + intervals[word]!}` : word));
}

export function arrange(score: Score): Loop {
  const { stepSeconds } = score;
  const stepsPerBar = stepsOf(score.bass).length;
  const drumBars = score.drums.map(stepsOf);
  const recipes = new Map<string, Recipe>();

  function noteAt(words: string[], step: number, part: Part, instrument: Instrument, delay = 0): Strike[] {
    const word = words[step] ?? '.';
    if (word === '.' || word === '-') return [];
    let length = 1;
    while (words[step + length] === '-') length += 1;
    const recipe = instrument(hzOf(Number(word) || keyOf(word)), length * stepSeconds);
    const id = JSON.stringify(recipe);
    if (!recipes.has(id)) recipes.set(id, recipe);
    return [{ part, recipe: recipes.get(id)!, delay }];
  }

  const drumsAt = (step: number, danger: Danger) =>
    [0, 1].flatMap((half) =>
      [...(drumBars[danger] ?? drumBars[0]!)[2 * (step % stepsPerBar) + half]!.replace('.', '')].map(
        (drum): Strike => ({
          part: 'hO'.includes(drum) ? 'cymbals' : 'drums',
          recipe: DRUMS[drum]!,
          delay: (half * stepSeconds) / 2,
        }),
      ),
    );

  const steps = score.form.flatMap(([name, lead]) => {
    const section = score.sections[name]!;
    const chords = stepsOf(section.chords);
    const bass = chords.flatMap((chord) => spell(score.bass, chord, 0));
    const arpeggio = chords.flatMap((chord) => spell(score.arpeggio, chord, 2));
    const melody = lead === null ? [] : stepsOf(section.melody);
    const [first, second] = [LEADS[score.leads[lead ?? 0]], LEADS[score.leads[lead ? 0 : 1]]];
    const lastBeat = score.ends ? bass.length - stepsPerBar : Infinity;

    return bass.map((_, step) => {
      if (step > lastBeat) return { 0: [], 1: [], 2: [] };
      const tune = [
        ...noteAt(bass, step, 'bass', BASS),
        ...noteAt(melody, step, 'lead', first),
        ...noteAt(melody, step, 'echo', first, ECHO_STEPS * stepSeconds),
      ];
      if (step === 0 || step === lastBeat) tune.push({ part: 'cymbals', recipe: CRASH, delay: 0 });
      const harmony = noteAt(arpeggio, step, 'harmony', HARMONY);
      return {
        0: tune.concat(drumsAt(step, 0), lead === null ? harmony : []),
        1: tune.concat(drumsAt(step, 1), harmony),
        2: tune.concat(drumsAt(step, 2), harmony, noteAt(melody, step, 'doubling', second)),
      };
    });
  });
  return { stepSeconds, stepsPerBar, steps };
}
