import type { Score } from './score.ts';

/** The lead changes instrument, and rests for a verse, so that the ear does not tire of it. */
const FORM: Score['form'] = [
  ['verse', 0],
  ['verse', 1],
  ['chorus', 0],
  ['bridge', 1],
  ['verse', 0],
  ['chorus', 1],
  ['verse', null],
  ['chorus', 0],
];

/** A march in G major. */
const FIELDS: Score = {
  stepSeconds: 0.215,
  leads: ['brass', 'flute'],
  bass: '1 . 5 . 8 . 5 3',
  arpeggio: '. 3 . 5 . 3 5 8',
  drums: [
    'K . h . S . h . K . h . S . h .',
    'K . h . S . h h K . Kh . S . h S',
    'Kh h h h S h Kh h Kh h Kh h S h OS S',
  ],
  form: FORM,
  sections: {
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
  },
};

/** A boat song in D Dorian, in six-eight. */
const RIVERS: Score = {
  stepSeconds: 0.19,
  leads: ['flute', 'squeezebox'],
  bass: '1 - 5 8 - 5',
  arpeggio: '. 5 8 . 5 3',
  drums: ['K . h . h . S . h . h .', 'K . h h h . S . h K h .', 'Kh h h h Th h S h Kh S OT T'],
  form: FORM,
  sections: {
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
  },
};

/** A dance in E Phrygian dominant, counted three, three, two. */
const DESERT: Score = {
  stepSeconds: 0.2,
  leads: ['oboe', 'pluck'],
  bass: '1 - . 1 - . 5 .',
  arpeggio: '. 5 8 . 5 8 . 3',
  drums: [
    'K . h . h . T . h . h . S . h .',
    'K . h h h . KT . h h h . S . h T',
    'Kh h T h Sh h KT h T h Sh h KS h OS T',
  ],
  form: FORM,
  sections: {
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
  },
};

/** A waltz in B minor. */
const ICE: Score = {
  stepSeconds: 0.235,
  leads: ['bell', 'flute'],
  bass: '1 - - - 5 -',
  arpeggio: '. 5 8 5 3 5',
  drums: ['K . . . h . . . S . h .', 'K . h . S . h . S . h h', 'Kh h h K S h Kh h S h OS T'],
  form: FORM,
  sections: {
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
  },
};

/** A driving march in F minor. */
const FORTRESS: Score = {
  stepSeconds: 0.185,
  leads: ['brass', 'buzz'],
  bass: '1 1 8 1 1 8 1 5',
  arpeggio: '5 . 3 5 . 3 8 .',
  drums: [
    'K . h . S . h . K . K . S . h .',
    'K . h K S . h . K . Kh . S . h S',
    'Kh h Kh K S h Kh h Kh K Kh h S T OS S',
  ],
  form: FORM,
  sections: {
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
  },
};

export const CHAPTER_SCORES = [FIELDS, RIVERS, DESERT, ICE, FORTRESS];

/** A chase in A minor, in seven-eight, so that every bar comes a step too soon. */
export const BOSS_SCORE: Score = {
  stepSeconds: 0.165,
  leads: ['buzz', 'brass'],
  bass: '1 1 8 1 5 1 8',
  arpeggio: '8 . 5 . 3 5 8',
  drums: ['K . h . S . h . K . S . h .', 'K . h K S . h . K h S . Kh S', 'Kh K h K S h Kh K Kh h S T OS S'],
  form: FORM,
  sections: {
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
  },
};
