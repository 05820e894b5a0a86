import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, ANYWHERE, type Upgrade } from '../schema.ts';
import { cells, seconds } from './measures.ts';

/** The base fights too. What it does far from home, it does in answer to the tank. */
export const BASE_UPGRADES = {
  sentry: {
    group: 'base',
    rarity: 'common',
    tags: ['base'],
    most: 4,
    devices: [{ on: 'base', does: 'zap', cooldown: seconds(3, 2, 1.5, 1), reach: cells(7, 8, 9, 10), share: 50 }],
  },
  mason: {
    group: 'base',
    rarity: 'common',
    tags: ['base'],
    most: 3,
    devices: [
      { on: 'alarm', does: 'fortify', cooldown: seconds(30, 24, 18), ticks: seconds(8, 10, 12) },
      { on: 'previous', does: 'armour', to: 'self', amount: 1 },
    ],
  },
  shock: {
    group: 'base',
    rarity: 'common',
    tags: ['base', 'frost'],
    most: 3,
    devices: [
      {
        on: 'base',
        does: 'freeze',
        cooldown: seconds(7, 6, 5),
        reach: cells(8, 10, 12),
        count: ALL,
        ticks: 2.5 * SECOND,
      },
    ],
  },
  bunker: {
    group: 'base',
    rarity: 'uncommon',
    tags: ['base'],
    most: 3,
    figures: { baseHits: [2, 4, 6] },
    devices: [{ on: 'fatal', does: 'rescue', amount: 2 }],
  },
  pillbox: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['base'],
    most: 4,
    devices: [
      { on: 'kill', does: 'place', every: [6, 5, 4, 4], delay: 2, ticks: seconds(6, 7, 8, 10) },
      { on: 'zone', pulse: SECOND, does: 'shoot', reach: 7 * CELL },
      { on: 'zone', pulse: 10, does: 'intercept', reach: 4 * CELL },
    ],
  },
  howitzer: {
    group: 'base',
    rarity: 'rare',
    tags: ['base', 'fire'],
    most: 3,
    locked: true,
    devices: [
      {
        on: 'hit',
        does: 'shell',
        at: 'base',
        cooldown: seconds(5, 3.5, 2.5),
        reach: ANYWHERE,
        radius: 2.5 * CELL,
        hits: 2,
        ticks: 28,
      },
    ],
  },
  lure: {
    group: 'base',
    rarity: 'uncommon',
    tags: ['base'],
    most: 3,
    locked: true,
    figures: { lures: 1 },
    devices: [
      { on: 'tank', does: 'taunt', reach: cells(8, 11, 14), count: ALL },
      { on: 'previous', does: 'shield', to: 'self', ticks: seconds(1.5, 2, 2.5) },
    ],
  },
  sandbags: {
    group: 'hull',
    rarity: 'common',
    tags: ['base', 'ram'],
    most: 3,
    locked: true,
    devices: [
      { on: 'dashEnd', does: 'wall' },
      { on: 'brick', does: 'armour', to: 'self', every: [40, 30, 20], delay: [40, 30, 20], amount: 1 },
    ],
  },
  pitStop: {
    group: 'base',
    rarity: 'uncommon',
    tags: ['base', 'scrap'],
    most: 3,
    locked: true,
    devices: [
      { on: 'tank', when: ['nearBase'], does: 'armour', to: 'self', cooldown: seconds(25, 18, 12) },
      { on: 'previous', does: 'haste', to: 'self', ticks: 4 * SECOND },
    ],
  },
} satisfies Record<string, Upgrade>;
