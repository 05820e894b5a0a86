import type { PartName } from '../../game/upgrades/builds.ts';
import type { Recipe } from '../synth/recipe.ts';
import { shot } from './shapes.ts';

/** What a relic or a tank's own rule sounds like as it acts. */
export const RELIC_DEVICES = {
  wormhole: shot('sine', 2400, 500, 0.2, { fm: 0.5, crack: 900, tail: 3000, weight: 0 }),
  voodoo: shot('reed', 1500, 1050, 0.14, { hits: 3, gap: 0.12, fm: 1.41, crack: 5200, weight: 0 }),
  quarry: shot('noise', 1590, 2500, 0.06, { hits: 4, gap: 0.05, crack: 900, tail: 900, weight: 0.4 }),
  prism: shot('sine', 2100, 3150, 0.09, { hits: 2, gap: 0.07, crack: 6000, tail: 5200, weight: 0 }),
  doubleEdge: shot('saw', 580, 4900, 0.12, { rasp: 2, crack: 1300, tail: 300, weight: 0.1 }),
  recoil: shot('noise', 510, 490, 0.47, { crack: 3600, tail: 300, weight: 0.9 }),
  mirage: shot('organ', 1250, 1180, 0.16, { crack: 800, tail: 4400, weight: 0 }),
  bricklayer: shot('noise', 620, 560, 0.05, { hits: 2, gap: 0.16, crack: 1800, tail: 600, weight: 0.3 }),
  hourglass: shot('organ', 2200, 440, 0.7, { crack: 5600, tail: 3800, weight: 0.1 }),
  parry: shot('sine', 1950, 2050, 0.34, { fm: 2.76, crack: 6000, tail: 4800, weight: 0.2 }),
  lastStand: shot('sine', 530, 360, 0.1, { hits: 2, gap: 0.21, crack: 600, tail: 400, weight: 0.4 }),
  leech: shot('reed', 480, 950, 0.12, { hits: 2, gap: 0.14, fm: 0.5, tail: 700, weight: 0.1 }),
  nitro: shot('noise', 2600, 5200, 0.2, { crack: 1200, tail: 5000, weight: 0.1 }),
  scapegoat: shot('reed', 760, 640, 0.07, { hits: 6, gap: 0.06, rasp: 1.5, tail: 1400, weight: 0.3 }),
  scorchedEarth: shot('noise', 600, 2400, 0.8, { rasp: 2, crack: 1400, tail: 800, weight: 0.9 }),
  towRope: shot('pulse', 1120, 1070, 0.04, { hits: 2, gap: 0.055, crack: 3600, tail: 1700 }),
  castling: shot('square', 520, 1560, 0.18, { hits: 2, gap: 0.2, fm: 2, crack: 4200, weight: 0.6 }),
  ghostCrew: shot('sine', 620, 930, 0.4, { fm: 0.01, crack: 700, tail: 1800, weight: 0 }),
  powderKeg: shot('sine', 560, 480, 0.06, { fm: 1.7, crack: 1200, tail: 5200, weight: 0.4 }),
  turncoat: shot('pulse', 1500, 1060, 0.11, { hits: 2, gap: 0.13, crack: 2400, tail: 1100, weight: 0.1 }),
  warDrum: shot('noise', 450, 370, 0.11, { hits: 3, gap: 0.155, crack: 800, tail: 500, weight: 0.4 }),
  piggyBank: shot('sine', 2600, 3620, 0.04, { fm: 2.76, hits: 5, gap: 0.06, tail: 4200, weight: 0 }),
  hornet: shot('saw', 1970, 2060, 0.06, { rasp: 0.5, crack: 4400, tail: 3700, weight: 0 }),
} satisfies Partial<Record<PartName, Recipe>>;
