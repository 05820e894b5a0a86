import type { Score } from './score.ts';

/** The music of screens. A screen asks for one with `useTune`. */
export const TUNES = {
  /** A fanfare in C minor. */
  title: {
    stepSeconds: 0.21,
    leads: ['brass', 'flute'],
    bass: '1 - 1 5 8 - 5 1',
    arpeggio: '. 3 . 5 . 5 8 3',
    drums: ['K . h . S . h h K . Kh . S . O S'],
    form: [['theme', 0]],
    sections: {
      theme: {
        chords: 'Cm Ab Eb Bb Cm Fm G Cm',
        melody: `C5 - G4 C5 Eb5 - D5 C5 | Eb5 - - C5 Ab4 - C5 Eb5 | G5 - Eb5 G5 Bb5 - Ab5 G5 | F5 - - D5 Bb4 - - .
                 C5 - G4 C5 Eb5 - F5 G5 | Ab5 - - G5 F5 - Eb5 F5 | G5 - F5 Eb5 D5 - B4 D5 | C5 - - - - - . .`,
      },
    },
  },

  /** A walking tune in D major, which climbs to look at the road ahead. */
  route: {
    stepSeconds: 0.24,
    leads: ['flute', 'pluck'],
    bass: '1 - . 5 8 - 5 3',
    arpeggio: '. 5 8 5 . 5 3 5',
    drums: ['K . h . S . h K . . Kh . S . h h'],
    form: [
      ['out', 0],
      ['home', 1],
    ],
    sections: {
      out: {
        chords: 'D A Bm G D F#m G A',
        melody: `A4 - - F#4 A4 - D5 - | C#5 - - B4 A4 - E4 - | B4 - - A4 B4 - D5 F#5 | E5 - D5 - B4 - - .
                 A4 - - F#4 A4 - D5 E5 | F#5 - - E5 C#5 - A4 - | B4 - D5 - G5 - F#5 D5 | E5 - - - - . A4 C#5`,
      },
      home: {
        chords: 'Bm G D A G A C D',
        melody: `D5 - F#5 - D5 B4 - . | D5 - G5 - D5 B4 - . | A4 D5 F#5 - E5 D5 F#5 - | E5 - - C#5 A4 - - .
                 B4 - D5 G5 - F#5 E5 D5 | C#5 - E5 A5 - G5 F#5 E5 | G5 - E5 - C5 - E5 - | D5 - - - - . . .`,
      },
    },
  },

  /** A shuffle in F major, with a sly note under each phrase. */
  shop: {
    stepSeconds: 0.155,
    leads: ['pluck', 'bell'],
    bass: '1 - . 3 - . 5 - . 8 - 5',
    arpeggio: '. . 5 . . 8 . . 5 3 . .',
    drums: ['Kh . . . h . Sh . . . h . Kh . . . K . Sh . . . T .'],
    form: [
      ['patter', 0],
      ['haggle', 1],
    ],
    sections: {
      patter: {
        chords: 'F D Gm C F D Gm C',
        melody: `G#4 - A4 C5 - . A4 - C5 F5 - . | F5 - F#5 D5 - . A4 - . . . . | A4 - Bb4 D5 - . Bb4 - D5 G5 - . | E5 - D5 C5 - . G4 - . . . .
                 G#4 - A4 C5 - . A4 - C5 F5 - A5 | F#5 - . D5 - . C5 - A4 F#4 - . | G4 - Bb4 D5 - F5 D5 - Bb4 G4 - . | C5 - . E5 - . G5 - - . . .`,
      },
      haggle: {
        chords: 'Bb Bbm F D Gm C F C',
        melody: `D5 - - - - F5 D5 - . Bb4 - . | Db5 - - - - F5 Db5 - . Bb4 - . | C5 - A4 C5 - F5 A5 - - F5 - . | F#5 - - D5 - - A4 - - . . .
                 Bb4 - D5 G5 - . F5 - D5 Bb4 - . | B4 - C5 E5 - . G5 - E5 C5 - . | F5 - - C5 - A4 F4 - - . . . | . . . C5 - B4 Bb4 - . G4 - .`,
      },
    },
  },

  won: {
    stepSeconds: 0.13,
    leads: ['brass', 'bell'],
    bass: '1 - - 5 - 8',
    arpeggio: '3 . 5 8 . 5',
    drums: ['K . h . h . S . Kh . S S'],
    form: [['fanfare', 0]],
    ends: true,
    sections: {
      fanfare: { chords: 'C F G C', melody: 'G4 C5 E5 G5 - E5 | A5 - F5 A5 - C6 | B5 - G5 D5 G5 B5 | C6 - - - - -' },
    },
  },

  lost: {
    stepSeconds: 0.27,
    leads: ['oboe', 'flute'],
    bass: '1 - - -',
    arpeggio: '3 - 5 -',
    drums: ['K . . . h . T .'],
    form: [['lament', 0]],
    ends: true,
    sections: {
      lament: { chords: 'Cm Fm G Cm', melody: 'G5 - F5 Eb5 | F5 - Eb5 C5 | D5 - Eb5 D5 | C5 - - -' },
    },
  },
} satisfies Record<string, Score>;

export type Tune = keyof typeof TUNES;
