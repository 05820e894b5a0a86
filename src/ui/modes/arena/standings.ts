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

/** Undefined when the win is shared. */
export function winningTeam({ seats }: Setup, { winners }: Outcome): number | undefined {
  const [team, ...others] = new Set(winners.map((seat) => seats[seat]!.team ?? seat % TEAMS.length));
  return others.length === 0 ? team : undefined;
}
