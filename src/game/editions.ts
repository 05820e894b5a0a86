import { SCRIPTS, SCRIPTS_OF_3 } from './bosses/scripts.ts';
import type { ExpeditionHull, TankKind } from './kinds.ts';
import { PLAIN_COMBAT, type Difficulty, type RuleSet, type RuleSetName } from './rule-sets.ts';
import type { TankSpec } from './tank-spec.ts';
import type { CombinationName } from './upgrades/data/combinations.ts';
import { UPGRADES_OF_2 } from './upgrades/data/edition-2.ts';
import { COMBINATIONS_OF_3, ROSTER_OF_3, UPGRADES_OF_3 } from './upgrades/data/edition-3.ts';
import type { TraitName } from './upgrades/data/traits.ts';
import type { UpgradeName } from './upgrades/data/upgrades.ts';
import type { Combination, Part, Upgrade } from './upgrades/schema.ts';

/** A battle keeps its edition of the rules for good, so that its replay always plays out the same. */
export const EDITIONS = [1, 2, 3, 4] as const;
export type Edition = (typeof EDITIONS)[number];

/** What every new battle starts under. */
export const LATEST_EDITION: Edition = 4;

interface Differences {
  ruleSets?: Partial<Record<RuleSetName, Partial<RuleSet>>>;
  difficulties?: Partial<Record<Difficulty, Partial<RuleSet>>>;
  tanks?: Partial<Record<TankKind, Partial<TankSpec>>>;
  bosses?: Partial<typeof SCRIPTS>;
  /** The upgrades and combinations that it has, if not those of the next edition. */
  roster?: string[];
  /** Each takes the place of a whole entry. */
  upgrades?: Partial<Record<UpgradeName, Upgrade>>;
  combinations?: Partial<Record<CombinationName, Combination<UpgradeName>>>;
  traits?: Partial<Record<TraitName, Part>>;
  /** Takes the place of the whole table of the tanks' rules. */
  hulls?: Partial<Record<ExpeditionHull, Part>>;
}

/**
 * Where each edition differs from the next. The latest's figures are in `rule-sets.ts`, `kinds.ts`, `hulls.ts` and
 * `upgrades/data`. To change a released figure, write its old value into the row of the last edition that had it.
 */
const DIFFERENCES: Record<Edition, Differences> = {
  1: {
    ruleSets: { classic: PLAIN_COMBAT, arena: { crateTicks: 0 } },
    difficulties: { easy: { baseHits: 3 }, hard: { fireOddsByPace: [24], extraEnemySpeed: 0, extraEnemyHits: 0 } },
    tanks: { bulwark: { bulletSpeed: 8 } },
  },
  2: { upgrades: UPGRADES_OF_2 },
  3: {
    ruleSets: { classic: { fairKillsBonus: false }, skirmish: { fairKillsBonus: false } },
    bosses: SCRIPTS_OF_3,
    tanks: {
      hare: { reload: 14 },
      tortoise: { reload: 16, frontShield: false },
      skimmer: { reload: 14 },
      lancer: { reload: 16 },
    },
    hulls: {},
    roster: ROSTER_OF_3,
    upgrades: UPGRADES_OF_3,
    combinations: COMBINATIONS_OF_3,
  },
  4: {},
};

/** The rows that lead from the latest edition to this one, in that order. */
export const differencesBackTo = (edition: Edition) =>
  EDITIONS.filter((each) => each >= edition)
    .map((each) => DIFFERENCES[each])
    .reverse();

/** The latest edition's figures, as an earlier one had them. */
export const asOf = <Figures extends object>(
  edition: Edition,
  latest: Figures,
  changesIn: (row: Differences) => Partial<Figures> | undefined,
): Figures => Object.assign({ ...latest }, ...differencesBackTo(edition).map(changesIn));

export const scriptsOf = (edition: Edition) => asOf(edition, SCRIPTS, (row) => row.bosses);
