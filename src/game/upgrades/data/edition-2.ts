import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, ANYWHERE, type Upgrade } from '../schema.ts';

/** The upgrades that edition 3 changed, as they were before. */
export const UPGRADES_OF_2 = {
  drill: { group: 'gun', rarity: 'common', tags: ['ram'], most: 1, figures: { drills: 1, shotSpeed: 6 } },
  heavy: { group: 'gun', rarity: 'uncommon', tags: ['fire'], most: 1, figures: { power: 2, reload: 18 } },
  sentry: {
    group: 'base',
    rarity: 'common',
    tags: ['base'],
    most: 3,
    devices: [{ on: 'base', does: 'zap', cooldown: [180, 90, 60], reach: [8 * CELL, 9 * CELL, 10 * CELL] }],
  },
  mason: {
    group: 'base',
    rarity: 'common',
    tags: ['base'],
    most: 2,
    devices: [{ on: 'base', does: 'mend', cooldown: [6 * SECOND, 3 * SECOND] }],
  },
  bunker: { group: 'base', rarity: 'common', tags: ['base'], most: 2, figures: { baseHits: [2, 4] } },
  steel: {
    group: 'base',
    rarity: 'common',
    tags: ['base'],
    most: 2,
    devices: [{ on: 'alarm', does: 'fortify', cooldown: 40 * SECOND, ticks: [12 * SECOND, 24 * SECOND] }],
  },
  howitzer: {
    group: 'base',
    rarity: 'rare',
    tags: ['base', 'fire'],
    most: 2,
    locked: true,
    devices: [
      { on: 'base', does: 'shell', cooldown: [8 * SECOND, 4 * SECOND], reach: ANYWHERE, radius: 20 * PIXEL, ticks: 28 },
    ],
  },
  drone: {
    group: 'support',
    rarity: 'common',
    tags: ['storm', 'swarm'],
    most: 3,
    devices: [{ on: 'tank', does: 'zap', cooldown: [300, 150, 100], reach: 6 * CELL }],
  },
  airStrike: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['fire'],
    most: 2,
    devices: [
      {
        on: 'kill',
        does: 'shell',
        every: [8, 5],
        delay: [8, 5],
        reach: ANYWHERE,
        count: ALL,
        radius: 20 * PIXEL,
        ticks: 28,
      },
    ],
  },
  supplies: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['base'],
    most: 2,
    devices: [{ on: 'kill', does: 'supply', every: [9, 6], delay: [9, 6] }],
  },
  saws: {
    group: 'support',
    rarity: 'rare',
    tags: ['ram'],
    most: 3,
    locked: true,
    devices: [{ on: 'tank', does: 'zap', cooldown: [36, 18, 12], reach: 28 * PIXEL }],
  },
} satisfies Record<string, Upgrade>;
