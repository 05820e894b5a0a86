import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, ANYWHERE, WHOLE_BATTLE, type Upgrade } from '../schema.ts';

const RELIC = { rarity: 'relic', most: 1, tags: [] } as const;
const LOCKED = { ...RELIC, locked: true } as const;

/** Each breaks a rule, takes no slot and has one level. */
export const RELICS = {
  // The gun.
  wormhole: { ...RELIC, group: 'gun', figures: { shotSpeed: 4, drills: 1 }, devices: [{ on: 'miss', does: 'wrap' }] },
  voodoo: { ...RELIC, group: 'gun', devices: [{ on: 'hit', does: 'hex', count: 3, cooldown: 4 * SECOND }] },
  quarry: { ...RELIC, group: 'gun', devices: [{ on: 'brick', does: 'scatter', cooldown: SECOND / 2 }] },
  prism: {
    ...LOCKED,
    group: 'gun',
    figures: { bounces: 1, turnPower: 1 },
    devices: [{ on: 'bounce', does: 'fork' }],
  },
  doubleEdge: {
    ...LOCKED,
    group: 'gun',
    devices: [{ on: 'miss', does: 'backfire', amount: 8 }],
    modifiers: [{ of: 'dealt', percent: 300 }],
  },
  recoil: {
    ...LOCKED,
    group: 'gun',
    figures: { power: 1, pierces: 1 },
    devices: [{ on: 'fired', does: 'recoil', reach: CELL / 2 }],
  },
  mirage: { ...LOCKED, group: 'gun', devices: [{ on: 'fired', does: 'echo' }] },

  // The tank.
  bricklayer: {
    ...RELIC,
    group: 'hull',
    figures: { drills: 1 },
    devices: [{ on: 'tank', when: ['moving'], does: 'wall', cooldown: SECOND }],
  },
  hourglass: {
    ...RELIC,
    group: 'hull',
    figures: { dashRecharge: SECOND },
    devices: [{ on: 'dash', does: 'freeze', reach: ANYWHERE, count: ALL, ticks: 2 * SECOND, cooldown: 5 * SECOND }],
  },
  parry: {
    ...RELIC,
    group: 'hull',
    devices: [
      { on: 'tank', when: ['dashing'], does: 'parry', reach: 5 * CELL },
      { on: 'previous', does: 'recharge', ticks: 2.5 * SECOND },
    ],
  },
  lastStand: {
    ...RELIC,
    group: 'hull',
    devices: [{ on: 'tank', when: ['lastHit'], does: 'haste', to: 'self', ticks: SECOND, cooldown: SECOND / 2 }],
    modifiers: [{ of: 'dealt', when: ['lastHit'], percent: 200 }],
  },
  leech: {
    ...LOCKED,
    group: 'hull',
    devices: [
      { on: 'kill', does: 'armour', to: 'self', every: 4, delay: 4, amount: 2 },
      { on: 'tank', does: 'drain', cooldown: 15 * SECOND, delay: 15 * SECOND },
    ],
  },
  nitro: {
    ...LOCKED,
    group: 'hull',
    figures: { dashHits: 1 },
    devices: [{ on: 'dashEnd', does: 'recharge', ticks: 2.5 * SECOND, cost: 1, cooldown: SECOND / 2 }],
  },

  // The base.
  scapegoat: { ...RELIC, needs: 'base', group: 'base', devices: [{ on: 'fatal', does: 'shift', amount: 2 }] },
  scorchedEarth: {
    ...RELIC,
    group: 'base',
    figures: { baseHits: 1 },
    devices: [
      { on: 'alarm', does: 'harm', reach: ANYWHERE, count: ALL, hits: 3, cooldown: 10 * SECOND },
      { on: 'destroyed', does: 'harm', reach: ANYWHERE, count: ALL, hits: 3 },
    ],
  },
  towRope: {
    ...LOCKED,
    group: 'base',
    needs: 'ownBase',
    figures: { baseHits: 4 },
    devices: [
      { on: 'tank', does: 'tow', reach: 4 * CELL },
      { on: 'base', does: 'zap', reach: 5 * CELL, cooldown: 1.5 * SECOND },
    ],
  },
  castling: {
    ...LOCKED,
    group: 'base',
    needs: 'ownBase',
    figures: { baseHits: 2 },
    devices: [
      { on: 'dashEnd', does: 'swap', ticks: 5 * SECOND },
      { on: 'previous', at: 'base', does: 'blast', radius: 5 * CELL, hits: 3 },
      { on: 'previous', at: 'tank', does: 'blast', radius: 5 * CELL, hits: 3 },
    ],
  },

  // The enemy.
  ghostCrew: {
    ...RELIC,
    group: 'support',
    devices: [
      { on: 'kill', does: 'place', every: 4, ticks: 8 * SECOND },
      { on: 'zone', pulse: 1, does: 'chase', reach: 14 * CELL, radius: 4 * CELL, amount: 3 },
      { on: 'zone', pulse: 1.5 * SECOND, does: 'shoot', reach: 7 * CELL },
    ],
  },
  powderKeg: { ...RELIC, group: 'support', devices: [{ on: 'kill', does: 'keg', radius: 3 * CELL, ticks: SECOND }] },
  turncoat: { ...LOCKED, group: 'support', devices: [{ on: 'tank', does: 'betray', radius: 1.25 * CELL, hits: 3 }] },
  warDrum: {
    ...LOCKED,
    group: 'support',
    devices: [
      { on: 'tank', does: 'hurry', ticks: SECOND, cooldown: 3 * SECOND },
      { on: 'kill', does: 'loot', amount: 1 },
    ],
  },

  // The run.
  trailer: { ...RELIC, group: 'support', figures: { slots: 1, dashLength: -CELL } },
  loadedDice: { ...LOCKED, group: 'support', figures: { cards: 2 } },
  piggyBank: {
    ...RELIC,
    group: 'support',
    devices: [
      { on: 'tank', does: 'interest', amount: 25, count: 25, cooldown: WHOLE_BATTLE },
      { on: 'hurt', does: 'leak', count: 4, reach: 4 * CELL },
    ],
  },
  hoard: {
    ...LOCKED,
    group: 'support',
    figures: { savings: 50 },
    modifiers: [{ of: 'dealt', when: ['rich'], percent: 200 }],
  },
} satisfies Record<string, Upgrade>;

export type RelicName = keyof typeof RELICS;
