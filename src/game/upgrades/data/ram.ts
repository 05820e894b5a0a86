import { CELL } from '../../units.ts';
import { ALL, type Upgrade } from '../schema.ts';
import { cells, seconds } from './measures.ts';

/** The tank is the weapon, and the dash is its trigger. */
export const RAM_UPGRADES = {
  ram: {
    group: 'hull',
    rarity: 'uncommon',
    tags: ['ram'],
    most: 3,
    figures: { dashHits: [1, 2, 3] },
    devices: [{ on: 'bump', does: 'ram', cooldown: 15, hits: [2, 3, 4] }],
  },
  plating: { group: 'hull', rarity: 'rare', tags: ['ram'], most: 3, figures: { hits: [1, 2, 3] } },
  turbo: {
    group: 'hull',
    rarity: 'common',
    tags: ['ram', 'swarm'],
    most: 3,
    devices: [{ on: 'dashEnd', does: 'haste', to: 'self', ticks: seconds(1.2, 1.8, 2.4) }],
  },
  afterburner: {
    group: 'hull',
    rarity: 'uncommon',
    tags: ['ram'],
    most: 3,
    figures: { dashCharges: [1, 1, 2], dashLength: cells(0, 1, 2) },
  },
  quake: {
    group: 'hull',
    rarity: 'uncommon',
    tags: ['ram'],
    most: 3,
    locked: true,
    figures: { dashRadius: cells(0.5, 1, 1.5) },
    devices: [{ on: 'dashEnd', does: 'push', reach: cells(5, 6, 7), count: ALL, amount: 3, hits: [1, 2, 2] }],
  },
  saws: {
    group: 'support',
    rarity: 'rare',
    tags: ['ram', 'swarm'],
    most: 4,
    locked: true,
    devices: [
      { on: 'tank', when: ['moving'], does: 'harm', cooldown: seconds(1, 0.6, 0.4, 0.3), reach: 4 * CELL, share: 30 },
    ],
  },
  drill: {
    group: 'gun',
    rarity: 'common',
    tags: ['ram', 'ricochet'],
    most: 3,
    figures: { drills: 1 },
    devices: [{ on: 'brick', does: 'harm', cooldown: seconds(1, 0.7, 0.4), reach: cells(3, 4, 5), share: 30 }],
  },
  heavy: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['ram'],
    most: 3,
    figures: { power: [1, 2, 3], reload: 8 },
    devices: [{ on: 'hit', does: 'push', at: 'tank', to: 'other', amount: 2 }],
  },
} satisfies Record<string, Upgrade>;
