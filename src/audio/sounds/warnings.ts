import type { Recipe } from '../synth/recipe.ts';
import { after, clang, phrase, pulses } from './shapes.ts';

/** Harm is coming. Each is a clear high tone, has a rhythm of its own, and lasts no longer than its threat. */
export const WARNINGS = {
  windUp: [{ hz: 1500, to: 2300, seconds: 0.3, gain: 0.2, held: true }],
  alarm: phrase([94, 89, 94, 89], 0.14, 0.22, 0.32),
  sapperBeep: [{ hz: 2100, seconds: 0.08, gain: 0.22 }],
  fuse: [
    ...pulses({ hz: 2100, seconds: 0.05, gain: 0.24 }, 15, 1.2, 1.25),
    ...pulses({ hz: 2600, wave: 'noise', seconds: 0.3, gain: 0.07 }, 5, 1.1),
  ],
  whistle: [
    { hz: 2900, to: 2100, seconds: 0.75, gain: 0.2 },
    { hz: 2420, to: 1620, at: 0.45, seconds: 0.75, gain: 0.18 },
    { hz: 1990, to: 1510, at: 0.85, seconds: 0.45, gain: 0.2 },
  ],
  snipe: [
    ...pulses({ hz: 1500, seconds: 0.36, gain: 0.26, wave: 'reed' }, 3, 0.75),
    { hz: 3000, at: 0.8, seconds: 0.28, gain: 0.28 },
  ],
  mineArmed: pulses({ hz: 2700, seconds: 0.06, gain: 0.24 }, 2, 0.18, 0.75),
  barrelLit: pulses({ hz: 1500, to: 2200, rasp: 1.2, seconds: 0.2, gain: 0.24 }, 4, 0.5, 1.2),
  aimCharge: [
    ...pulses({ hz: 1200, to: 1700, seconds: 0.33, gain: 0.24, wave: 'reed' }, 3, 1.05, 1.3),
    ...pulses({ hz: 200, to: 380, seconds: 0.33, gain: 0.16, wave: 'saw' }, 3, 1.05, 1.3),
  ],
  aimSlide: phrase([91, 97, 92, 98, 93, 99, 94, 100], 0.1, 0.15, 0.2),
  aimVolley: [0, 0.1, 0.45, 0.55].flatMap((at) => after(at, clang(at < 0.4 ? 1350 : 1700, 0.14, 0.24))),
  salvo: phrase([88, 88, 93], 0.1, 0.2, 0.22),
  bale: pulses({ hz: 1900, to: 1300, rasp: 0.8, seconds: 0.14, gain: 0.26, wave: 'reed' }, 4, 0.8),
  flood: pulses({ hz: 1200, to: 2400, seconds: 0.34, gain: 0.24, held: true }, 2, 0.7, 1.2),
  quake: phrase([95, 92, 89, 86, 89, 86], 0.12, 0.2, 0.22),
  frost: phrase([103, 100, 103, 98, 103, 96], 0.11, 0.25, 0.2, 'sine'),
  barricade: phrase([87, 94, 87, 94, 99], 0.14, 0.3, 0.23, 'saw'),
  surface: [
    ...pulses({ hz: 1250, rasp: 0.4, seconds: 0.07, gain: 0.26, wave: 'reed' }, 20, 1.15, 1.9),
    ...pulses({ hz: 300, wave: 'noise', seconds: 0.4, gain: 0.14 }, 4, 1, 1.6),
  ],
  exposed: phrase([88, 92, 95, 100, 95, 100], 0.07, 0.4, 0.2),
  wave: [0, 0.45].flatMap((at) => after(at, phrase([86, 93], 0.16, 0.24, 0.22, 'saw'))),
  raid: phrase([96, 91, 96, 91, 96, 91], 0.16, 0.3, 0.26, 'pulse'),
  spotted: pulses({ hz: 2350, to: 2300, seconds: 0.22, gain: 0.22 }, 3, 1.2, 1.12),
  lorryHit: [...phrase([89, 86, 89, 86], 0.08, 0.15, 0.22), ...clang(420, 0.25, 0.14)],
} satisfies Record<string, Recipe>;
