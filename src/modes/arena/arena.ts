import type { Skill } from '../../bot/skill.ts';
import type { Team } from '../../game/goals/arena.ts';
import type { ArenaHull } from '../../game/kinds.ts';
import { rematch } from '../level.ts';
import { NO_RECORDS, type ModeRules } from '../mode.ts';

/** How someone appears in the Arena. */
export interface Profile {
  name: string;
  colour: number;
  hull: ArenaHull;
}

/** At one device. */
export const MAX_PEOPLE = 4;

export interface ArenaChoices {
  /** As level text, whose rules say whether the match is in teams. Empty for the first of the Arena's own. */
  field: string;
  people: number;
  /** How many bots when each is for itself, and how many tanks a side in teams. */
  bots: number;
  teamSize: number;
  /** By person. Always `MAX_PEOPLE` of them. */
  teams: Team[];
  skill: Skill;
  /** The people after the first, whose profile is among the settings. Always `MAX_PEOPLE - 1` of them. */
  guests: Profile[];
}

export const arena: ModeRules<ArenaChoices, null> = {
  ...NO_RECORDS,
  restart: async (plan, { seed }) => rematch(plan, seed),
};
