// Dealing a seat its hands, one after another.
import { handFor } from '../expedition/hands.ts';
import { needsRoom, withCard } from '../expedition/slots.ts';
import { cardsFor } from './cards.ts';
import type { Hand } from './route.ts';
import { hasMap, withMember, type Run } from './run.ts';

/** Deals in place of whatever is on offer. A wingman takes the first card that it has room for at once. */
export function deal<Data extends Run>(run: Data, seat: number): Data {
  const offer = hasMap(run) ? handFor(run, seat) : cardsFor(run, seat);
  const { seat: own, turn } = run.members[seat]!;
  if (!own.wingman) return withMember(run, seat, { offer });
  const card = offer.find((each) => !hasMap(run) || !needsRoom(run, seat, each));
  const done = withMember(run, seat, { turn: turn + 1, ...(hasMap(run) && { hands: [] }) });
  return card ? withCard(done, seat, card) : done;
}

export const dealHands = <Data extends Run>(run: Data, seat: number, hands: Hand[]): Data =>
  deal(withMember(run, seat, { hands, offer: [] }), seat);

/** Puts away the cards on offer, and deals the next hand if one is owed. */
export const nextHand = <Data extends Run>(run: Data, seat: number): Data =>
  hasMap(run) ? dealHands(run, seat, run.members[seat]!.hands!.slice(1)) : withMember(run, seat, { offer: [] });
