import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, type Upgrade } from '../schema.ts';
import { cells, seconds } from './measures.ts';

/** Lightning needs no line of fire, but it is short: it pays to fight up close and keep moving. */
export const STORM_UPGRADES = {
  chain: {
    group: 'gun',
    rarity: 'common',
    tags: ['storm'],
    most: 4,
    devices: [{ on: 'hit', does: 'zap', cooldown: 36, reach: 6 * CELL, count: [1, 2, 3, 4], share: 30 }],
  },
  drone: {
    group: 'support',
    rarity: 'common',
    tags: ['storm', 'swarm'],
    most: 4,
    devices: [
      { on: 'tank', when: ['moving'], does: 'zap', cooldown: seconds(2, 1.4, 1, 0.7), reach: 6 * CELL, share: 30 },
    ],
  },
  coil: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['storm'],
    most: 3,
    devices: [
      { on: 'dash', does: 'place', cooldown: 2 * SECOND, ticks: seconds(3, 4, 5) },
      { on: 'zone', pulse: seconds(1, 0.8, 0.6), does: 'zap', reach: 5 * CELL, share: 30 },
    ],
  },
  arcLance: {
    group: 'gun',
    rarity: 'rare',
    tags: ['storm'],
    most: 3,
    devices: [
      {
        on: 'fired',
        does: 'zap',
        to: 'ahead',
        cooldown: seconds(3, 2, 1.5),
        reach: 12 * CELL,
        radius: 1.5 * CELL,
        count: ALL,
        hits: 2,
      },
    ],
  },
  flak: {
    group: 'support',
    rarity: 'common',
    tags: ['storm'],
    most: 3,
    devices: [
      { on: 'tank', does: 'intercept', cooldown: seconds(6, 4, 2.5), reach: 4 * CELL },
      { on: 'previous', does: 'zap', reach: 6 * CELL, share: 30 },
    ],
  },
  tether: {
    group: 'base',
    rarity: 'rare',
    tags: ['storm', 'base'],
    most: 3,
    locked: true,
    devices: [
      {
        on: 'tank',
        when: ['moving'],
        does: 'zap',
        to: 'between',
        cooldown: seconds(2, 1.4, 1),
        radius: CELL,
        count: 2,
        share: 30,
      },
    ],
  },
  vortex: {
    group: 'support',
    rarity: 'uncommon',
    tags: ['storm', 'frost'],
    most: 3,
    locked: true,
    actsFirst: true,
    devices: [
      { on: 'kill', does: 'push', cooldown: SECOND, reach: cells(5, 6, 7), count: ALL, amount: [-2, -3, -4] },
      { on: 'previous', does: 'freeze', to: 'reached', count: ALL, ticks: seconds(0.5, 0.8, 1) },
    ],
  },
} satisfies Record<string, Upgrade>;
