import type { Hull } from './kinds.ts';
import { PIXEL, TICKS_PER_SECOND } from './units.ts';

/** Times are ticks. */
export interface RuleSet {
  /** `defend` is players against enemies, with a base; `kills` is every seat against every other. */
  goal: 'defend' | 'kills';
  /** What a seat drives unless it picks. */
  hull: Hull;
  usesDifficulty: boolean;
  /** Arena tanks always return, so their lives are not counted. */
  lives: number;
  respawnDelay: number;
  spawnShield: number;
  firingEndsShield: boolean;
  /** How long a partner's bullet stuns. With 0 it passes through. */
  partnerStun: number;
  /** Whether a player's bullet harms the base and its wall. */
  playersHarmBase: boolean;
  baseHits: number;
  /** How much of a slide on ice cannot be steered. */
  iceLock: number;
  pickUps: boolean;
  atOnce: number;
  /** Further enemies at once when two play. */
  partnerAtOnce: number;
  /** Whether arrivals and moods follow the level's pace. If not, enemies come together and only wander. */
  paced: boolean;
  replacementDelay: number;
  /** An enemy fires with chance one in this, each tick. */
  enemyFireOdds: number;
}

const CLASSIC: RuleSet = {
  goal: 'defend',
  hull: 'player',
  usesDifficulty: true,
  lives: 3,
  respawnDelay: 30,
  spawnShield: 180,
  firingEndsShield: false,
  partnerStun: 60,
  playersHarmBase: false,
  baseHits: 1,
  iceLock: 0,
  pickUps: true,
  atOnce: 4,
  partnerAtOnce: 2,
  paced: true,
  replacementDelay: 0,
  enemyFireOdds: 32,
};

export const RULE_SETS = {
  classic: CLASSIC,
  skirmish: {
    ...CLASSIC,
    hull: 'raider',
    usesDifficulty: false,
    lives: 1,
    partnerStun: 0,
    pickUps: false,
    atOnce: 3,
    partnerAtOnce: 0,
    paced: false,
    replacementDelay: 120,
  },
  arena: {
    ...CLASSIC,
    goal: 'kills',
    hull: 'ranger',
    usesDifficulty: false,
    lives: 1,
    respawnDelay: 180,
    spawnShield: 120,
    firingEndsShield: true,
    pickUps: false,
  },
} satisfies Record<string, RuleSet>;

export const DIFFICULTIES = {
  easy: { changes: { lives: 5, enemyFireOdds: 64, baseHits: 3 }, moreAtOnce: 0 },
  normal: { changes: {}, moreAtOnce: 0 },
  hard: {
    changes: { playersHarmBase: true, partnerStun: 267, enemyFireOdds: 24, iceLock: 13 * PIXEL },
    moreAtOnce: 2,
  },
} satisfies Record<string, { changes: Partial<RuleSet>; moreAtOnce: number }>;

export const ARENA_MATCH = { kills: 10, ticks: 180 * TICKS_PER_SECOND, overtime: 30 * TICKS_PER_SECOND };

export type RuleSetName = keyof typeof RULE_SETS;
export type Difficulty = keyof typeof DIFFICULTIES;

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

/** Whether a level is fought for a base. Ask this, never a rule set's name, so that a new rule set fits in everywhere. */
export const isDefence = ({ ruleSet }: { ruleSet: RuleSetName }) => RULE_SETS[ruleSet].goal === 'defend';
