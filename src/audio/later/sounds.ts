import type { Note, Recipe } from '../recipe.ts';
import { blast, clang, phrase, SOUNDS } from '../sounds.ts';

/** Strikes a note evenly over `seconds`, moving its pitch by `ratio` from first to last. */
const pulses = (note: Note, count: number, seconds: number, ratio = 1): Recipe =>
  Array.from({ length: count }, (_, index) => {
    const shift = ratio ** (index / (count - 1));
    return { ...note, hz: note.hz * shift, to: (note.to ?? note.hz) * shift, at: (index * seconds) / count };
  });

const after = (seconds: number, recipe: Recipe): Recipe =>
  recipe.map((note) => ({ ...note, at: (note.at ?? 0) + seconds }));

const horn = (keys: number[], beat: number, ring: number): Recipe =>
  [0, 7].flatMap((interval) =>
    phrase(
      keys.map((key) => key + interval),
      beat,
      ring,
      0.21,
    ).map((note): Note => ({ ...note, wave: 'saw' })),
  );

/** Harm is coming. Each sits above the music, has a rhythm of its own, and lasts no longer than its threat. */
export const WARNINGS = {
  windUp: SOUNDS.windUp,
  alarm: SOUNDS.alarm,
  sapperBeep: [{ hz: 2100, seconds: 0.08, gain: 0.22 }],
  fuse: [
    ...pulses({ hz: 2100, seconds: 0.05, gain: 0.24 }, 15, 1.2, 1.25),
    ...pulses({ hz: 2600, noise: 1.5, seconds: 0.3, gain: 0.07 }, 5, 1.1),
  ],
  whistle: [
    { hz: 2900, to: 2100, seconds: 0.75, gain: 0.2 },
    { hz: 2420, to: 1620, at: 0.45, seconds: 0.75, gain: 0.18 },
    { hz: 1990, to: 1510, at: 0.85, seconds: 0.45, gain: 0.2 },
  ],
  snipe: [
    ...pulses({ hz: 1500, seconds: 0.36, gain: 0.17, wave: 'reed' }, 3, 0.75),
    { hz: 3000, at: 0.8, seconds: 0.28, gain: 0.28 },
  ],
  mineArmed: pulses({ hz: 2700, seconds: 0.06, gain: 0.24 }, 2, 0.18, 0.75),
  barrelLit: pulses({ hz: 1500, to: 2200, noise: 1.2, seconds: 0.2, gain: 0.24 }, 4, 0.5, 1.2),
  aimCharge: [
    ...pulses({ hz: 1200, to: 1700, seconds: 0.33, gain: 0.24, wave: 'reed' }, 3, 1.05, 1.3),
    ...pulses({ hz: 200, to: 380, seconds: 0.33, gain: 0.16, wave: 'saw' }, 3, 1.05, 1.3),
  ],
  aimSlide: phrase([91, 97, 92, 98, 93, 99, 94, 100], 0.1, 0.15, 0.2),
  aimVolley: [0, 0.1, 0.45, 0.55].flatMap((at) => after(at, clang(at < 0.4 ? 1350 : 1700, 0.14, 0.24))),
  salvo: phrase([88, 88, 93], 0.1, 0.2, 0.22),
  surface: [
    ...pulses({ hz: 1250, noise: 0.4, seconds: 0.07, gain: 0.26, wave: 'reed' }, 20, 1.15, 1.9),
    ...pulses({ hz: 300, noise: 5, seconds: 0.4, gain: 0.14 }, 4, 1, 1.6),
  ],
  exposed: phrase([88, 92, 95, 100, 95, 100], 0.07, 0.4, 0.2),
  lorryHit: [...phrase([89, 86, 89, 86], 0.08, 0.15, 0.22), ...clang(420, 0.25, 0.14)],
} satisfies Record<string, Recipe>;

