import { CELL, PIXEL } from '../../units.ts';
import { ALL, ANYWHERE, type Upgrade } from '../schema.ts';

export const SUPPORT_UPGRADES = {
  drone: {
    group: 'support',
    rarity: 'common',
    tags: ['storm', 'swarm'],
    most: 3,
    devices: [{ on: 'tank', does: 'zap', cooldown: [300, 150, 100], reach: 6 * CELL, share: 50 }],
  },
  airStrike: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['fire'],
    most: 2,
    devices: [{ on: 'kill', does: 'shell', every: [8, 5], reach: ANYWHERE, count: ALL, radius: 20 * PIXEL, ticks: 28 }],
  },
  flak: {
    group: 'support',
    rarity: 'common',
    tags: ['armour'],
    most: 2,
    devices: [{ on: 'tank', does: 'intercept', cooldown: [150, 75], reach: 5 * CELL }],
  },
  supplies: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['base'],
    most: 2,
    devices: [{ on: 'kill', does: 'supply', every: [9, 6] }],
  },
  saws: {
    group: 'support',
    rarity: 'rare',
    tags: ['ram'],
    most: 3,
    locked: true,
    devices: [{ on: 'tank', does: 'zap', cooldown: [36, 18, 12], reach: 28 * PIXEL, share: 50 }],
  },
} satisfies Record<string, Upgrade>;
