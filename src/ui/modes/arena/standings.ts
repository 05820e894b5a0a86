import { TEAMS } from '../../../game/goals/arena.ts';
import type { Setup } from '../../../game/setup.ts';
import type { Outcome, State } from '../../../game/state.ts';

/** The seats from most kills to fewest. Equal kills share a place. */
export function standings({ seats, setup }: State) {
  return seats
    .map(({ kills }, seat) => ({
      ...setup.seats[seat]!,
      seat,
      kills,
      place: 1 + seats.filter((other) => other.kills > kills).length,
    }))
    .sort((a, b) => a.place - b.place);
}

const STEPS = 3;
/** More would not fit the narrowest screen. */
const MOST_ON_STEPS = 5;

/** How many stand on the podium. Those who share a place share its step, or if it is too small are all listed below. */
export function countOnSteps(ranked: readonly { place: number }[]): number {
  const firstLeftOut = Math.min(ranked[MOST_ON_STEPS]?.place ?? Infinity, STEPS + 1);
  return ranked.filter(({ place }) => place < firstLeftOut).length;
}

/** Undefined when the win is shared. */
export function winningTeam({ seats }: Setup, { winners }: Outcome): number | undefined {
  const [team, ...others] = new Set(winners.map((seat) => seats[seat]!.team ?? seat % TEAMS.length));
  return others.length === 0 ? team : undefined;
}
