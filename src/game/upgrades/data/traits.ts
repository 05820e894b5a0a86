import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../../units.ts';
import { ALL, type Part } from '../schema.ts';

/** How long a spiked elite shows that it is about to fire. */
export const SPIKE_WARNING = 50;
const SPIKE_GAP = 4 * SECOND;

/** An elite is an ordinary enemy with one of these. Each name is one lower-case word, as level text has it. */
export const LATEST_TRAITS = {
  splitting: { devices: [{ on: 'destroyed', does: 'split', count: 2 }] },
  mirroring: { figures: { reflects: 1 } },
  walling: { figures: { hits: 1 }, devices: [{ on: 'tank', when: ['moving'], does: 'wall', cooldown: 1.5 * SECOND }] },
  healing: {
    figures: { hits: 1 },
    devices: [{ on: 'tank', does: 'repair', to: 'allies', cooldown: 2 * SECOND, reach: 7 * CELL, count: 2, amount: 1 }],
  },
  blinking: { figures: { hits: 2 }, devices: [{ on: 'hurt', does: 'flank', reach: 7 * CELL }] },
  burning: {
    figures: { hits: 1 },
    devices: [{ on: 'tank', when: ['moving'], does: 'kindle', radius: 10 * PIXEL, ticks: 3 * SECOND }],
  },
  explosive: { devices: [{ on: 'destroyed', does: 'spill', radius: 30 * PIXEL, ticks: SECOND }] },
  // Far shots still wear it down, since it may be where nobody can drive.
  domed: { figures: { hits: 6 }, modifiers: [{ of: 'taken', when: ['otherNear'], add: ALL }] },
  spiked: {
    figures: { hits: 1 },
    devices: [
      { on: 'tank', does: 'scatter', cooldown: SPIKE_GAP, delay: SPIKE_GAP / 2 },
      { on: 'tank', does: 'warn', cooldown: SPIKE_GAP, delay: SPIKE_GAP / 2 - SPIKE_WARNING },
    ],
  },
} satisfies Record<string, Part>;

export type TraitName = keyof typeof LATEST_TRAITS;
export const TRAIT_NAMES = Object.keys(LATEST_TRAITS) as TraitName[];

export const isTrait = (name: string): name is TraitName => Object.hasOwn(LATEST_TRAITS, name);
