import type { TankKind } from '../../../game/kinds.ts';
import type { Model } from './model.ts';

const ROUND_TURRET = 'M0-2.4a3.2 3.2 0 1 0 .01 0z';
const TAPERED_HULL = 'M-3-6.5h6l2.2 2.5v9L4 6.5h-8L-5.2 5v-9z';
const HEAVY_TURRET = 'M-2.2-2.8h4.4l2.2 2.2v3L2.2 4.6h-4.4L-4.4 2.4v-3z';

/** The tanks that are only tracks, a hull, a turret and a gun. */
export const MODELS = {
  player: { track: [7, 2.8, 6.4], hull: 'M-3-5h6l2 2v8.2H-5V-3z', turret: ROUND_TURRET, gun: [1.7, 8.8] },
  basic: {
    colour: '#12b8f5',
    track: [7.6, 3, 5],
    hull: 'M-4.6-5.4h9.2V7.2h-9.2z',
    turret: 'M-3 3.6V.4a3 3 0 0 1 6 0v3.2z',
    gun: [1.6, 8],
  },
  fast: {
    colour: '#ffdf2e',
    track: [6.8, 2.8, 7.2],
    wheels: 3,
    hull: 'M-1.4-7.6h2.8L4.2-2v7L2.8 7h-5.6L-4.2 5v-7z',
    turret: 'M0-2l2.7 3.2L0 4.8-2.7 1.2z',
    gun: [1.2, 6.5],
  },
  power: {
    colour: '#c46bff',
    track: [7.6, 2.8, 6],
    hull: 'M-5.4-5.5l2 1.5h6.8l2-1.5v9L3 7h-6l-2.4-3.5z',
    turret: 'M-4-1.8h8v3L2 4.6h-4L-4 1.2z',
    gun: [1.5, 9],
    twinGuns: true,
  },
  armour: {
    colour: '#0fa396',
    track: [7.8, 3.4, 7.6],
    hull: 'M-5.4-6.6H5.4V7H-5.4z',
    turret: 'M-2.6-3.2h5.2l1.2 1.2v6h-7.6v-6z',
    gun: [2.8, 8.4],
    plates: 4,
  },
  hare: {
    track: [7, 2.6, 7],
    wheels: 2,
    hull: 'M-3.6-8L-1.6-3.4h3.2L3.6-8 5-2 3.6 6.6h-7.2L-5-2z',
    turret: 'M0-2.2q3 2 2.4 6.2h-4.8Q-3-.2 0-2.2z',
    gun: [1.3, 8],
  },
  tortoise: {
    track: [7.8, 3.6, 6],
    hull: 'M0-6.4a6.9 6.9 0 1 0 .01 0z',
    turret: 'M-2-2.6h4L4 .9 2 4.4h-4L-4 .9z',
    gun: [2.8, 8.2],
  },
  skimmer: {
    track: [4, 2, 5],
    hull: 'M0-7q4 .4 5.4 5L8 7 3 5.2 0 7l-3-1.8L-8 7l2.6-9Q-4-6.6 0-7z',
    turret: 'M0-1.8a2.8 2.8 0 1 0 .01 0z',
    gun: [1.6, 8.8],
  },
  lancer: {
    track: [6.6, 2.6, 7.4],
    hull: 'M-4.4-1.4L0-5l4.4 3.6v8.8h-8.8z',
    turret: 'M-1.6-1.6h3.2L3.4 2v4.4h-6.8V2z',
    gun: [2, 10.4],
  },
  rhino: {
    track: [7.8, 3.6, 6],
    hull: 'M-7.6-7.2L-3-5.4h6l4.6-1.8L5.6-1.6V5L3.4 7.2h-6.8L-5.6 5v-6.6z',
    turret: 'M0-10.6Q2.6-6 3.4 1.4 3 4.4 0 4.4t-3.4-3Q-2.6-6 0-10.6z',
    gun: [0, 0],
    gunTurns: [],
  },
  snail: {
    track: [6.4, 2.6, 7.6],
    hull: 'M-4.4-9L-2-6.2h4L4.4-9 4-4v9L0 8.6-4 5v-9z',
    turret: 'M-6-3.4h2.6v1.6h2.1v-1.6h2.6v1.6h2.1v-1.6H6V4.4Q6 6.4 4 6.4h-8q-2 0-2-2z',
    gun: [1.6, 8.8],
  },
  scorpion: {
    track: [6.4, 2.4, 4.6],
    wheels: 2,
    hull: 'M-3-3.4L-2.4-8.6-4.4-6.2-6.6-8.8Q-8.4-4-4.4-1.6L-2.6 6h5.2l1.8-7.6Q8.4-4 6.6-8.8L4.4-6.2 2.4-8.6 3-3.4z',
    turret: 'M0-2.6q3.2 1 2.8 3.6L1.8 5h-3.6l-1-4Q-3.2-1.6 0-2.6z',
    gun: [2.4, 10.4],
    gunTurns: [2],
  },
  crab: {
    track: [6, 2.4, 7],
    hull: 'M-2-4.2L-1.2-8.4Q-6.4-8-5.4-3.6-8 0-6 4 0 7.6 6 4 8 0 5.4-3.6 6.4-8 1.2-8.4L2-4.2z',
    turret: 'M-4.2-1.2Q0-4 4.2-1.2v3.6Q0 5.2-4.2 2.4z',
    gun: [1.5, 10],
    twinGuns: true,
    gunTurns: [1, 3],
  },
  beaver: {
    track: [7.2, 2.8, 5],
    hull: 'M-3-6.4h6Q5.4-5 5.2 0 5 3.4 2 4.4 6 5 6 7.4T3 9.8h-6q-3 0-3-2.4t4-3Q-5 3.4-5.2 0-5.4-5-3-6.4z',
    turret: 'M-3.4-2.4h6.8v5.6h-6.8z',
    gun: [2.4, 8.6],
  },
  hornet: {
    track: [4.4, 2, 6],
    hull: 'M0-6.4Q2.6-6 2.6-3.4 8-7.6 8.8-3.6 9-.6 3.4.6 5 5 0 9.4-5 5-3.4.6-9-.6-8.8-3.6-8-7.6-2.6-3.4-2.6-6 0-6.4z',
    turret: 'M-1.6-1.8h3.2L3.2 1 1.6 3.8h-3.2L-3.2 1z',
    gun: [1.1, 9],
  },
  magpie: {
    track: [6.8, 2.6, 5.4],
    wheels: 3,
    hull: 'M0-7.4L3.4-4 5.4 1 2.4 4 5 9.6 0 7.4-5 9.6-2.4 4-5.4 1-3.4-4z',
    turret: 'M-4-2.4h8L2.2 4h-4.4z',
    gun: [3, 9],
  },
  raider: {
    track: [7.4, 3, 5.6],
    hull: 'M0-7.4l5 3.4v7l1 3.6H-6l1-3.6v-7z',
    turret: 'M-1.8-3h3.6l1.8 3.6-1.2 3.6h-4.8L-3.6.6z',
    gun: [1.7, 9],
  },
  scout: {
    track: [7, 2.8, 6.6],
    wheels: 2,
    hull: 'M0-7.5q3 1 4 6l.8 8L0 5.2l-4.8 1.3.8-8q1-5 4-6z',
    turret: 'M0-1.8a2.5 2.5 0 1 0 .01 0z',
    gun: [1.3, 8.5],
  },
  ranger: {
    track: [7.4, 3, 7],
    hull: TAPERED_HULL,
    turret: 'M-2-3h4l1.5 2v5.4h-7V-1z',
    gun: [1.7, 9],
  },
  bulwark: {
    track: [7.8, 3.6, 7.4],
    hull: 'M-6.4-5H6.4v8L5 6.8H-5L-6.4 3z',
    turret: HEAVY_TURRET,
    gun: [2.8, 8],
  },
} satisfies Partial<Record<TankKind, Model>>;

/** The player's tank by its stars: a longer gun, then two guns on a bigger hull, then plated all round. */
export const STARRED: Partial<Model>[] = [
  {},
  { track: [7.4, 3.2, 7], gun: [2.1, 9.4] },
  {
    track: [7.8, 3.4, 7.4],
    hull: TAPERED_HULL,
    turret: HEAVY_TURRET,
    gun: [1.7, 9.4],
    twinGuns: true,
  },
  {
    track: [7.8, 3.4, 7.6],
    hull: MODELS.armour.hull,
    turret: HEAVY_TURRET,
    gun: [2.2, 9.6],
    twinGuns: true,
    plates: 4,
  },
];
