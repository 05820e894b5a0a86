import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, ANYWHERE, type Upgrade } from '../schema.ts';

export const BASE_UPGRADES = {
  sentry: {
    group: 'base',
    rarity: 'common',
    tags: ['base'],
    most: 3,
    devices: [{ on: 'base', does: 'zap', cooldown: [180, 90, 60], reach: [8 * CELL, 9 * CELL, 10 * CELL], share: 50 }],
  },
  mason: {
    group: 'base',
    rarity: 'common',
    tags: ['base', 'armour'],
    most: 2,
    devices: [
      { on: 'base', does: 'mend', cooldown: [6 * SECOND, 3 * SECOND] },
      { on: 'after mend', does: 'armour', to: 'self', amount: [1, 2] },
    ],
  },
  shock: {
    group: 'base',
    rarity: 'common',
    tags: ['base', 'frost'],
    most: 2,
    devices: [
      {
        on: 'base',
        does: 'freeze',
        cooldown: [6 * SECOND, 5 * SECOND],
        reach: [7 * CELL, 9 * CELL],
        count: ALL,
        ticks: 3 * SECOND,
      },
    ],
  },
  bunker: {
    group: 'base',
    rarity: 'common',
    tags: ['base', 'armour'],
    most: 2,
    figures: { baseHits: [2, 4] },
    devices: [{ on: 'fatal', does: 'rescue', amount: 2 }],
  },
  steel: {
    group: 'base',
    rarity: 'common',
    tags: ['base', 'armour'],
    most: 2,
    devices: [
      { on: 'alarm', does: 'fortify', cooldown: 40 * SECOND, ticks: [12 * SECOND, 24 * SECOND] },
      { on: 'after fortify', does: 'shield', to: 'self', ticks: [6 * SECOND, 12 * SECOND] },
    ],
  },
  howitzer: {
    group: 'base',
    rarity: 'rare',
    tags: ['base', 'fire'],
    most: 2,
    locked: true,
    devices: [
      {
        on: 'base',
        does: 'shell',
        cooldown: [8 * SECOND, 4 * SECOND],
        reach: ANYWHERE,
        radius: 20 * PIXEL,
        ticks: 28,
        share: 50,
      },
    ],
  },
  lure: { group: 'base', rarity: 'rare', tags: ['base'], most: 1, locked: true, figures: { lures: 1, hits: 1 } },
} satisfies Record<string, Upgrade>;
