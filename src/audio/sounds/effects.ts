import type { Note, Recipe } from '../synth/recipe.ts';
import { after, blast, chime, clang, horn, phrase, pulses, shot } from './shapes.ts';

/** What screens ask for. */
export const CUES = {
  select: chime([76, 81], 0.04, 0.09, 0.2),
  count: chime([81], 0, 0.05, 0.2),
  pause: chime([79, 72], 0.08, 0.18, 0.2),
  medal: chime([79, 84, 88, 91], 0.07, 0.7, 0.2),
  stageStart: [...phrase([67, 72, 67, 72, 74, 76, 79], 0.11, 0.7, 0.26, 'pulse'), ...horn([60, 64, 67], 0.33, 0.7)],
} satisfies Record<string, Recipe>;

/** It comes seldom and matters, so it is never dropped or lowered. */
export const NEWS = {
  playerDestroyed: [
    ...blast(0.4, 0.34),
    ...blast(0.9, 0.34, 0.14),
    { wave: 'pulse', hz: 1100, to: 200, seconds: 0.9, gain: 0.2 },
  ],
  baseHit: [...blast(0.5, 0.3), ...clang(440, 0.7, 0.25)],
  baseDestroyed: [...blast(0.5, 0.34), ...blast(0.6, 0.26, 0.19), ...blast(1.3, 0.32, 0.42)],
  extraLife: phrase([72, 79, 76, 84, 79, 88], 0.08, 0.5, 0.26, 'organ'),
  won: phrase([67, 71, 74, 79], 0.1, 0.7, 0.3, 'pulse'),
  lost: phrase([75, 72, 68, 67], 0.24, 0.8, 0.28, 'saw'),
  lastKill: [...blast(1.1, 0.3), ...after(0.3, phrase([67, 71, 74, 79], 0.1, 0.7, 0.3, 'pulse'))],
  held: [0, 0.3, 0.6].flatMap((at, index) => after(at, clang([784, 988, 1175][index]!, 0.9, 0.2))),
  demolished: after(0.5, horn([67, 67, 72], 0.16, 0.9)),
  stepDone: [...chime([79, 83, 86, 91], 0.07, 0.5, 0.24), ...horn([67], 0, 0.4)],
  escorted: phrase([77, 77, 81, 77, 84], 0.13, 0.7, 0.28),
  entrance: [...horn([57, 57, 60, 63], 0.3, 1.2), ...blast(1.2, 0.17, 0.9)],
  rage: [0, 0.35].flatMap((at) =>
    [330, 349, 467].map((hz): Note => ({ hz, to: hz * 1.6, at, rasp: 0.6, seconds: 0.9, gain: 0.2, wave: 'saw' })),
  ),
  dying: [...horn([75, 72, 69, 63], 0.35, 0.6), ...[0, 0.45, 0.8, 1.1, 1.35].flatMap((at) => blast(0.35, 0.22, at))],
  bossDestroyed: [...blast(1.9, 0.3), ...blast(1.2, 0.2, 0.4), ...after(0.7, clang(620, 1, 0.12))],
  factoryDestroyed: [
    ...blast(1.3, 0.34),
    ...after(0.2, pulses({ hz: 900, seconds: 0.2, gain: 0.18, wave: 'saw' }, 5, 0.9, 0.4)),
  ],
} satisfies Record<string, Recipe>;