/** What has happened, or who is about. */
const REPORTS = {
  entrance: [...horn([57, 57, 60, 63], 0.3, 1.2), ...blast(1.2, 0.17, 0.9)],
  stalk: pulses({ hz: 360, to: 240, noise: 2, seconds: 0.14, gain: 0.2, wave: 'saw' }, 4, 0.7),
  patrol: horn([62], 0, 0.6),
  charge: pulses({ hz: 320, to: 420, noise: 2, seconds: 0.2, gain: 0.3, wave: 'saw' }, 9, 0.8, 1.8),
  slide: pulses({ hz: 1900, to: 1200, noise: 2, seconds: 0.4, gain: 0.2 }, 3, 0.6, 0.7),
  volley: pulses({ hz: 620, to: 240, noise: 2, seconds: 0.16, gain: 0.3, wave: 'reed' }, 3, 0.3),
  dive: pulses({ hz: 900, noise: 1.5, seconds: 0.09, gain: 0.26, wave: 'saw' }, 10, 0.62, 0.35),
  burrow: pulses({ hz: 380, to: 300, noise: 5, seconds: 0.25, gain: 0.2 }, 8, 1.4),
  summon: phrase([69, 76, 69, 76, 81], 0.13, 0.4, 0.24),
  rage: [0, 0.35].flatMap((at) =>
    [330, 349, 467].map((hz): Note => ({ hz, to: hz * 1.6, at, noise: 0.6, seconds: 0.9, gain: 0.2, wave: 'saw' })),
  ),
  dying: [...horn([75, 72, 69, 63], 0.35, 0.6), ...[0, 0.45, 0.8, 1.1, 1.35].flatMap((at) => blast(0.35, 0.22, at))],
  bossDestroyed: [...blast(1.9, 0.3), ...blast(1.2, 0.2, 0.4), ...after(0.7, clang(620, 1, 0.12))],
  bossGlance: clang(700, 0.1, 0.2),
  bossHit: [...clang(390, 0.35, 0.26), ...blast(0.2, 0.24)],
  turretDestroyed: [...blast(0.5, 0.3), ...after(0.15, clang(900, 0.4, 0.16))],
  eruption: [
    ...blast(0.8, 0.32),
    ...after(0.25, pulses({ hz: 800, noise: 4, seconds: 0.07, gain: 0.14 }, 5, 0.5, 0.6)),
  ],

  shieldArrives: [...clang(480, 0.2, 0.2), ...after(0.22, clang(480, 0.35, 0.2))],
  sapperArrives: phrase([96, 91, 96], 0.08, 0.1, 0.14),
  mortarArrives: pulses({ hz: 520, to: 330, seconds: 0.12, gain: 0.26, wave: 'reed' }, 3, 0.5),
  sniperArrives: pulses({ hz: 1100, noise: 1, seconds: 0.05, gain: 0.26 }, 2, 0.3, 1.5),
  minerArrives: pulses({ hz: 950, noise: 1, seconds: 0.035, gain: 0.22 }, 6, 0.4),
  hover: pulses({ hz: 620, to: 760, noise: 0.8, seconds: 0.09, gain: 0.13, wave: 'reed' }, 10, 0.5, 1.3),
  link: [1175, 1187].map((hz) => ({ hz, seconds: 0.6, gain: 0.08 })),
  commanderArrives: phrase([74, 81, 86, 81, 86], 0.09, 0.3, 0.2),
  linkGlance: pulses({ hz: 1175, to: 1500, seconds: 0.05, gain: 0.2, wave: 'reed' }, 4, 0.16),
  linkBroken: [...blast(0.5, 0.26), ...pulses({ hz: 1760, seconds: 0.12, gain: 0.2 }, 6, 0.6, 0.3)],
  shieldGlance: [...clang(1400, 0.3, 0.16), { hz: 2600, to: 1300, seconds: 0.3, gain: 0.12 }],
  shieldTurns: pulses({ hz: 500, to: 560, noise: 0.5, seconds: 0.08, gain: 0.18, wave: 'saw' }, 5, 0.55),
  stun: phrase([91, 88, 90, 86, 88, 84], 0.06, 0.15, 0.13),
  launch: [
    { hz: 330, to: 700, seconds: 0.13, gain: 0.34 },
    { hz: 600, noise: 4, seconds: 0.1, gain: 0.14 },
  ],
  sniperShot: [{ hz: 2300, to: 500, noise: 0.6, seconds: 0.2, gain: 0.32, wave: 'reed' }],
  mineLaid: [...clang(760, 0.07, 0.16), { hz: 420, to: 320, at: 0.08, seconds: 0.08, gain: 0.18 }],
  mineBlast: [{ hz: 2400, noise: 2, seconds: 0.05, gain: 0.24 }, ...blast(0.35, 0.34, 0.04)],
  barrelBlast: [...blast(0.8, 0.32), ...clang(330, 0.45, 0.16)],
  shellBlast: [...blast(0.6, 0.32), { hz: 1400, to: 700, noise: 4, at: 0.2, seconds: 0.4, gain: 0.08 }],
  sapperBlast: [...blast(0.25, 0.3), ...blast(1, 0.34, 0.09)],

  // Upgrades may act several times a second, so these are short and soft.
  ownBlast: blast(0.25, 0.18),
  zap: pulses({ hz: 1300, to: 700, seconds: 0.05, gain: 0.12, wave: 'saw' }, 3, 0.1, 0.8),
  freeze: phrase([96, 91, 86], 0.04, 0.14, 0.11),
  rocket: [{ hz: 500, to: 1300, noise: 3, seconds: 0.3, gain: 0.14 }],
  ram: [...clang(300, 0.14, 0.2), { hz: 700, noise: 4, seconds: 0.1, gain: 0.14 }],
  absorb: [{ hz: 1400, to: 450, seconds: 0.35, gain: 0.24, wave: 'reed' }],
  repair: phrase([76, 81, 85], 0.07, 0.16, 0.14),

  factoryOpens: [{ hz: 1000, to: 1500, noise: 3, seconds: 0.3, gain: 0.12 }, ...after(0.28, clang(360, 0.25, 0.2))],
  factoryHit: [...clang(340, 0.4, 0.26), { hz: 800, noise: 4, seconds: 0.1, gain: 0.16 }],
  factoryDestroyed: [
    ...blast(1.3, 0.34),
    ...after(0.2, pulses({ hz: 900, seconds: 0.2, gain: 0.18, wave: 'saw' }, 5, 0.9, 0.4)),
  ],
  lorryDrives: pulses({ hz: 420, to: 340, noise: 1, seconds: 0.07, gain: 0.13, wave: 'reed' }, 4, 0.6),
  lorryWaits: [0, 0.2].flatMap((at) =>
    [698, 880].map((hz): Note => ({ hz, at, seconds: 0.16, gain: 0.17, wave: 'reed' })),
  ),
  countdown: [...clang(1568, 0.12, 0.16), { hz: 784, seconds: 0.1, gain: 0.14 }],
  lastKill: [...blast(1.1, 0.3), ...after(0.3, SOUNDS.won)],
  held: [0, 0.3, 0.6].flatMap((at, index) => after(at, clang([784, 988, 1175][index]!, 0.9, 0.2))),
  demolished: after(0.5, horn([67, 67, 72], 0.16, 0.9)),
  escorted: phrase([77, 77, 81, 77, 84], 0.13, 0.7, 0.28),
} satisfies Record<string, Recipe>;

export const LATER_SOUNDS = { ...REPORTS, ...WARNINGS };
export type LaterSound = keyof typeof LATER_SOUNDS;

export const isWarning = (sound: LaterSound) => sound in WARNINGS;
