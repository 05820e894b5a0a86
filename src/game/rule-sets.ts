import type { Hull, PickUpKind } from './kinds.ts';
import { PIXEL, TICKS_PER_SECOND } from './units.ts';

/** What a level's `goal` line may say. */
export const LEVEL_GOALS = ['clear', 'hold', 'demolish', 'escort'] as const;
export type LevelGoal = (typeof LEVEL_GOALS)[number];
export type GoalName = LevelGoal | 'boss' | 'kills' | 'teams';

/** The goals that only a run's setup can name. */
export const OBJECTIVE_NAMES = ['relays', 'factories', 'courier', 'crates', 'captive'] as const;
export type ObjectiveName = (typeof OBJECTIVE_NAMES)[number];

/** Times are ticks. */
export interface RuleSet {
  /** Null leaves it to the level. */
  goal: GoalName | null;
  /** Whether there is a base, with enemies who come for it. */
  hasBase: boolean;
  /** Whether seats fight each other, alone or in teams. */
  freeForAll: boolean;
  /** Seats are dealt in turn to this many teams, unless their setups name one. */
  teams: number;
  /** What a seat drives unless it picks. */
  hull: Hull;
  usesDifficulty: boolean;

  lives: number;
  endlessLives: boolean;
  starsLostOnDeath: number;
  respawnDelay: number;
  /** Whether a tank returns at the start farthest from all others, rather than at its own. */
  respawnsFarthest: boolean;
  spawnShield: number;
  firingEndsShield: boolean;
  /** How long a partner's bullet stuns. With 0 it passes through. */
  partnerStun: number;
  /** How long a wingman stuns a tank in place of taking its last hit. With 0 it destroys like anyone. */
  wingmanStun: number;
  /** Whether the bonus for most kills is only between people, and counts kills by grenade as the tally does. */
  fairKillsBonus: boolean;
  /** How much of a slide on ice cannot be steered. */
  iceLock: number;
  /** How long a dash takes to recharge. With 0 nobody has one. */
  dashRecharge: number;

  baseHits: number;
  /** How long the base is safe after a hit. */
  baseGrace: number;
  /** Whether a player's bullet harms the base and its wall. */
  playersHarmBase: boolean;
  /** Whether a shovel's steel gives way to what the level had there. If not, it leaves a full ring of brick. */
  wallReverts: boolean;
  /** What a carrier may drop, each as often as it is listed. With none there are no carriers. */
  drops: readonly PickUpKind[];
  /** How long after one crate is taken the next lands. With 0 there are none. */
  crateTicks: number;

  atOnce: number;
  /** Further enemies at once: whatever the level says, and when two play. */
  extraAtOnce: number;
  partnerAtOnce: number;
  /** Whether a wingman counts as a second player for that, and for the pace. */
  wingmanCounts: boolean;
  /** While fewer enemies than this are on the field, the next does not wait its turn. */
  fewestOnField: number;
  /** Whether arrivals and moods follow the level's pace. If not, enemies come together and only wander. */
  paced: boolean;
  replacementDelay: number;
  /** An enemy fires with chance one in this, each tick. The list spans the paces from 1 to 35. */
  fireOddsByPace: readonly number[];
  /** How long an enemy halts and signals before a shot that threatens something. */
  windUp: number;
  extraEnemySpeed: number;
  /** A percentage of a boss's usual hits. */
  bossHits: number;
  /** A kill this soon after the last multiplies its points. With 0 none does. */
  comboTicks: number;
  /** For show only: how many cells people see from their tanks and the base. With 0 there is no fog. */
  sight: number;
  extraEnemyHits: number;
  extraPlayerHits: number;
  /** How long scrap lies before it fades. With 0 none drops. */
  scrapTicks: number;
  /** How long a person may stand still before the spotter calls down a shell. With 0 there is no spotter. */
  spotterTicks: number;
  /** Whether a boss has one more attack in each of its phases. */
  fierceBosses: boolean;
}

/** Plain tank combat: one hit decides, and nothing is signalled. */
export const PLAIN_COMBAT = {
  starsLostOnDeath: 3,
  wingmanStun: 0,
  baseHits: 1,
  baseGrace: 0,
  wallReverts: false,
  wingmanCounts: true,
  fewestOnField: 0,
  fireOddsByPace: [32],
  windUp: 0,
} satisfies Partial<RuleSet>;

const CLASSIC: RuleSet = {
  goal: null,
  hasBase: true,
  freeForAll: false,
  teams: 1,
  hull: 'player',
  usesDifficulty: true,
  lives: 3,
  endlessLives: false,
  starsLostOnDeath: 1,
  respawnDelay: 30,
  respawnsFarthest: false,
  spawnShield: 180,
  firingEndsShield: false,
  partnerStun: 60,
  wingmanStun: 4 * TICKS_PER_SECOND,
  fairKillsBonus: true,
  iceLock: 0,
  dashRecharge: 0,
  baseHits: 2,
  baseGrace: 5 * TICKS_PER_SECOND,
  playersHarmBase: false,
  wallReverts: true,
  drops: ['star', 'star', 'grenade', 'grenade', 'helmet', 'clock', 'shovel', 'tank'],
  crateTicks: 0,
  atOnce: 4,
  extraAtOnce: 0,
  partnerAtOnce: 2,
  wingmanCounts: false,
  fewestOnField: 3,
  paced: true,
  replacementDelay: 0,
  fireOddsByPace: [28, 28, 28, 24, 20],
  windUp: 27,
  extraEnemySpeed: 0,
  bossHits: 100,
  comboTicks: 0,
  sight: 0,
  extraEnemyHits: 0,
  extraPlayerHits: 0,
  scrapTicks: 0,
  spotterTicks: 0,
  fierceBosses: false,
};

const ARENA: RuleSet = {
  ...CLASSIC,
  ...PLAIN_COMBAT,
  goal: 'kills',
  hasBase: false,
  freeForAll: true,
  hull: 'ranger',
  usesDifficulty: false,
  lives: 1,
  endlessLives: true,
  respawnDelay: 180,
  respawnsFarthest: true,
  spawnShield: 120,
  firingEndsShield: true,
  drops: [],
  teams: Infinity,
  crateTicks: 12 * TICKS_PER_SECOND,
};

export const RULE_SETS = {
  classic: CLASSIC,
  skirmish: {
    ...CLASSIC,
    ...PLAIN_COMBAT,
    hull: 'raider',
    usesDifficulty: false,
    lives: 1,
    partnerStun: 0,
    drops: [],
    atOnce: 3,
    partnerAtOnce: 0,
    paced: false,
    replacementDelay: 120,
  },
  arena: ARENA,
  teams: { ...ARENA, goal: 'teams', teams: 2, partnerStun: 0, respawnDelay: 240 },
} satisfies Record<string, RuleSet>;

export const DIFFICULTIES = {
  easy: { lives: 5, fireOddsByPace: [64], baseHits: 4 },
  normal: {},
  hard: {
    playersHarmBase: true,
    partnerStun: 267,
    iceLock: 13 * PIXEL,
    extraAtOnce: 2,
    fireOddsByPace: [12],
    extraEnemySpeed: 1,
    extraEnemyHits: 1,
  },
} satisfies Record<string, Partial<RuleSet>>;

export const ARENA_MATCH = { kills: 10, ticks: 180 * TICKS_PER_SECOND, overtime: 30 * TICKS_PER_SECOND };

export type RuleSetName = keyof typeof RULE_SETS;
export type Difficulty = keyof typeof DIFFICULTIES;

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];
