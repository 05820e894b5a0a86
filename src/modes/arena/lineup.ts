import type { Skill } from '../../bot/skill.ts';
import { freshSeat } from '../../game/battle.ts';
import { LATEST_EDITION } from '../../game/editions.ts';
import { TEAMS, type Team } from '../../game/goals/arena.ts';
import { ARENA_HULLS } from '../../game/kinds.ts';
import { MAX_SEATS, type Level } from '../../game/setup.ts';
import type { ArenaChoices, Profile } from './arena.ts';
import type { Plan } from '../mode.ts';

// Who fights an Arena match, on this device or in a room. The field's rules say whether they do so in teams.

export const MIN_TEAM = 2;
export const MAX_TEAM = MAX_SEATS / TEAMS.length;

/** Their team counts only in a team match. */
export type Entrant = Profile & { team?: Team };

export interface Lineup {
  people: readonly Entrant[];
  /** One bot for each. */
  botNames: readonly string[];
  skill: Skill;
}

export const isTeamField = ({ ruleSet }: Level) => ruleSet === 'teams';

/** Any level, even one made for defence, as a field for a match. */
export const asField = (level: Level, inTeams = isTeamField(level)): Level => ({
  ...level,
  ruleSet: inTeams ? 'teams' : 'arena',
});

export const countOn = (team: number, entrants: readonly { team?: number }[]) =>
  entrants.filter((entrant) => entrant.team === team).length;

export const smallerTeam = (entrants: readonly { team?: number }[]): Team =>
  countOn(1, entrants) < countOn(0, entrants) ? 1 : 0;

/** Teams are always the same size: as wanted, unless more people than that are on one. */
export const teamSizeFor = (people: readonly Entrant[], wanted: number) =>
  Math.max(wanted, ...TEAMS.map((team) => countOn(team, people)));

/** The bots that will play. They fill both teams, or else are as many as are wanted and fit, and one at least against a lone player. */
export function botsFor(field: Level, people: readonly Entrant[], wanted: Pick<ArenaChoices, 'bots' | 'teamSize'>) {
  if (isTeamField(field)) return TEAMS.length * teamSizeFor(people, wanted.teamSize) - people.length;
  return Math.min(Math.max(wanted.bots, people.length === 1 ? 1 : 0), MAX_SEATS - people.length);
}

/** People keep their colour unless an earlier one has it. */
function eachForItself({ people, botNames }: Lineup): Entrant[] {
  const bots = botNames.map((name, bot) => ({ name, colour: 0, hull: ARENA_HULLS[bot % ARENA_HULLS.length]! }));
  const free = Array.from({ length: MAX_SEATS }, (_, colour) => colour);
  const takeColour = (wanted: number) => free.splice(Math.max(free.indexOf(wanted), 0), 1)[0]!;
  return [...people, ...bots].map(({ name, colour, hull }) => ({ name, hull, colour: takeColour(colour) }));
}

/** A bot's hull goes by its place in its team, so that two teams of bots are alike. */
export const teamHull = (place: number) => ARENA_HULLS[(place + 1) % ARENA_HULLS.length]!;

/** Everyone wears their team's colour. */
function inTeams({ people, botNames }: Lineup): Entrant[] {
  const entrants: Entrant[] = [];
  for (const { name, hull, team = smallerTeam(entrants) } of people) entrants.push({ name, hull, team, colour: team });
  for (const name of botNames) {
    const team = smallerTeam(entrants);
    entrants.push({ name, hull: teamHull(countOn(team, entrants)), team, colour: team });
  }
  return entrants;
}

/** The people come first among the seats. */
export function arenaPlan(field: Level, lineup: Lineup, seed: number): Plan {
  const level = asField(field);
  const entrants = (isTeamField(level) ? inTeams : eachForItself)(lineup).slice(0, MAX_SEATS);
  const seats = entrants.map((entrant) => freshSeat(level, 'normal', entrant));
  return {
    mode: 'arena',
    setup: { edition: LATEST_EDITION, level, seed, overrides: {}, difficulty: 'normal', stage: 0, seats },
    drivers: seats.map((_, seat) => (seat < lineup.people.length ? 'person' : lineup.skill)),
  };
}
