import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, ANYWHERE, type Combination, type Part } from '../schema.ts';
import type { UpgradeName } from './upgrades.ts';

/** An upgrade at its third level evolves beside the right partner, at any level. */
const evolved = (upgrade: UpgradeName, partner: UpgradeName, part: Part): Combination<UpgradeName> => ({
  of: [upgrade, upgrade, upgrade, partner],
  secret: true,
  ...part,
});

export const EVOLUTIONS = {
  railgun: evolved('pierce', 'heavy', { figures: { shotSpeed: 40, pierces: ALL, drills: 1 } }),
  shatter: evolved('frost', 'blast', { modifiers: [{ of: 'dealt', when: ['otherCold'], add: 9 }] }),
  crossfire: evolved('sides', 'rear', { figures: { front: 1, rear: 1, sides: 1, pierces: 1 } }),
  juggernaut: evolved('ram', 'plating', {
    devices: [
      { on: 'after ram', does: 'blast', cooldown: 1.5 * SECOND, radius: 4 * CELL, hits: 3 },
      { on: 'previous', does: 'shield', to: 'self', ticks: SECOND },
    ],
  }),
  storm: evolved('drone', 'chain', {
    devices: [{ on: 'tank', when: ['moving'], does: 'zap', cooldown: 4 * SECOND, reach: 9 * CELL, count: 4, hits: 2 }],
  }),
  blizzard: evolved('shock', 'frost', {
    devices: [
      {
        on: 'coldKill',
        does: 'freeze',
        at: 'base',
        cooldown: 8 * SECOND,
        reach: ANYWHERE,
        count: ALL,
        ticks: 3 * SECOND,
      },
    ],
  }),
  citadel: evolved('mason', 'bunker', { devices: [{ on: 'kill', does: 'heal', at: 'base', every: 10 }] }),
  barrage: evolved('sentry', 'airStrike', {
    devices: [
      {
        on: 'dash',
        does: 'shell',
        at: 'base',
        cooldown: 4 * SECOND,
        reach: ANYWHERE,
        count: 4,
        radius: 2.5 * CELL,
        hits: 2,
        ticks: 28,
      },
    ],
  }),
  plasma: evolved('chain', 'incendiary', {
    devices: [
      { on: 'after zap', does: 'burn', to: 'reached', count: ALL, ticks: 2 * SECOND },
      { on: 'burnKill', does: 'zap', cooldown: SECOND / 2, reach: 5 * CELL },
    ],
  }),
  meteor: evolved('napalm', 'afterburner', {
    devices: [
      { on: 'dashEnd', does: 'burn', reach: 5 * CELL, count: ALL, ticks: 3 * SECOND },
      { on: 'burnKill', does: 'recharge', ticks: 2.5 * SECOND },
    ],
  }),
  pinball: evolved('rebound', 'carom', {
    figures: { bounces: 2 },
    devices: [{ on: 'bounce', does: 'blast', cooldown: 15, radius: 3 * CELL }],
  }),
  jackpot: evolved('salvage', 'junkGun', {
    devices: [
      { on: 'scrap', does: 'harm', every: 7, delay: 7, reach: 10 * CELL, count: 7, hits: 3 },
      { on: 'previous', does: 'loot', amount: 3 },
    ],
  }),
};
