import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, type Upgrade } from '../schema.ts';

export const GUN_UPGRADES = {
  twin: { group: 'gun', rarity: 'common', tags: ['swarm'], most: 2, figures: { front: [1, 2] } },
  rear: { group: 'gun', rarity: 'common', tags: ['swarm'], most: 1, figures: { rear: 2 } },
  sides: { group: 'gun', rarity: 'common', tags: ['swarm'], most: 1, figures: { sides: 1 } },
  rapid: {
    group: 'gun',
    rarity: 'common',
    tags: ['swarm'],
    most: 3,
    figures: { bullets: [1, 2, 3], reload: [-1, -2, -3] },
  },
  pierce: { group: 'gun', rarity: 'common', tags: ['ricochet'], most: 2, figures: { pierces: [1, 3] } },
  drill: { group: 'gun', rarity: 'common', tags: ['ram'], most: 1, figures: { drills: 1, shotSpeed: 12 } },
  rebound: { group: 'gun', rarity: 'uncommon', tags: ['ricochet'], most: 2, figures: { bounces: [1, 3] } },
  blast: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['fire'],
    most: 2,
    devices: [{ on: 'impact', does: 'blast', cooldown: 1, radius: [18 * PIXEL, 25 * PIXEL] }],
  },
  frost: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['frost'],
    most: 2,
    // Before the blast that may shatter what it froze.
    actsFirst: true,
    devices: [
      {
        on: 'impact',
        does: 'freeze',
        cooldown: 1,
        reach: [3 * CELL, 4 * CELL],
        count: ALL,
        ticks: [2 * SECOND, 3 * SECOND],
      },
    ],
  },
  chain: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['storm'],
    most: 3,
    devices: [{ on: 'hit', does: 'zap', cooldown: 1, reach: 7 * CELL, count: [1, 2, 3] }],
  },
  heavy: { group: 'gun', rarity: 'uncommon', tags: ['fire'], most: 1, figures: { power: 2, reload: 8 } },
  seeker: { group: 'gun', rarity: 'rare', tags: ['ricochet'], most: 1, locked: true, figures: { seeks: 1 } },
  shrapnel: {
    group: 'gun',
    rarity: 'rare',
    tags: ['ricochet'],
    most: 1,
    locked: true,
    devices: [{ on: 'kill', does: 'scatter', amount: 1 }],
  },
  gatling: {
    group: 'gun',
    rarity: 'rare',
    tags: ['swarm'],
    most: 1,
    locked: true,
    figures: { bullets: 6, reload: -5, drag: 1 },
  },
} satisfies Record<string, Upgrade>;
