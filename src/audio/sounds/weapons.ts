import type { Hull, TankKind } from '../../game/kinds.ts';
import type { BuildPart, PartName } from '../../game/upgrades/builds.ts';
import type { Recipe } from '../synth/recipe.ts';
import { shot } from './shapes.ts';

/** A hull's own gun. */
export const HULL_GUNS = {
  player: shot('square', 1100, 260, 0.14),
  hare: shot('pulse', 1700, 700, 0.08, { crack: 4800, tail: 2400, weight: 0.1 }),
  tortoise: shot('saw', 620, 150, 0.22, { crack: 1800, tail: 850, weight: 0.6 }),
  skimmer: shot('reed', 700, 2100, 0.17, { crack: 2400, tail: 3000, weight: 0.2 }),
  lancer: shot('saw', 2100, 420, 0.18, { crack: 4400, tail: 1900 }),
  rhino: shot('reed', 420, 760, 0.26, { rasp: 2, crack: 1100, tail: 700, weight: 0.8 }),
  snail: shot('organ', 520, 330, 0.26, { fm: 1.41, crack: 2600, tail: 1200, weight: 0.6 }),
  scorpion: shot('saw', 900, 2800, 0.11, { rasp: 1.2, crack: 5600, tail: 4200, weight: 0.6 }),
  crab: shot('square', 640, 420, 0.06, { hits: 4, gap: 0.045, crack: 3000, tail: 1500, weight: 0.5 }),
  beaver: shot('sine', 900, 520, 0.07, { fm: 3.3, hits: 2, gap: 0.1, crack: 2000, tail: 900, weight: 0.5 }),
  hornet: shot('saw', 1150, 1300, 0.24, { fm: 0.25, rasp: 0.6, crack: 3400, tail: 2600, weight: 0.1 }),
  magpie: shot('sine', 2700, 2500, 0.09, { fm: 2.76, hits: 2, gap: 0.06, crack: 1700, tail: 5000, weight: 0.5 }),
  raider: shot('pulse', 820, 380, 0.1, { tail: 2800, rasp: 1, weight: 0.5 }),
  scout: shot('reed', 2500, 1900, 0.13, { crack: 1500, tail: 800, weight: 0.15 }),
  ranger: shot('organ', 760, 480, 0.2, { crack: 5200, tail: 1700, weight: 0.4 }),
  bulwark: shot('noise', 800, 520, 0.17, { hits: 2, gap: 0.07, crack: 1300, tail: 650, weight: 0.5 }),
} satisfies Record<Hull, Recipe>;

/** Upgrades that change the gun. Of those that a tank holds, the last listed here is heard. */
export const UPGRADED_GUNS = {
  rapid: shot('square', 1400, 620, 0.06, { crack: 2600, tail: 1000, weight: 0.2 }),
  rear: shot('reed', 800, 400, 0.08, { hits: 2, gap: 0.085, crack: 2000 }),
  sides: shot('pulse', 560, 440, 0.05, { hits: 3, gap: 0.025, tail: 2000 }),
  twin: shot('square', 1350, 420, 0.1, { hits: 2, crack: 3800 }),
  seeker: shot('organ', 650, 1500, 0.22, { tail: 2200, weight: 0.2 }),
  rebound: shot('sine', 480, 1000, 0.2, { fm: 2, crack: 1600, tail: 800 }),
  drill: shot('saw', 420, 640, 0.06, { hits: 5, gap: 0.028, rasp: 1.5, tail: 3400, weight: 0.1 }),
  pierce: shot('sine', 3000, 1500, 0.17, { fm: 0.5, crack: 5000, tail: 3600 }),
  crossfire: shot('saw', 1250, 520, 0.07, { hits: 4, gap: 0.035, tail: 900 }),
  heavy: shot('saw', 640, 130, 0.34, { crack: 2200, tail: 1500, rasp: 2, weight: 0.9 }),
  gatling: shot('noise', 1900, 900, 0.035, { hits: 2, gap: 0.055, crack: 4200, weight: 0.3 }),
  railgun: shot('saw', 3400, 300, 0.36, { fm: 1.41, crack: 6000, tail: 4200, weight: 0.8 }),
} satisfies Partial<Record<BuildPart, Recipe>>;

