import type { ExpeditionHull } from '../../kinds.ts';
import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, type DeviceData, type Part } from '../schema.ts';

/** A tank with no gun in front needs this to get through brick. */
const CLAWS: DeviceData = { on: 'bump', does: 'ram', cooldown: SECOND / 2 };

/** Each tank's rule, which is part of its seat's build in a run. */
export const LATEST_HULLS: Record<ExpeditionHull, Part> = {
  player: { devices: [{ on: 'pickUp', does: 'armour', to: 'self' }] },
  hare: { figures: { dashCharges: 2, dashHits: 1 } },
  tortoise: { devices: [{ on: 'hurt', does: 'freeze', reach: 4 * CELL, count: ALL, ticks: 2 * SECOND }] },
  skimmer: {
    figures: { dashLength: 3 * CELL },
    devices: [
      { on: 'tank', when: ['dashing'], does: 'freeze', reach: 4 * CELL, count: ALL, ticks: 1.5 * SECOND, cooldown: 6 },
    ],
    modifiers: [{ of: 'dealt', when: ['otherStunned'], percent: 200 }],
  },
  lancer: { figures: { pierces: 3, drag: 1 } },
  rhino: { figures: { dashRecharge: -1.5 * SECOND, dashHits: 2, dashLength: CELL }, devices: [CLAWS] },
  snail: { devices: [{ on: 'kill', at: 'base', does: 'heal', every: 8, delay: 8 }] },
  scorpion: { figures: { front: -1, rear: 1, power: 2 }, devices: [CLAWS] },
  crab: { figures: { front: -1, sides: 2 }, devices: [CLAWS] },
  beaver: { devices: [{ on: 'dashEnd', does: 'wall' }] },
  hornet: { devices: [{ on: 'tank', does: 'zap', reach: 5 * CELL, cooldown: SECOND }] },
  magpie: { devices: [{ on: 'hit', does: 'blast', radius: 3 * CELL, hits: 3 }] },
};
