import { cornerOf, farthestFrom, UP, type Spot } from '../geometry.ts';
import { freePlaceNear } from '../movement/space.ts';
import { tankOf, teamOf } from '../queries.ts';
import { ARENA_MATCH } from '../rule-sets.ts';
import type { Level } from '../setup.ts';
import { unmanned, type Outcome, type State } from '../state.ts';
import { addTank } from '../tanks.ts';
import { cellsUnder, GROUND, indexOf, setTerrain } from '../terrain.ts';
import type { Goal } from './goal.ts';

export const TEAMS = [0, 1] as const;
export type Team = (typeof TEAMS)[number];

/** The best score wins, once there is a `cause` or time is up. A tie goes to overtime, and after that is shared. */
function decideMatch(state: State, scores: number[], cause: Outcome['cause'] | false): Outcome | null {
  const { tick } = state;
  const played = tick + 1;
  if (!cause && played < ARENA_MATCH.ticks) return null;
  const winners = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
  const isTied = winners.some((seat) => teamOf(state, seat) !== teamOf(state, winners[0]!));
  // With both bases gone there is nothing left to fight for.
  if (isTied && cause !== 'base' && played < ARENA_MATCH.ticks + ARENA_MATCH.overtime) return null;
  return { result: 'won', cause: cause || 'time', tick, winners };
}

const killsOf = ({ seats }: State) => seats.map(({ kills }) => kills);

export const KILLS: Goal = {
  progress: (state) => ({
    left: Math.max(ARENA_MATCH.kills - Math.max(...killsOf(state)), 0),
    total: ARENA_MATCH.kills,
  }),
  decide: (state) => decideMatch(state, killsOf(state), KILLS.progress(state).left === 0 && 'kills'),
};

/** The first team has the level's base, and the second's is where half a turn of the field takes that. */
export function teamBaseSpots({ base, columns, rows }: Level): [Spot, Spot] {
  const first = base ?? { column: (columns >> 1) - 1, row: rows - 2 };
  return [first, { column: columns - 2 - first.column, row: rows - 2 - first.row }];
}

/** The odd starts are the first team's, and the even ones the second's. */
export const teamStarts = ({ starts }: Level, team: number) =>
  starts.flatMap((start, index) => (start && index % 2 === team ? start : []));

export const baseOf = (state: State, team: number) => tankOf(state, unmanned(team));
export const baseHitsOf = (state: State, team: number) => baseOf(state, team)?.hitsLeft ?? 0;

/** Each team's base is a tank that nobody drives. A team's score is the hits that its base can still take. */
export const TEAM_MATCH: Goal = {
  begin(state, events) {
    teamBaseSpots(state.setup.level).forEach((spot, team) => {
      for (const cell of cellsUnder(spot)) setTerrain(state.field, indexOf(state.field, cell), GROUND);
      const place = freePlaceNear(state, cornerOf(spot));
      if (place) addTank(state, 'teamBase', unmanned(team), place, UP, events);
    });
  },
  start(state, seat) {
    const { level } = state.setup;
    const team = teamOf(state, seat) % 2;
    return farthestFrom(teamStarts(level, team).map(cornerOf), state.tanks) ?? cornerOf(teamBaseSpots(level)[team]!);
  },
  progress: (state) => ({
    left: Math.min(baseHitsOf(state, 0), baseHitsOf(state, 1)),
    total: state.rules.tanks.teamBase.hits,
  }),
  decide(state) {
    const scores = state.rules.seats.map(({ team }) => baseHitsOf(state, team));
    return decideMatch(state, scores, TEAM_MATCH.progress(state).left === 0 && 'base');
  },
};
