import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, type Upgrade } from '../schema.ts';

export const HULL_UPGRADES = {
  plating: { group: 'hull', rarity: 'common', tags: ['armour'], most: 2, figures: { hits: [1, 2] } },
  ram: {
    group: 'hull',
    rarity: 'uncommon',
    tags: ['ram'],
    most: 1,
    devices: [{ on: 'bump', does: 'ram', cooldown: 8, hits: 4 }],
  },
  hover: {
    group: 'hull',
    rarity: 'uncommon',
    tags: ['storm'],
    most: 1,
    figures: { hovers: 1, speed: 1 },
    devices: [{ on: 'tank', does: 'freeze', cooldown: 2 * SECOND, reach: 4 * CELL, count: ALL, ticks: SECOND }],
  },
  mines: {
    group: 'hull',
    rarity: 'common',
    tags: ['fire'],
    most: 2,
    devices: [
      { on: 'tank', when: ['moving'], does: 'mine', cooldown: [180, 90], radius: 22 * PIXEL, ticks: 20 * SECOND },
    ],
  },
  shield: {
    group: 'hull',
    rarity: 'uncommon',
    tags: ['armour'],
    most: 2,
    devices: [{ on: 'struck', does: 'absorb', cooldown: [30 * SECOND, 15 * SECOND] }],
  },
  magnet: {
    group: 'hull',
    rarity: 'common',
    tags: ['storm'],
    most: 1,
    devices: [{ on: 'tank', does: 'pull', amount: 2 * PIXEL }],
  },
  turbo: { group: 'hull', rarity: 'common', tags: ['ram'], most: 2, figures: { speed: [1, 2], shotSpeed: [6, 12] } },
  mirror: { group: 'hull', rarity: 'rare', tags: ['ricochet'], most: 1, locked: true, figures: { reflects: 1 } },
  revenge: {
    group: 'hull',
    rarity: 'rare',
    tags: ['fire'],
    most: 2,
    locked: true,
    devices: [{ on: 'hurt', does: 'blast', cooldown: 1, radius: [8 * CELL, 11 * CELL], hits: 9 }],
  },
} satisfies Record<string, Upgrade>;
