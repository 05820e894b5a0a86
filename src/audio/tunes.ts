import { hzOf, keyOf, stepsOf, type Note, type Recipe } from './recipe.ts';

/** Parts are written a step to a word: a note such as `Eb5` starts, `-` holds it and `.` rests. Bar lines are for the eye. */
interface Score {
  stepSeconds: number;
  melody: string;
  harmony: string;
  bass: string;
  /** `K` is the kick, `S` the snare and `h` the hi-hat. */
  drums: string;
}

const DRUMS: Record<string, Note> = {
  K: { hz: 300, to: 60, seconds: 0.09, gain: 0.16, wave: 'reed' },
  S: { hz: 1100, to: 700, noise: 4, seconds: 0.13, gain: 0.1 },
  h: { hz: 3000, noise: 1.5, seconds: 0.04, gain: 0.035 },
};

function arrange({ stepSeconds, melody, harmony, bass, drums }: Score): Recipe {
  function notesOf(part: string, wave: Note['wave'], gain: number): Note[] {
    const notes: Note[] = [];
    stepsOf(part).forEach((word, step) => {
      if (word === '-') notes.at(-1)!.seconds += stepSeconds;
      else if (word !== '.')
        notes.push({ hz: hzOf(keyOf(word)), at: step * stepSeconds, seconds: stepSeconds, wave, gain });
    });
    return notes;
  }

  return [
    ...notesOf(melody, 'reed', 0.2),
    ...notesOf(harmony, 'sine', 0.09),
    // A phone cannot sound the bass itself, but the ear finds it from a saw's overtones.
    ...notesOf(bass, 'saw', 0.13),
    ...stepsOf(drums).flatMap((word, step) => (DRUMS[word] ? { ...DRUMS[word], at: step * stepSeconds } : [])),
  ];
}

export const TUNES = {
  title: arrange({
    stepSeconds: 0.21,
    melody: `C5 -  G4 C5 Eb5 - D5 C5  | Eb5 - -   C5  Ab4 - C5  Eb5 | G5  -  Eb5 G5 Bb5 - Ab5 G5 | F5 - -  D5 Bb4 - -  .
             C5 -  G4 C5 Eb5 - F5 G5  | Ab5 - -   G5  F5  - Eb5 F5  | G5  -  F5  Eb5 D5 - B4  D5 | C5 - -  -  -   - -  -`,
    harmony: `.  Eb4 . G4 .  G4 . Eb4 | .  Eb4 .  Ab4 .  Eb4 .  Ab4 | .  G4  .  Bb4 .  G4 . Bb4  | .  F4 . Bb4 . F4 .  D4
              .  Eb4 . G4 .  G4 . C5  | .  Ab4 .  C5  .  Ab4 .  C5  | .  G4  .  C5  .  G4 . F4   | Eb4 - - -  -  -  -  -`,
    bass: `C3 -  C3 G3 C3 -  G3 C3    | Ab2 - Ab2 Eb3 Ab2 - Eb3 Ab2 | Eb3 -  Eb3 Bb2 Eb3 - Bb2 Eb3 | Bb2 - Bb2 F3 Bb2 - D3 B2
           C3 -  C3 G3 C3 -  G3 C3    | F3  - F3  C3  F3  - C3  Ab2 | G2  -  G2  G3  G2  - D3  G3  | C3  - -   G2 C3  - G2 -`,
    drums: `K h S h K K S h | K h S h K K S h | K h S h K K S h | K h S h K S S S
            K h S h K K S h | K h S h K K S h | K h S h K h S S | K . . h K . S S`,
  }),
  won: arrange({
    stepSeconds: 0.13,
    melody: ' G4 C5 E5 G5 - E5 | A5 - F5 A5 - C6 | B5 - G5 D5 G5 B5 | C6 - - - - - - - -',
    harmony: 'E4 -  -  E5 - C5 | F5 - C5 F5 - A5 | G5 - D5 B4 D5 F5 | E5 - - - - - - - -',
    bass: '   C3 -  -  G3 - C3 | F3 - -  C3 - F3 | G3 - -  G2 -  G3 | C3 - - - - - - - -',
    drums: '  K  h  h  S  h h  | K  h h  S  h h  | K  h S  S  S  S  | K',
  }),
  lost: arrange({
    stepSeconds: 0.27,
    melody: ' G5  - F5 Eb5 | F5  - Eb5 C5 | D5 - Eb5 D5 | C5  - - - - -',
    harmony: 'Eb5 - -  C5  | Ab4 - -   -  | B4 - -   F4 | Eb4 - - - - -',
    bass: '   C3  - -  -   | F3  - -   -  | G3 - G2  -  | C3  - - - - -',
    drums: '  K   . h  .   | K   . h   .  | K  . S   S  | K',
  }),
};
