import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, ANYWHERE, type Combination } from '../schema.ts';
import type { COMBINATIONS_OF_3 } from './edition-3.ts';
import type { UpgradeName } from './upgrades.ts';

export const LATEST_COMBINATIONS = {
  railgun: { of: ['heavy', 'pierce'], figures: { shotSpeed: 48, pierces: ALL, drills: 1 } },
  shatter: { of: ['frost', 'blast'], modifiers: [{ of: 'dealt', when: ['otherStunned'], add: 999 }] },
  crossfire: { of: ['rear', 'sides'], figures: { front: 1, rear: 1, sides: 1 } },
  juggernaut: {
    of: ['ram', 'plating'],
    devices: [
      { on: 'after ram', does: 'blast', cooldown: 20, radius: 3 * CELL },
      { on: 'previous', does: 'shield', to: 'self', ticks: SECOND },
    ],
  },
  storm: {
    of: ['drone', 'chain'],
    devices: [{ on: 'tank', does: 'zap', cooldown: 5 * SECOND, reach: 11 * CELL, count: 3 }],
  },
  blizzard: {
    of: ['shock', 'frost'],
    devices: [{ on: 'base', does: 'freeze', cooldown: 12 * SECOND, reach: ANYWHERE, count: ALL, ticks: 2 * SECOND }],
  },
  citadel: { of: ['mason', 'bunker'], devices: [{ on: 'base', does: 'heal', cooldown: 12 * SECOND }] },
  barrage: {
    of: ['sentry', 'airStrike'],
    devices: [
      { on: 'base', does: 'shell', cooldown: 8 * SECOND, reach: ANYWHERE, count: 3, radius: 20 * PIXEL, ticks: 28 },
    ],
  },
} satisfies Record<string, Combination<UpgradeName>>;

export type CombinationName = keyof typeof LATEST_COMBINATIONS | keyof typeof COMBINATIONS_OF_3;
