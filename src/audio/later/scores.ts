import type { Note } from '../recipe.ts';

/** A chord to a bar, under a melody written as in `tunes.ts`. */
interface Section {
  chords: string;
  melody: string;
}

export interface Score {
  stepSeconds: number;
  /** The melody's voice, and the one that answers it when the verse repeats. */
  voices: [Note['wave'], Note['wave']];
  /** One bar each. `1`, `3`, `5` and `8` are the chord's root, third, fifth and octave. */
  bass: string;
  arpeggio: string;
  /** One bar for each level of danger: `K` kick, `S` snare, `T` tom, `h` brush. */
  drums: [string, string, string];
  verse: Section;
  chorus: Section;
  bridge: Section;
}

/** A march in G major. */
const FIELDS: Score = {
  stepSeconds: 0.25,
  voices: ['reed', 'sine'],
  bass: '1 . 5 . 8 . 5 3',
  arpeggio: '. 3 . 5 . 3 5 8',
  drums: ['K . h . K . h .', 'K . S h K . S h', 'K h S S K T S S'],
  verse: {
    chords: 'G Em C D G Em D G',
    melody: `D4 . G4 A4 B4 - G4 . | E5 - D5 B4 G4 - - . | E4 . G4 A4 C5 - B4 A4 | A4 - F#4 A4 D4 - - .
             D4 . G4 A4 B4 - D5 . | E5 - G5 E5 B4 - - . | A4 B4 C5 A4 F#4 - A4 . | G4 - - - . . . .`,
  },
  chorus: {
    chords: 'C G Am Em C G A D',
    melody: `E5 - - D5 C5 - E5 - | D5 - B4 - G4 - . . | C5 - - B4 A4 - C5 - | B4 - G4 - E4 - . .
             E4 G4 C5 - E5 - D5 C5 | B4 - D5 - G5 - . D5 | E5 - C#5 - A4 B4 C#5 E5 | D5 - - - . A4 F#4 .`,
  },
  bridge: {
    chords: 'Em C Am D',
    melody: 'B4 - - - G4 - A4 B4 | C5 - - - G4 - - . | A4 - - - E4 - G4 A4 | F#4 - - - . . . .',
  },
};

/** A boat song in D Dorian, in six-eight. */
const RIVERS: Score = {
  stepSeconds: 0.22,
  voices: ['sine', 'reed'],
  bass: '1 - 5 8 - 5',
  arpeggio: '. 5 8 . 5 3',
  drums: ['K . . h . .', 'K . h S . h', 'K h T S T S'],
  verse: {
    chords: 'Dm C G Dm Dm F C Dm',
    melody: `D4 - F4 A4 - D5 | C5 - G4 E4 - G4 | B4 - A4 G4 A4 B4 | A4 - - - - .
             D4 - F4 A4 - D5 | F5 - E5 C5 - A4 | G4 A4 G4 E4 - C4 | D4 - - - . .`,
  },
  chorus: {
    chords: 'F C Dm Am F G Am Am',
    melody: `C5 - - F5 - - | E5 - D5 C5 - . | D5 - E5 F5 E5 D5 | E5 - - A4 - .
             A4 - C5 F5 - E5 | D5 - B4 G4 - B4 | C5 B4 A4 E5 - C5 | A4 - - - . .`,
  },
  bridge: { chords: 'Bb F G A', melody: 'D5 - - Bb4 - - | C5 - - A4 - - | B4 - - D5 - - | C#5 - - A4 - .' },
};

/** A dance in E Phrygian dominant, counted three, three, two. */
const DESERT: Score = {
  stepSeconds: 0.235,
  voices: ['saw', 'reed'],
  bass: '1 - . 1 - . 5 .',
  arpeggio: '. 5 8 . 5 8 . 3',
  drums: ['K . . T . . h .', 'K . h T . h S .', 'K T h K T h S S'],
  verse: {
    chords: 'E E F E Am Dm F E',
    melody: `E4 F4 G#4 B4 - - A4 G#4 | A4 G#4 F4 G#4 - - . . | A4 - - C5 - - B4 A4 | G#4 F4 G#4 E4 - - . .
             A4 B4 C5 E5 - - D5 C5 | D5 C5 B4 A4 - - F4 . | A4 - - G#4 - - F4 - | E4 - - - - . . .`,
  },
  chorus: {
    chords: 'Am Am Dm E Am G F E',
    melody: `E5 - - E5 - - F5 E5 | C5 - - A4 - - . . | D5 - - D5 - - E5 F5 | E5 - - B4 - - . .
             C5 D5 E5 C5 - - A4 . | B4 C5 D5 B4 - - G4 . | A4 B4 C5 A4 - - F4 A4 | G#4 - - - - . . .`,
  },
  bridge: {
    chords: 'Dm E Dm E',
    melody: 'F4 - - A4 - - D5 - | B4 - - - . . . . | F5 - - D5 - - A4 - | B4 A4 G#4 - - . . .',
  },
};

