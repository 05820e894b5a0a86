import type { TankKind, TankSpec } from './kinds.ts';
import { PLAIN_COMBAT, type Difficulty, type RuleSet, type RuleSetName } from './rule-sets.ts';
import type { PartFigures } from './upgrades/builds.ts';

/** A battle keeps its edition of the rules for good, so that its replay always plays out the same. */
export const EDITIONS = [1, 2, 3, 4] as const;
export type Edition = (typeof EDITIONS)[number];

/** What every new battle starts under. */
export const LATEST_EDITION: Edition = 4;

interface Differences {
  ruleSets?: Partial<Record<RuleSetName, Partial<RuleSet>>>;
  difficulties?: Partial<Record<Difficulty, Partial<RuleSet>>>;
  tanks?: Partial<Record<TankKind, Partial<TankSpec>>>;
  builds?: PartFigures;
}

const BONUS_BEFORE_4 = { fairKillsBonus: false };
const RULE_SETS_BEFORE_4 = { classic: BONUS_BEFORE_4, skirmish: BONUS_BEFORE_4 };

const ONE_HIT = { device: { scales: false } };
const BUILDS_BEFORE_3: PartFigures = {
  drill: { shotSpeed: 6 },
  heavy: { reload: 18 },
  mason: { repairHits: 0 },
  bunker: { rescues: 0 },
  steel: { fortifiedShield: 0 },
  airStrike: { startsReady: 0 },
  supplies: { startsReady: 0 },
  sentry: ONE_HIT,
  howitzer: ONE_HIT,
  drone: ONE_HIT,
  saws: ONE_HIT,
};

/**
 * Where each edition's figures differ from today's, which are in `rule-sets.ts`, `kinds.ts` and `upgrades/builds.ts`.
 * To change a released figure, add an edition, and write the old value into every row above it.
 */
export const EDITION_FIGURES: Record<Edition, Differences> = {
  1: {
    ruleSets: { ...RULE_SETS_BEFORE_4, classic: { ...PLAIN_COMBAT, ...BONUS_BEFORE_4 }, arena: { crateTicks: 0 } },
    difficulties: { easy: { baseHits: 3 }, hard: { fireOddsByPace: [24], extraEnemySpeed: 0, extraEnemyHits: 0 } },
    tanks: { bulwark: { bulletSpeed: 8 } },
    builds: BUILDS_BEFORE_3,
  },
  2: { ruleSets: RULE_SETS_BEFORE_4, builds: BUILDS_BEFORE_3 },
  3: { ruleSets: RULE_SETS_BEFORE_4 },
  4: {},
};
