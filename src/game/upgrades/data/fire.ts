import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, type Upgrade } from '../schema.ts';
import { cells, seconds } from './measures.ts';

/** Fire kills slowly and spreads, so it pays to gather a crowd and keep away from it. */
export const FIRE_UPGRADES = {
  incendiary: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['fire'],
    most: 4,
    devices: [{ on: 'impact', does: 'burn', reach: cells(2.5, 3, 3.5, 4), count: ALL, ticks: seconds(1, 2, 3, 4) }],
  },
  blast: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['fire'],
    most: 3,
    devices: [{ on: 'impact', does: 'blast', cooldown: seconds(1.5, 1, 0.5), radius: cells(2.5, 3, 3.5), share: 30 }],
  },
  flamer: {
    group: 'gun',
    rarity: 'common',
    tags: ['fire'],
    most: 4,
    devices: [
      {
        on: 'fired',
        does: 'burn',
        to: 'ahead',
        reach: cells(5, 6, 7, 8),
        radius: 2 * CELL,
        count: ALL,
        ticks: seconds(2, 2, 3, 3),
      },
    ],
  },
  napalm: {
    group: 'hull',
    rarity: 'common',
    tags: ['fire', 'ram'],
    most: 3,
    devices: [
      { on: 'tank', when: ['dashing'], does: 'place', ticks: seconds(3, 5, 7) },
      { on: 'zone', pulse: 10, does: 'burn', reach: 2 * CELL, count: ALL, ticks: seconds(2, 3, 4) },
    ],
  },
  mines: {
    group: 'hull',
    rarity: 'common',
    tags: ['fire', 'base'],
    most: 4,
    devices: [
      {
        on: 'tank',
        when: ['moving'],
        does: 'mine',
        cooldown: seconds(4, 3, 2.5, 2),
        radius: 3 * CELL,
        hits: [2, 3, 3, 4],
        ticks: 12 * SECOND,
      },
    ],
  },
  airStrike: {
    group: 'support',
    rarity: 'rare',
    tags: ['fire'],
    most: 3,
    devices: [
      {
        on: 'kill',
        does: 'shell',
        every: [9, 8, 7],
        delay: 3,
        at: 'tank',
        reach: 14 * CELL,
        count: [3, 4, 5],
        radius: 2.5 * CELL,
        hits: 2,
        ticks: 28,
      },
    ],
  },
  revenge: {
    group: 'hull',
    rarity: 'rare',
    tags: ['fire', 'ram'],
    most: 3,
    locked: true,
    devices: [{ on: 'hurt', does: 'blast', cooldown: 1, radius: cells(6, 8, 10), hits: [3, 4, 5] }],
  },
} satisfies Record<string, Upgrade>;
