import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, type Combination, type Part, type Tag } from '../schema.ts';

export const SET_SIZES = [2, 4] as const;
export type SetBonusName = `${Tag}${(typeof SET_SIZES)[number]}`;

const set = (tag: Tag, size: number, part: Part): Combination<never> => ({ of: [], tags: { [tag]: size }, ...part });

/** The first of a tag works with any two of its upgrades, and the second builds on the first. */
export const SET_BONUSES: Record<SetBonusName, Combination<never>> = {
  fire2: set('fire', 2, { devices: [{ on: 'kill', does: 'burn', reach: 4 * CELL, count: ALL, ticks: 2 * SECOND }] }),
  fire4: set('fire', 4, { devices: [{ on: 'burnKill', does: 'blast', radius: 3.5 * CELL, hits: 3 }] }),
  frost2: set('frost', 2, { modifiers: [{ of: 'dealt', when: ['otherCold'], add: 1 }] }),
  frost4: set('frost', 4, {
    devices: [
      { on: 'coldKill', does: 'freeze', reach: 5 * CELL, count: ALL, ticks: 1.5 * SECOND },
      { on: 'previous', does: 'harm', to: 'reached', hits: 2 },
    ],
  }),
  storm2: set('storm', 2, { devices: [{ on: 'dashEnd', does: 'zap', cooldown: SECOND, reach: 6 * CELL, count: 2 }] }),
  storm4: set('storm', 4, {
    devices: [
      { on: 'after zap', does: 'freeze', to: 'reached', count: ALL, ticks: SECOND / 2 },
      { on: 'after zap', does: 'zap', at: 'reached', cooldown: SECOND, reach: 6 * CELL, count: 3, hits: 2 },
    ],
  }),
  ram2: set('ram', 2, { figures: { dashHits: 1, dashLength: CELL } }),
  ram4: set('ram', 4, {
    devices: [
      { on: 'dashKill', does: 'blast', cooldown: 10, radius: 5 * CELL, hits: 4 },
      { on: 'previous', does: 'shield', to: 'self', ticks: SECOND },
    ],
  }),
  base2: set('base', 2, {
    figures: { baseHits: 1 },
    devices: [{ on: 'alarm', does: 'blast', at: 'base', cooldown: 10 * SECOND, radius: 5 * CELL, hits: 2 }],
  }),
  base4: set('base', 4, {
    devices: [
      {
        on: 'hit',
        does: 'shell',
        at: 'tank',
        cooldown: 1.5 * SECOND,
        reach: 10 * CELL,
        count: 2,
        radius: 2.5 * CELL,
        hits: 4,
        ticks: 28,
      },
      { on: 'kill', does: 'armour', to: 'self', every: 15, delay: 15, amount: 1 },
    ],
  }),
  swarm2: set('swarm', 2, { devices: [{ on: 'kill', does: 'haste', to: 'self', ticks: SECOND }] }),
  swarm4: set('swarm', 4, {
    devices: [{ on: 'fired', does: 'shoot', at: 'tank', every: 4, reach: 9 * CELL, count: 2 }],
  }),
  ricochet2: set('ricochet', 2, { figures: { bounces: 1 } }),
  ricochet4: set('ricochet', 4, {
    figures: { turnPower: 1 },
    devices: [{ on: 'bounce', does: 'shoot', cooldown: SECOND / 2, reach: 8 * CELL }],
  }),
  scrap2: set('scrap', 2, {
    figures: { scrapReach: CELL },
    devices: [{ on: 'scrap', does: 'haste', to: 'self', ticks: 1.5 * SECOND }],
  }),
  scrap4: set('scrap', 4, { devices: [{ on: 'scrap', does: 'blast', cooldown: 15, radius: 4.5 * CELL, hits: 2 }] }),
};