/** What has just happened. */
export const ACTIONS = {
  enemyDestroyed: blast(0.55, 0.34),
  combo: [...chime([76], 0, 0.26, 0.3), ...after(0.05, chime([83], 0, 0.22, 0.16))],
  hit: [...clang(560, 0.24, 0.24), { wave: 'noise', hz: 1500, seconds: 0.07, gain: 0.2 }],
  dash: [
    { wave: 'noise', hz: 700, to: 4200, seconds: 0.2, gain: 0.34 },
    { wave: 'saw', hz: 330, to: 1100, rasp: 1.2, seconds: 0.16, gain: 0.2 },
  ],
  shockwave: [
    { wave: 'noise', hz: 2200, to: 600, seconds: 0.2, gain: 0.3 },
    { wave: 'organ', hz: 620, to: 150, seconds: 0.17, gain: 0.26 },
  ],
  stepBegun: phrase([74, 81], 0.09, 0.25, 0.24, 'organ'),
  scrap: [...clang(1900, 0.07, 0.14), ...after(0.03, chime([91], 0, 0.14, 0.18))],
  pickUpDropped: chime([79, 86, 79, 86], 0.06, 0.2, 0.16),
  pickUpTaken: phrase([72, 76, 79, 84], 0.05, 0.3, 0.26, 'pulse'),
  patrol: horn([62], 0, 0.6),
  charge: pulses({ hz: 320, to: 420, rasp: 2, seconds: 0.2, gain: 0.3, wave: 'saw' }, 9, 0.8, 1.8),
  slide: pulses({ hz: 1900, to: 1200, wave: 'noise', seconds: 0.4, gain: 0.2 }, 3, 0.6, 0.7),
  volley: pulses({ hz: 620, to: 240, rasp: 2, seconds: 0.16, gain: 0.3, wave: 'reed' }, 3, 0.3),
  dive: pulses({ hz: 900, rasp: 1.5, seconds: 0.09, gain: 0.26, wave: 'saw' }, 10, 0.62, 0.35),
  summon: phrase([69, 76, 69, 76, 81], 0.13, 0.4, 0.24),
  bossHit: [...clang(390, 0.35, 0.26), ...blast(0.2, 0.24)],
  turretDestroyed: [...blast(0.5, 0.3), ...after(0.15, clang(900, 0.4, 0.16))],
  eruption: [
    ...blast(0.8, 0.32),
    ...after(0.25, pulses({ hz: 800, wave: 'noise', seconds: 0.07, gain: 0.14 }, 5, 0.5, 0.6)),
  ],
  shieldArrives: [...clang(480, 0.2, 0.2), ...after(0.22, clang(480, 0.35, 0.2))],
  sapperArrives: phrase([96, 91, 96], 0.08, 0.1, 0.14),
  mortarArrives: pulses({ hz: 520, to: 330, seconds: 0.12, gain: 0.26, wave: 'reed' }, 3, 0.5),
  sniperArrives: pulses({ hz: 1100, rasp: 1, seconds: 0.05, gain: 0.26 }, 2, 0.3, 1.5),
  minerArrives: pulses({ hz: 950, rasp: 1, seconds: 0.035, gain: 0.22 }, 6, 0.4),
  commanderArrives: phrase([74, 81, 86, 81, 86], 0.09, 0.3, 0.2),
  linkBroken: [...blast(0.5, 0.26), ...pulses({ hz: 1760, seconds: 0.12, gain: 0.2 }, 6, 0.6, 0.3)],
  stun: phrase([91, 88, 90, 86, 88, 84], 0.06, 0.15, 0.13),
  launch: shot('reed', 480, 1000, 0.13, { crack: 1000, tail: 800, weight: 0.6 }),
  mineBlast: [{ hz: 2400, wave: 'noise', seconds: 0.05, gain: 0.24 }, ...blast(0.35, 0.34, 0.04)],
  barrelBlast: [...blast(0.8, 0.32), ...clang(330, 0.45, 0.16)],
  shellBlast: [...blast(0.6, 0.32), { hz: 1400, to: 700, wave: 'noise', at: 0.2, seconds: 0.4, gain: 0.08 }],
  sapperBlast: [...blast(0.25, 0.3), ...blast(1, 0.34, 0.09)],
  factoryHit: [...clang(430, 0.4, 0.26), { hz: 800, wave: 'noise', seconds: 0.1, gain: 0.16 }],
  lorryWaits: [0, 0.2].flatMap((at) =>
    [698, 880].map((hz): Note => ({ hz, at, seconds: 0.16, gain: 0.17, wave: 'reed' })),
  ),
  countdown: [...clang(1568, 0.12, 0.16), { hz: 784, seconds: 0.1, gain: 0.14 }],
} satisfies Record<string, Recipe>;

