import type { Edition } from './editions.ts';
import type { Spot } from './geometry.ts';
import type { BossKind, EnemyKind, Hull } from './kinds.ts';
import type { Difficulty, LevelGoal, ObjectiveName, RuleSet, RuleSetName } from './rule-sets.ts';
import type { Grid } from './terrain.ts';
import type { UpgradeName } from './upgrades/catalogue.ts';
import type { TraitName } from './upgrades/data/traits.ts';

export const MAX_SEATS = 8;
export const MAX_ENEMIES_AT_ONCE = 16;
/** No wave brings the field to more than this. */
export const MAX_WAVE_ENEMIES = 36;
/** In characters. */
export const MAX_PLAYER_NAME = 16;

/** Changes to a rule set's figures. Speeds are percentages. */
export interface RuleOverrides {
  playerSpeed?: number;
  enemySpeed?: number;
  bulletSpeed?: number;
  /** For one player on Normal; a partner and Hard add to it. */
  atOnce?: number;
  lives?: number;
}

/** An entry in a level's list of enemies. */
export interface EnemyGroup {
  kind: EnemyKind;
  count: number;
  /** With one, they are elites. */
  trait?: TraitName;
}

/** A map with its enemies. The cells under its base, starts and gates are ground. */
export interface Level extends Grid {
  /** Empty when the level has none. */
  name: string;
  nameZh: string;
  ruleSet: RuleSetName;
  /** Only an Arena level may have none. */
  base: Spot | null;
  /** By seat. Only an Arena level may lack the first two. */
  starts: (Spot | null)[];
  /** In reading order. */
  gates: Spot[];
  /** In order of arrival. With none, the battle is practice and never ends. */
  enemies: EnemyGroup[];
  /** 1 to 35: how soon enemies arrive, hunt and go for the base. */
  pace: number;
  /** Seconds. */
  par: number | null;
  overrides: RuleOverrides;
  /** Absent, it is `clear`. */
  goal?: LevelGoal;
  /** How long the goal `hold` lasts. */
  holdSeconds?: number;
  /** Where the goal `escort` begins and ends. */
  lorry?: Spot;
  depot?: Spot;
  /** With one, the battle is won by destroying it, whatever the goal. */
  boss?: BossKind;
}

export interface SeatSetup {
  hull: Hull;
  /** The tank on the field included. */
  lives: number;
  stars: number;
  score: number;
  /** Points that count only towards the extra life: in a challenge, those that the sender carried in. */
  hiddenScore?: number;
  /** What it carries into a battle of a run. */
  scrap?: number;
  /** A computer partner: it cannot keep a battle alive, and leaves stars and lives to people. */
  wingman: boolean;
  /** Absent, the rule set puts all seats on one team, or each on its own. */
  team?: number;
  /** In the order taken. One that is listed twice is at its second level. */
  upgrades?: UpgradeName[];
  /** For show only. Empty where players go unnamed. */
  name: string;
  /** For show only: 0 to 7, and 0 is red. */
  colour: number;
}

/** The figures that a run's rank or twist may set. */
export type RunFigures = Partial<
  Pick<
    RuleSet,
    | 'baseHits'
    | 'bossHits'
    | 'comboTicks'
    | 'dashRecharge'
    | 'drops'
    | 'extraEnemyHits'
    | 'extraPlayerHits'
    | 'fewestOnField'
    | 'fierceBosses'
    | 'fireOddsByPace'
    | 'iceLock'
    | 'scrapTicks'
    | 'sight'
    | 'spotterTicks'
  >
>;

/** How enemies come when they come in waves, and not one by one through the gates. */
export interface WavePlan {
  /** Tanks in a wave. The field holds three waves at most. */
  size: number;
  /** The longest that the next wave waits, in ticks. */
  gap: number;
  /** The share of its tanks that hunt the players, in per cent. */
  hunters: number;
  /** How many tanks of every fourth wave go for the base. */
  raiders: number;
}

/** A battle's place in a run of the Expedition or the Daily. */
export interface RunSetup {
  /** From 1. */
  battle: number;
  /** For show only: the chapter whose scenery it has. */
  scenery: number;
  /** A Daily's date, in days since 1970. */
  day?: number;
  /** These win over the rule set's. They are spelled out, so that a replay outlasts any tuning of the mode. */
  figures: RunFigures;
  waves?: WavePlan;
  /** With one, the battle is won by completing it, whatever the level says. */
  objective?: ObjectiveName;
  /** The hits that the base has lost in earlier battles. It always starts with one left. */
  baseDamage?: number;
}

/** Everything a battle is made from. */
export interface Setup {
  edition: Edition;
  level: Level;
  seed: number;
  /** These win over the level's own. */
  overrides: RuleOverrides;
  difficulty: Difficulty;
  /** The campaign's stage, or 0 outside it. */
  stage: number;
  run?: RunSetup;
  seats: SeatSetup[];
}
