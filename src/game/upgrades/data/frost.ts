import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, type Upgrade } from '../schema.ts';
import { cells, seconds } from './measures.ts';

/** Frost slows and stops. It buys time, and other cards turn the cold into damage. */
export const FROST_UPGRADES = {
  frost: {
    group: 'gun',
    rarity: 'common',
    tags: ['frost'],
    most: 4,
    actsFirst: true,
    devices: [{ on: 'impact', does: 'chill', reach: cells(3, 4, 5, 6), count: ALL, ticks: seconds(3, 4, 5, 6) }],
  },
  coldSnap: {
    group: 'hull',
    rarity: 'common',
    tags: ['frost', 'ram'],
    most: 3,
    devices: [{ on: 'dashEnd', does: 'freeze', reach: cells(4, 5, 6), count: ALL, ticks: seconds(1.2, 1.6, 2) }],
  },
  hover: {
    group: 'hull',
    rarity: 'uncommon',
    tags: ['frost'],
    most: 3,
    figures: { hovers: 1 },
    devices: [
      {
        on: 'tank',
        when: ['moving'],
        does: 'chill',
        cooldown: 20,
        reach: cells(4, 5.5, 7),
        count: ALL,
        ticks: 3 * SECOND,
      },
    ],
  },
  blackIce: {
    group: 'support',
    rarity: 'common',
    tags: ['frost'],
    most: 3,
    devices: [
      { on: 'kill', does: 'place', ticks: seconds(5, 7, 9) },
      { on: 'zone', pulse: 20, does: 'chill', reach: cells(2.5, 3, 3.5), count: ALL, ticks: 3 * SECOND },
    ],
  },
  icicles: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['frost', 'ricochet'],
    most: 3,
    needs: 'cold',
    devices: [{ on: 'coldKill', does: 'shoot', cooldown: 20, reach: 9 * CELL, count: [2, 3, 4] }],
  },
  shield: {
    group: 'hull',
    rarity: 'rare',
    tags: ['frost'],
    most: 3,
    devices: [
      { on: 'struck', does: 'absorb', cooldown: seconds(35, 25, 18) },
      { on: 'hurt', does: 'freeze', reach: 6 * CELL, count: ALL, ticks: 2 * SECOND },
    ],
  },
  hail: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['frost', 'storm'],
    most: 3,
    locked: true,
    needs: 'cold',
    devices: [
      { on: 'fired', does: 'harm', to: 'cold', cooldown: seconds(2.5, 2, 1.5), reach: 10 * CELL, count: [2, 3, 4] },
    ],
  },
} satisfies Record<string, Upgrade>;
