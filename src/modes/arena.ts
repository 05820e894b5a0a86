import type { Skill } from '../bot/skill.ts';
import { LATEST_EDITION } from '../game/editions.ts';
import type { Team } from '../game/goals/arena.ts';
import type { ArenaHull } from '../game/kinds.ts';
import { NO_RECORDS, type Mode, type Plan } from './mode.ts';

/** How someone appears in the Arena. */
export interface Profile {
  name: string;
  colour: number;
  hull: ArenaHull;
}

/** The same field and rivals, with new luck and under today's rules. */
export const rematch = (plan: Plan, seed: number): Plan => ({
  ...plan,
  setup: { ...plan.setup, edition: LATEST_EDITION, seed },
});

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

export const arena: Mode<ArenaChoices, null> = {
  ...NO_RECORDS,
  choices: {
    field: '',
    people: 1,
    bots: 3,
    teamSize: 2,
    teams: [0, 0, 1, 1],
    skill: 'rookie',
    guests: Array.from({ length: MAX_PEOPLE - 1 }, (_, guest) => ({ name: '', colour: guest + 1, hull: 'ranger' })),
  },
  restart: async (plan, { seed }) => rematch(plan, seed),
};