/** A kind with no row has the basic tank's, and every gun of a boss has the turret's. */
export const ENEMY_GUNS = {
  basic: shot('reed', 720, 330, 0.09, { crack: 1700, tail: 900, rasp: 1 }),
  fast: shot('reed', 1700, 1300, 0.03, { hits: 2, gap: 0.035, crack: 1400, tail: 700, weight: 0.1 }),
  power: shot('saw', 1900, 1000, 0.2, { rasp: 1.5, tail: 700 }),
  armour: shot('square', 500, 220, 0.16, { crack: 1200, tail: 750, rasp: 1.5, weight: 0.5 }),
  hover: shot('sine', 600, 1100, 0.07, { crack: 1400, tail: 2200, weight: 0.1 }),
  shield: shot('sine', 660, 640, 0.28, { fm: 2.76, crack: 2000 }),
  commander: shot('organ', 900, 600, 0.06, { hits: 2, gap: 0.06, crack: 1800 }),
  sniper: shot('noise', 4200, 900, 0.24, { crack: 5500, tail: 1100, weight: 0.5 }),
  turret: shot('pulse', 600, 480, 0.1, { hits: 3, gap: 0.075, rasp: 0.5, crack: 1500, tail: 2400, weight: 0.5 }),
} satisfies Partial<Record<TankKind, Recipe>>;

/** What an upgrade sounds like when it acts by itself. */
export const DEVICES = {
  frost: shot('sine', 3600, 3400, 0.26, { fm: 1.41, crack: 6000, tail: 5000, weight: 0 }),
  blast: shot('noise', 2000, 800, 0.12, { hits: 2, gap: 0.11, crack: 1200, tail: 550, weight: 0.4 }),
  chain: shot('saw', 1900, 900, 0.04, { hits: 4, gap: 0.033, rasp: 3, crack: 5000, tail: 3800, weight: 0 }),
  shrapnel: shot('sine', 1700, 1500, 0.05, { fm: 2.76, hits: 4, gap: 0.05, tail: 2600, weight: 0.1 }),
  ram: shot('sine', 480, 380, 0.12, { fm: 3.3, hits: 2, gap: 0.15, crack: 1400, tail: 700, weight: 0.6 }),
  hover: shot('noise', 1200, 3400, 0.26, { crack: 900, tail: 2400, weight: 0 }),
  mines: shot('reed', 620, 560, 0.04, { hits: 2, gap: 0.11, crack: 2600, tail: 700, weight: 0.2 }),
  shield: shot('organ', 1400, 450, 0.35, { crack: 4200, tail: 2600, weight: 0.2 }),
  revenge: shot('square', 520, 1300, 0.3, { hits: 2, gap: 0.16, rasp: 1.5, tail: 1600, weight: 0.7 }),
  sentry: shot('pulse', 1050, 720, 0.05, { hits: 2, gap: 0.07, crack: 2200, tail: 1700 }),
  mason: shot('noise', 800, 650, 0.04, { hits: 3, gap: 0.12, crack: 2800, weight: 0.3 }),
  shock: shot('saw', 360, 1500, 0.28, { fm: 0.5, crack: 4600, tail: 3600, weight: 0.4 }),
  bunker: shot('sine', 520, 500, 0.45, { fm: 1.41, crack: 1200, tail: 700, weight: 0.7 }),
  steel: shot('sine', 880, 880, 0.22, { fm: 2.76, hits: 3, gap: 0.13, tail: 3000 }),
  howitzer: shot('organ', 400, 1300, 0.42, { crack: 1100, tail: 2800, weight: 0.7 }),
  drone: shot('sine', 2600, 1200, 0.06, { crack: 4000, tail: 2800, weight: 0 }),
  airStrike: shot('noise', 3400, 600, 0.7, { crack: 2000, tail: 900, weight: 0.4 }),
  flak: shot('noise', 2300, 1700, 0.03, { hits: 3, gap: 0.04, crack: 1300, tail: 1000 }),
  supplies: shot('reed', 880, 1320, 0.1, { hits: 2, gap: 0.12, tail: 4000, weight: 0 }),
  saws: shot('saw', 1250, 1500, 0.09, { hits: 3, gap: 0.06, rasp: 0.6, crack: 5200, tail: 4400, weight: 0 }),
  juggernaut: shot('square', 700, 300, 0.24, { fm: 1.41, hits: 2, gap: 0.08, crack: 1700, weight: 0.8 }),
  storm: shot('noise', 2800, 700, 0.16, { hits: 3, gap: 0.07, crack: 6000, tail: 650, weight: 0.7 }),
  blizzard: shot('sine', 1900, 3300, 0.6, { rasp: 0.8, crack: 5000, tail: 4500, weight: 0 }),
  citadel: shot('organ', 660, 700, 0.5, { crack: 3600, tail: 2000, weight: 0.1 }),
  barrage: shot('reed', 540, 1200, 0.11, { hits: 3, gap: 0.1, crack: 1500, tail: 1900, weight: 0.6 }),
} satisfies Partial<Record<PartName, Recipe>>;
