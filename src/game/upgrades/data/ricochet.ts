import { CELL } from '../../units.ts';
import { ALL, type Upgrade } from '../schema.ts';
import { cells, seconds } from './measures.ts';

/** Shots that go on, or go round. Walls stop being in the way. */
export const RICOCHET_UPGRADES = {
  pierce: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['ricochet'],
    most: 3,
    figures: { pierces: [1, 2, 3], shotSpeed: [4, 8, 12] },
  },
  rebound: { group: 'gun', rarity: 'common', tags: ['ricochet'], most: 4, figures: { bounces: [1, 2, 3, 4] } },
  carom: {
    group: 'gun',
    rarity: 'common',
    tags: ['ricochet'],
    most: 3,
    devices: [{ on: 'hit', does: 'shoot', cooldown: seconds(1.2, 0.8, 0.5), reach: cells(6, 7, 8) }],
  },
  seeker: {
    group: 'gun',
    rarity: 'rare',
    tags: ['ricochet'],
    most: 3,
    locked: true,
    figures: { seeks: [1, 2, 3], pierces: [0, 1, 2] },
  },
  shrapnel: {
    group: 'gun',
    rarity: 'rare',
    tags: ['ricochet', 'swarm'],
    most: 3,
    locked: true,
    devices: [{ on: 'kill', does: 'scatter', cooldown: seconds(2, 1.2, 0.6) }],
  },
  mirror: {
    group: 'hull',
    rarity: 'rare',
    tags: ['ricochet'],
    most: 3,
    locked: true,
    figures: { reflects: 1 },
    devices: [{ on: 'reflect', does: 'shoot', at: 'tank', reach: 10 * CELL, count: [1, 2, 3] }],
  },
  bankShot: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['ricochet'],
    most: 3,
    locked: true,
    needs: 'bounce',
    figures: { turnPower: [1, 2, 3] },
  },
  flint: {
    group: 'gun',
    rarity: 'uncommon',
    tags: ['ricochet', 'fire'],
    most: 3,
    locked: true,
    needs: 'bounce',
    devices: [{ on: 'bounce', does: 'burn', cooldown: 20, reach: cells(3, 4, 5), count: ALL, ticks: seconds(1, 2, 3) }],
  },
} satisfies Record<string, Upgrade>;
