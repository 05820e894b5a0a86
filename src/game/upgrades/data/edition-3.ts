import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, ANYWHERE, type Combination, type Upgrade } from '../schema.ts';

/** All that editions 1 to 3 have, in their order. */
export const ROSTER_OF_3 = `twin rear sides rapid pierce drill rebound blast frost chain heavy seeker shrapnel gatling
  plating ram hover mines shield magnet turbo mirror revenge sentry mason shock bunker steel howitzer lure
  drone airStrike flak supplies saws railgun shatter crossfire juggernaut storm blizzard citadel barrage`.split(/\s+/);

/** The entries that edition 4 changed or withdrew, as they were before. */
export const UPGRADES_OF_3 = {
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

  plating: { group: 'hull', rarity: 'common', tags: ['ram'], most: 2, figures: { hits: [1, 2] } },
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
    tags: ['ram'],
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
    tags: ['base'],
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
    tags: ['base'],
    most: 2,
    figures: { baseHits: [2, 4] },
    devices: [{ on: 'fatal', does: 'rescue', amount: 2 }],
  },
  steel: {
    group: 'base',
    rarity: 'common',
    tags: ['base'],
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
    tags: ['ram'],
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
export const COMBINATIONS_OF_3 = {
  railgun: { of: ['heavy', 'pierce'], figures: { shotSpeed: 48, pierces: ALL, drills: 1 } },
  shatter: { of: ['frost', 'blast'], modifiers: [{ of: 'dealt', when: ['otherStunned'], add: 999 }] },
  crossfire: { of: ['rear', 'sides'], figures: { front: 1, rear: 1, sides: 1 } },
  juggernaut: {
    of: ['ram', 'plating'],
    devices: [
      { on: 'after ram', does: 'blast', cooldown: 20, radius: 3 * CELL },
      { on: 'previous', does: 'shield', to: 'self', ticks: SECOND },
    ],
  },
  storm: {
    of: ['drone', 'chain'],
    devices: [{ on: 'tank', does: 'zap', cooldown: 5 * SECOND, reach: 11 * CELL, count: 3 }],
  },
  blizzard: {
    of: ['shock', 'frost'],
    devices: [{ on: 'base', does: 'freeze', cooldown: 12 * SECOND, reach: ANYWHERE, count: ALL, ticks: 2 * SECOND }],
  },
  citadel: { of: ['mason', 'bunker'], devices: [{ on: 'base', does: 'heal', cooldown: 12 * SECOND }] },
  barrage: {
    of: ['sentry', 'airStrike'],
    devices: [
      { on: 'base', does: 'shell', cooldown: 8 * SECOND, reach: ANYWHERE, count: 3, radius: 20 * PIXEL, ticks: 28 },
    ],
  },
} satisfies Record<string, Combination<keyof typeof UPGRADES_OF_3>>;
