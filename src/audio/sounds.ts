import { hzOf, type Recipe } from './recipe.ts';

/** Plays keys `beat` seconds apart and lets the last one ring. */
export const phrase = (keys: number[], beat: number, ring: number, gain: number): Recipe =>
  keys.map((key, index) => ({
    hz: hzOf(key),
    at: index * beat,
    seconds: index < keys.length - 1 ? beat * 1.5 : ring,
    gain,
    wave: 'reed',
  }));

/** A crack, a falling roar and a thump. A `size` of 1 lasts a second. */
export const blast = (size: number, gain: number, at = 0): Recipe => [
  { hz: 1300, to: 600, noise: 3, seconds: size / 5, gain: gain / 2, at },
  { hz: 560, to: 280, noise: 5, seconds: size, gain, at },
  { hz: 330, to: 90, seconds: size / 3, gain: gain / 2, at, wave: 'saw' },
];

/** Metal rings at pitches that are not in tune with each other. */
export const clang = (hz: number, seconds: number, gain: number): Recipe =>
  [1, 1.47, 2.09].map((ratio) => ({ hz: hz * ratio, seconds: seconds / ratio, gain: gain / ratio }));

/** In the order they are rendered, so those needed soonest come first. */
export const SOUNDS = {
  stageStart: [...phrase([67, 72, 67, 72, 74, 76, 79], 0.11, 0.7, 0.26), ...phrase([60, 64, 72], 0.33, 0.7, 0.14)],
  select: phrase([76, 81], 0.04, 0.09, 0.17),
  shot: [
    { hz: 900, to: 240, seconds: 0.14, gain: 0.3, wave: 'reed' },
    { hz: 1100, to: 400, noise: 3, seconds: 0.1, gain: 0.2 },
  ],
  windUp: [{ hz: 1300, to: 2300, seconds: 0.3, gain: 0.2 }],
  enemyShot: [{ hz: 600, to: 240, noise: 1, seconds: 0.11, gain: 0.17, wave: 'reed' }],
  engine: [330, 290, 315, 280, 335, 295, 310, 285].map((hz, index) => ({
    hz,
    to: 240,
    noise: 2,
    at: index * 0.05,
    seconds: 0.05,
    gain: index % 2 ? 0.08 : 0.11,
    wave: 'saw',
  })),
  brick: [
    { hz: 700, to: 350, noise: 5, seconds: 0.13, gain: 0.26 },
    { hz: 1000, to: 600, noise: 3, at: 0.06, seconds: 0.09, gain: 0.09 },
  ],
  steel: clang(1150, 0.2, 0.17),
  thud: [{ hz: 440, to: 280, noise: 2, seconds: 0.07, gain: 0.18 }],
  hit: [...clang(520, 0.24, 0.24), { hz: 700, noise: 4, seconds: 0.07, gain: 0.2 }],
  glance: [{ hz: 2000, to: 1100, noise: 0.3, seconds: 0.22, gain: 0.17 }],
  cancel: [{ hz: 700, to: 1700, noise: 1, seconds: 0.08, gain: 0.24 }],
  enemyDestroyed: blast(0.55, 0.34),
  playerDestroyed: [...blast(0.4, 0.34), ...blast(0.9, 0.34, 0.14)],
  baseHit: [...blast(0.5, 0.3), ...clang(350, 0.7, 0.2)],
  baseDestroyed: [...blast(0.5, 0.34), ...blast(0.6, 0.26, 0.19), ...blast(1.3, 0.32, 0.42)],
  alarm: phrase([90, 84, 90, 84], 0.14, 0.22, 0.32),
  pickUpDropped: phrase([79, 86, 79, 86], 0.06, 0.2, 0.16),
  pickUpTaken: phrase([72, 76, 79, 84], 0.05, 0.3, 0.26),
  extraLife: phrase([72, 79, 76, 84, 79, 88], 0.08, 0.5, 0.26),
  won: phrase([67, 71, 74, 79], 0.1, 0.7, 0.3),
  lost: phrase([75, 72, 68, 67], 0.24, 0.8, 0.28),
  pause: phrase([79, 72], 0.08, 0.18, 0.18),
  count: phrase([81], 0, 0.05, 0.17),
  medal: [...phrase([79, 84, 88], 0.07, 0.7, 0.2), { hz: hzOf(91), at: 0.21, seconds: 0.6, gain: 0.1 }],
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof SOUNDS;
