import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import type { Upgrade } from '../schema.ts';

/** More shots, in more directions. Whatever a shot sets off, they set off more often. */
export const SWARM_UPGRADES = {
  twin: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['swarm'],
    most: 3,
    figures: { front: [1, 2, 3], reload: [4, 8, 12] },
  },
  rear: { group: 'gun', rarity: 'common', tags: ['swarm'], most: 3, figures: { rear: [1, 2, 3] } },
  sides: { group: 'gun', rarity: 'uncommon', tags: ['swarm'], most: 3, figures: { sides: [1, 2, 3] } },
  rapid: {
    group: 'gun',
    rarity: 'common',
    tags: ['swarm'],
    most: 4,
    figures: { bullets: [1, 2, 3, 4], reload: [0, -1, -2, -3] },
  },
  gatling: {
    group: 'gun',
    rarity: 'rare',
    tags: ['swarm'],
    most: 3,
    locked: true,
    figures: { bullets: 6, reload: [-2, -4, -5], drag: [1, 1, 0] },
  },
  salvo: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['swarm'],
    most: 3,
    locked: true,
    devices: [{ on: 'dashEnd', does: 'shoot', cooldown: SECOND, reach: 10 * CELL, count: [2, 3, 4] }],
  },
} satisfies Record<string, Upgrade>;
