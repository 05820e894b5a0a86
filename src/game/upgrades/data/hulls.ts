import type { ExpeditionHull } from '../../kinds.ts';
import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, WHOLE_BATTLE, type DeviceData, type Part } from '../schema.ts';

/** A tank with no gun in front needs this to get through brick. */
const CLAWS: DeviceData = { on: 'bump', does: 'dig', cooldown: SECOND / 5 };

/** Each tank's rule, which is part of its seat's build in a run. */
export const LATEST_HULLS: Record<ExpeditionHull, Part> = {
  player: { devices: [{ on: 'pickUp', does: 'armour', to: 'self' }] },
  hare: { figures: { dashCharges: 2, dashHits: 1 } },
  tortoise: { devices: [{ on: 'hurt', does: 'freeze', reach: 5 * CELL, count: ALL, ticks: 2 * SECOND }] },
  skimmer: {
    figures: { dashLength: 2 * CELL },
    devices: [
      { on: 'dashEnd', does: 'freeze', reach: 5 * CELL, count: ALL, ticks: 1.5 * SECOND, cooldown: 2 * SECOND },
    ],
    modifiers: [{ of: 'dealt', when: ['otherStunned'], percent: 200 }],
  },
  lancer: { figures: { pierces: 3, drag: 1 }, modifiers: [{ of: 'dealt', when: ['still'], percent: 200 }] },
  rhino: { figures: { dashRecharge: -1.5 * SECOND, dashHits: 2, dashLength: CELL }, devices: [CLAWS] },
  snail: {
    figures: { carriesBase: 1 },
    devices: [
      { on: 'tank', does: 'carry' },
      { on: 'fatal', does: 'shift' },
      { on: 'kill', at: 'base', does: 'heal', every: 20, delay: 20 },
    ],
  },
  scorpion: { figures: { gunTurns: 2, power: 2 }, devices: [CLAWS] },
  crab: { figures: { gunTurns: 1, front: 1, rear: 2 }, devices: [CLAWS] },
  beaver: {
    devices: [
      { on: 'kill', does: 'block' },
      { on: 'dashEnd', does: 'wall' },
      { on: 'brick', does: 'blast', radius: 3 * CELL, hits: 2, cooldown: SECOND / 2 },
    ],
  },
  hornet: {
    figures: { gunPower: -1 },
    devices: [
      { on: 'tank', does: 'muster', count: 3, ticks: WHOLE_BATTLE, cooldown: SECOND / 3 },
      { on: 'zone', pulse: 1, does: 'chase', reach: 7 * CELL, radius: 1.5 * CELL, amount: 7 },
      { on: 'zone', pulse: 0.5 * SECOND, does: 'zap', reach: 3.5 * CELL, share: 50 },
      { on: 'hit', does: 'freeze', to: 'other', ticks: SECOND },
    ],
  },
  magpie: {
    figures: { scrapReach: 2 * CELL },
    devices: [
      { on: 'hit', does: 'blast', radius: 3 * CELL, hits: 3, cost: 1, cooldown: SECOND / 2 },
      { on: 'kill', does: 'loot', amount: 1 },
    ],
  },
};
