import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import type { Upgrade } from '../schema.ts';
import { cells, seconds } from './measures.ts';

/** Scrap is ammunition and armour as well as money, so it pays to drive into the wrecks. */
export const SCRAP_UPGRADES = {
  magnet: {
    group: 'hull',
    rarity: 'uncommon',
    tags: ['scrap'],
    most: 3,
    figures: { scrapReach: cells(2, 4, 6) },
    devices: [{ on: 'tank', does: 'pull', amount: 2 * PIXEL }],
  },
  salvage: {
    group: 'support',
    rarity: 'common',
    tags: ['scrap'],
    most: 4,
    devices: [{ on: 'kill', does: 'loot', every: [5, 4, 3, 2], delay: [5, 4, 3, 2], amount: 1 }],
  },
  junkGun: {
    group: 'gun',
    rarity: 'common',
    tags: ['scrap', 'swarm'],
    most: 4,
    devices: [{ on: 'scrap', does: 'shoot', at: 'tank', cooldown: 10, reach: 10 * CELL, count: [1, 2, 3, 4] }],
  },
  patchwork: {
    group: 'hull',
    rarity: 'uncommon',
    tags: ['scrap'],
    most: 3,
    devices: [{ on: 'scrap', does: 'armour', to: 'self', every: [14, 11, 8], delay: [14, 11, 8], amount: 1 }],
  },
  supplies: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['scrap', 'base'],
    most: 3,
    devices: [{ on: 'scrap', does: 'supply', every: [20, 16, 12], delay: 3 }],
  },
  refuel: {
    group: 'hull',
    rarity: 'common',
    tags: ['scrap', 'ram'],
    most: 3,
    locked: true,
    devices: [{ on: 'scrap', does: 'recharge', ticks: seconds(1, 1.5, 2.5) }],
  },
  goldShell: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['scrap'],
    most: 3,
    locked: true,
    devices: [{ on: 'hit', does: 'blast', cooldown: 45, cost: 1, radius: cells(3.5, 4, 4.5), hits: [2, 3, 4] }],
  },
  insurance: {
    group: 'hull',
    rarity: 'rare',
    tags: ['scrap'],
    most: 3,
    locked: true,
    devices: [{ on: 'fatal', does: 'absorb', cooldown: 10 * SECOND, cost: [25, 18, 12] }],
  },
} satisfies Record<string, Upgrade>;
