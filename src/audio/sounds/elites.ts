import type { TraitName } from '../../game/upgrades/data/traits.ts';
import type { Recipe } from '../synth/recipe.ts';
import { after, chime, clang, horn, pulses } from './shapes.ts';

export const ELITE_WARNINGS = {
  eliteArrives: horn([69, 68, 75], 0.1, 0.25),
  spikesRise: pulses({ wave: 'square', hz: 700, to: 1050, seconds: 0.09, gain: 0.2, fm: 1.41 }, 4, 0.75, 2.2),
} satisfies Record<string, Recipe>;

/** Heard as such an elite arrives, and whenever its trait acts. */
export const TRAITS: Record<TraitName, Recipe> = {
  splitting: [
    { wave: 'noise', hz: 2600, seconds: 0.04, gain: 0.5 },
    { wave: 'reed', hz: 900, to: 1800, at: 0.05, seconds: 0.3, gain: 0.3 },
    { wave: 'reed', hz: 900, to: 450, at: 0.05, seconds: 0.3, gain: 0.3 },
  ],
  mirroring: [...clang(1900, 0.3, 0.2), { hz: 1500, to: 4200, seconds: 0.14, gain: 0.3 }],
  walling: [0, 0.14].flatMap((at) =>
    after(at, [
      { wave: 'noise', hz: 1500, to: 600, seconds: 0.09, gain: 0.6 },
      { wave: 'square', hz: 420 + 900 * at, to: 300, seconds: 0.05, gain: 0.2 },
    ]),
  ),
  healing: chime([79, 83, 86, 91], 0.06, 0.25, 0.2),
  blinking: [
    { wave: 'pulse', hz: 2600, to: 500, seconds: 0.11, gain: 0.3 },
    { wave: 'pulse', hz: 500, to: 2600, at: 0.22, seconds: 0.11, gain: 0.3 },
  ],
  burning: [
    { wave: 'noise', hz: 600, to: 1300, seconds: 0.3, gain: 0.3 },
    ...pulses({ wave: 'noise', hz: 4600, seconds: 0.012, gain: 0.35 }, 3, 0.26, 0.7),
  ],
  explosive: pulses({ wave: 'sine', hz: 620, to: 430, seconds: 0.1, gain: 0.3, fm: 2.76 }, 3, 0.42, 0.75),
  domed: [
    { hz: 540, to: 500, seconds: 0.45, gain: 0.3, fm: 0.5 },
    { hz: 1090, to: 1000, seconds: 0.3, gain: 0.15 },
  ],
  spiked: pulses({ wave: 'saw', hz: 2400, to: 900, seconds: 0.05, gain: 0.3, rasp: 1 }, 4, 0.12, 0.8),
};