/** It comes all the time, so it is soft and the first to be dropped. */
export const BACKGROUND = {
  brick: [
    { wave: 'noise', hz: 1100, to: 500, seconds: 0.12, gain: 0.3 },
    ...pulses({ wave: 'noise', hz: 2600, seconds: 0.025, gain: 0.2 }, 4, 0.2, 0.5),
  ],
  steel: clang(1150, 0.2, 0.17),
  thud: [
    { wave: 'noise', hz: 800, to: 450, seconds: 0.07, gain: 0.2 },
    { wave: 'organ', hz: 320, to: 180, seconds: 0.06, gain: 0.15 },
  ],
  glance: [{ hz: 2600, to: 1100, rasp: 0.3, seconds: 0.22, gain: 0.17 }, ...clang(1700, 0.04, 0.15)],
  cancel: [{ hz: 700, to: 1900, rasp: 1, seconds: 0.08, gain: 0.24, wave: 'pulse' }],
  bossGlance: clang(700, 0.1, 0.2),
  linkGlance: pulses({ hz: 1175, to: 1500, seconds: 0.05, gain: 0.2, wave: 'reed' }, 4, 0.16),
  shieldGlance: [...clang(1400, 0.3, 0.16), { hz: 2600, to: 1300, seconds: 0.3, gain: 0.12 }],
  shieldTurns: pulses({ hz: 500, to: 560, rasp: 0.5, seconds: 0.08, gain: 0.18, wave: 'saw' }, 5, 0.55),
  'struck.brick': [
    { wave: 'noise', hz: 1700, to: 600, seconds: 0.2, gain: 0.22 },
    { wave: 'organ', hz: 420, to: 200, seconds: 0.12, gain: 0.16 },
  ],
  'struck.water': [
    { wave: 'noise', hz: 900, to: 2800, seconds: 0.32, gain: 0.2 },
    { hz: 500, to: 1100, at: 0.05, seconds: 0.1, gain: 0.12 },
  ],
  'struck.ice': [...clang(2300, 0.22, 0.13), { wave: 'noise', hz: 5200, to: 3000, seconds: 0.2, gain: 0.1 }],
  'struck.steel': [...clang(540, 0.35, 0.2), ...blast(0.2, 0.14)],
  dashReady: [{ wave: 'noise', hz: 3000, seconds: 0.015, gain: 0.14 }, ...chime([86, 93], 0.05, 0.14, 0.2)],
  ownBlast: blast(0.25, 0.18),
  anyDevice: shot('reed', 1500, 1000, 0.12, { weight: 0 }),
  mineLaid: [...clang(760, 0.07, 0.16), { hz: 420, to: 320, at: 0.08, seconds: 0.08, gain: 0.18 }],
  hover: pulses({ hz: 620, to: 760, rasp: 0.8, seconds: 0.09, gain: 0.13, wave: 'reed' }, 10, 0.5, 1.3),
  link: [1175, 1187].map((hz) => ({ hz, seconds: 0.6, gain: 0.08 })),
  lorryDrives: pulses({ hz: 420, to: 340, rasp: 1, seconds: 0.07, gain: 0.13, wave: 'pulse' }, 4, 0.6),
  ringFills: chime([83], 0, 0.1, 0.2),
  courierDrives: pulses({ hz: 700, to: 860, rasp: 1, seconds: 0.05, gain: 0.14, wave: 'pulse' }, 8, 0.45, 1.2),
  stalk: pulses({ hz: 360, to: 240, rasp: 2, seconds: 0.14, gain: 0.2, wave: 'pulse' }, 4, 0.7),
  burrow: pulses({ hz: 380, to: 300, wave: 'noise', seconds: 0.25, gain: 0.2 }, 8, 1.4),
  factoryOpens: [
    { hz: 1000, to: 1500, wave: 'noise', seconds: 0.3, gain: 0.12 },
    ...after(0.28, clang(360, 0.25, 0.2)),
  ],
} satisfies Record<string, Recipe>;

/** One round of the player's engine. */
export const ENGINE: Recipe = [330, 290, 315, 280, 335, 295, 310, 285].flatMap((hz, index): Recipe => [
  { wave: 'saw', hz: hz / 2, to: 110, rasp: 2, at: index * 0.05, seconds: 0.05, gain: index % 2 ? 0.05 : 0.07 },
  { wave: 'noise', hz: hz * 3, at: index * 0.05, seconds: 0.03, gain: 0.03 },
]);
