import type { Skill } from '../bot/skill.ts';
import { freshSeat } from '../game/battle.ts';
import { LATEST_EDITION } from '../game/editions.ts';
import { ARENA_HULLS, type ArenaHull } from '../game/kinds.ts';
import { MAX_SEATS, type Level } from '../game/setup.ts';
import { NO_RECORDS, type Mode, type Plan } from './mode.ts';

/** How someone appears in the Arena. */
export interface Profile {
  name: string;
  colour: number;
  hull: ArenaHull;
}

export interface Lineup {
  people: readonly Profile[];
  /** One bot for each. */
  botNames: readonly string[];
  skill: Skill;
}

/** A match on any level, even one made for defence. People keep their colour unless an earlier one has it. */
export function arenaPlan(field: Level, { people, botNames, skill }: Lineup, seed: number): Plan {
  const level: Level = { ...field, ruleSet: 'arena' };
  const bots = botNames.map((name, bot) => ({ name, colour: 0, hull: ARENA_HULLS[bot % ARENA_HULLS.length]! }));
  const free = Array.from({ length: MAX_SEATS }, (_, colour) => colour);
  const takeColour = (wanted: number) => free.splice(Math.max(free.indexOf(wanted), 0), 1)[0]!;
  const seats = [...people, ...bots]
    .slice(0, MAX_SEATS)
    .map(({ name, colour, hull }) => freshSeat(level, 'normal', { name, hull, colour: takeColour(colour) }));

  return {
    mode: 'arena',
    setup: { edition: LATEST_EDITION, level, seed, overrides: {}, difficulty: 'normal', stage: 0, seats },
    drivers: seats.map((_, seat) => (seat < people.length ? 'person' : skill)),
  };
}

/** The same field and rivals, with new luck and under today's rules. */
export const rematch = (plan: Plan, seed: number): Plan => ({
  ...plan,
  setup: { ...plan.setup, edition: LATEST_EDITION, seed },
});

/** At one device. */
export const MAX_PEOPLE = 4;

export interface ArenaChoices {
  /** As level text. Empty for the first of the Arena's own. */
  field: string;
  people: number;
  bots: number;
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
    skill: 'rookie',
    guests: Array.from({ length: MAX_PEOPLE - 1 }, (_, guest) => ({ name: '', colour: guest + 1, hull: 'ranger' })),
  },
  restart: async (plan, { seed }) => rematch(plan, seed),
};
