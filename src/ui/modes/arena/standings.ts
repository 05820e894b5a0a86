import type { State } from '../../../game/state.ts';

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