/** A slow waltz in B minor. */
const ICE: Score = {
  stepSeconds: 0.29,
  voices: ['sine', 'reed'],
  bass: '1 - - - 5 -',
  arpeggio: '. 5 8 5 3 5',
  drums: ['K . . . h .', 'K . h . S .', 'K T S h S T'],
  verse: {
    chords: 'Bm G D A Bm Em F# Bm',
    melody: `F#5 - - - D5 C#5 | B4 - - - D5 - | A4 - D5 - F#5 - | E5 - - - - .
             F#5 - - - D5 C#5 | B4 - E5 - G5 - | F#5 - C#5 - A#4 - | B4 - - - - .`,
  },
  chorus: {
    chords: 'G A D Bm Em Bm C F#',
    melody: `G4 B4 D5 - G5 - | E5 - - C#5 A4 - | F#4 A4 D5 - F#5 - | D5 - - C#5 B4 -
             G5 - - F#5 E5 - | F#5 - - D5 B4 - | E5 - - C5 G4 - | A#4 - C#5 - - .`,
  },
  bridge: { chords: 'G Em G F#', melody: 'D5 - - - - . | B4 - - - G4 - | B4 - D5 - E5 - | C#5 - - - - .' },
};

/** A driving march in F minor. */
const FORTRESS: Score = {
  stepSeconds: 0.205,
  voices: ['reed', 'saw'],
  bass: '1 1 8 1 1 8 1 5',
  arpeggio: '5 . 3 5 . 3 8 .',
  drums: ['K . . . T . . .', 'K . S . K K S .', 'K T S T K K S S'],
  verse: {
    chords: 'Fm Fm Db C Fm Ab C Fm',
    melody: `F4 - . F4 C5 - - . | Bb4 Ab4 G4 Ab4 F4 - - . | F4 - . F4 Db5 - - . | C5 Bb4 Ab4 Bb4 G4 - - .
             F4 - . F4 C5 - F5 - | Eb5 - C5 - Ab4 - C5 - | G4 - C5 Bb4 G4 - E4 - | F4 - - - . . . .`,
  },
  chorus: {
    chords: 'Db Eb Ab Fm Bbm Fm Gb C',
    melody: `Ab4 - Db5 - F5 - - - | Eb5 - - Db5 Bb4 - G4 - | Ab4 - C5 - Eb5 - - - | C5 - - Bb4 Ab4 - F4 -
             Bb4 - Db5 - F5 - Eb5 Db5 | C5 - - - Ab4 - C5 - | Db5 - - - Bb4 - Db5 - | E5 - - - C5 - . .`,
  },
  bridge: {
    chords: 'Bbm Db Bbm C',
    melody: 'F4 - - - . . F4 G4 | Ab4 - - - . . Ab4 Bb4 | Db5 - - - Bb4 - Db5 - | C5 - G4 - E4 - . .',
  },
};

export const CHAPTER_SCORES = [FIELDS, RIVERS, DESERT, ICE, FORTRESS];

/** A chase in A minor, in seven-eight, so that every bar comes a step too soon. */
export const BOSS_SCORE: Score = {
  stepSeconds: 0.175,
  voices: ['saw', 'reed'],
  bass: '1 1 8 1 5 1 8',
  arpeggio: '8 . 5 . 3 5 8',
  drums: ['K . T . K . .', 'K . S . K S h', 'K T S T K S S'],
  verse: {
    chords: 'Am Am Bb Am Am F E E',
    melody: `A4 . A4 . C5 B4 A4 | Eb5 - E5 - - . . | Bb4 . Bb4 . D5 C5 Bb4 | A4 - E4 - - . .
             A4 . A4 . C5 D5 E5 | F5 - C5 - A4 C5 F5 | E5 - B4 - G#4 A4 B4 | E4 - - - . . .`,
  },
  chorus: {
    chords: 'Dm Am Bb F Dm Am B E',
    melody: `F5 - - - E5 D5 - | E5 - - - A4 - - | D5 - - - C5 Bb4 - | C5 - - - F4 - -
             D4 F4 A4 D5 F5 - - | E4 A4 C5 E5 C5 - - | D#5 - F#5 - D#5 B4 - | E5 - - - . . .`,
  },
  bridge: {
    chords: 'F Gb G E',
    melody: 'F4 - A4 - C5 - . | Gb4 - Bb4 - Db5 - . | G4 - B4 - D5 - . | G#4 - B4 - E5 - .',
  },
};
