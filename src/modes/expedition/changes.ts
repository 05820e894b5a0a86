// What ranks, twists, curses and omens do to a run. Saved runs name them, so a released one never changes.
import type { RunFigures } from '../../game/setup.ts';
import { BARREL, BRICK, GROUND, ICE } from '../../game/terrain.ts';
import type { Briefing } from '../runs/briefing.ts';
import type { WaveRow } from './wave-course.ts';

/** A run's rules where nothing changes them. */
export const USUAL_RULES = {
  lives: 3,
  rerolls: 1,
  scrap: 0,
  slots: 6,
  /** In a hand. */
  cards: 3,
  /** In per cent. */
  prices: 100,
  baseHits: 6,
  /** Those that a tank survives. */
  playerHits: 1,
  /** By how many battles each kind of enemy joins sooner. */
  lead: 0,
  /** How many elites arrive together. */
  elitePack: 1,
  /** In each act. */
  closedShops: 0,
  /** How many acts begin with a curse to choose, from the second on. */
  cursedActs: 0,
  /** How many acts' sceneries and bosses are left out at the start. */
  skippedActs: 0,
  /** In per cent. */
  playerSpeed: 100,
};

/** Its numbers, `adds` and `grows` are added to the run's. The rest take the place of the battle's own. */
export interface RuleChange extends Partial<typeof USUAL_RULES> {
  adds?: Partial<WaveRow>;
  /** Added once for each act that is behind, since a build outgrows what the first battle could bear. */
  grows?: Partial<WaveRow>;
  figures?: RunFigures;
  terrain?: Briefing['terrain'];
}

/** Taken at a door or in a bargain, for the rest of the run. */
export const CURSES = {
  crowds: { adds: { size: 2 } },
  haste: { adds: { speed: 20 } },
  marksmen: { adds: { shots: 25, fireOdds: -4 } },
  raids: { adds: { raiders: 1 } },
  inflation: { prices: 40 },
  rust: { figures: { scrapTicks: 150 } },
} satisfies Record<string, RuleChange>;

/** Taken in a bargain, for the next battle. */
export const OMENS = {
  fog: { figures: { sight: 7 } },
  ambush: { adds: { size: 4 } },
  veterans: { adds: { extraHits: 1, bossHits: 25 } },
  lull: { adds: { size: -3, bossHits: -25 } },
  plated: { playerHits: 2 },
} satisfies Record<string, RuleChange>;

/** Given to a whole run as it sets out. */
export const TWISTS = {
  windfall: { scrap: 120, lives: -1 },
  cramped: { slots: -2, cards: 1 },
  lastTank: { lives: -2, playerHits: 3 },
  eggshell: { baseHits: -3, scrap: 60 },
  fleaMarket: { prices: -50, cards: -1 },
  honourGuard: { elitePack: 1, lives: 1 },
  loaded: { rerolls: 6, prices: 50 },
  fog: { figures: { sight: 9 } },
  ice: { terrain: { [GROUND]: ICE } },
  barrels: { terrain: { [BRICK]: BARREL } },
  blitz: { adds: { speed: 40, shots: 40 }, playerSpeed: 50 },
  horde: { adds: { size: 4 } },
  afterburner: { figures: { dashRecharge: 60 }, adds: { hunters: 100 } },
  eagleEye: { figures: { spotterTicks: 90 } },
} satisfies Record<string, RuleChange>;

/** A Daily is one act, so it is denser than a first act, and has the sceneries and boss of each act in turn. */
export const dailyChange = (day: number): RuleChange => ({
  skippedActs: day % 3,
  lead: 4,
  scrap: 40,
  adds: { size: 2, hunters: 20, shots: 10, fireOdds: -6, bossHits: -30 },
});

export type CurseName = keyof typeof CURSES;
export type OmenName = keyof typeof OMENS;
export type TwistName = keyof typeof TWISTS;

export const CURSE_NAMES = Object.keys(CURSES) as CurseName[];
