import { CELL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import type { Part } from '../schema.ts';

/** Parts that nobody picks. An elite is an ordinary enemy with one, and a hull may have one of its own. */
export const LATEST_TRAITS = {
  splitting: { devices: [{ on: 'destroyed', does: 'spawn', kind: 'fast', count: 2 }] },
  mirroring: { figures: { reflects: 1 } },
  walling: { devices: [{ on: 'tank', when: ['moving'], does: 'wall', cooldown: 3 * SECOND }] },
  healing: { devices: [{ on: 'tank', does: 'armour', to: 'allies', cooldown: 2 * SECOND, reach: 6 * CELL, count: 3 }] },
  blinking: { figures: { hits: 2 }, devices: [{ on: 'hurt', does: 'blink', cooldown: SECOND, reach: 5 * CELL }] },
} satisfies Record<string, Part>;

export type TraitName = keyof typeof LATEST_TRAITS;
export const TRAIT_NAMES = Object.keys(LATEST_TRAITS) as TraitName[];
