// Which cards a seat is offered in a run with a map.
import { randomBelow, type RandomStream } from '../../game/random.ts';
import { catalogueOf, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { streamFor } from '../runs/briefing.ts';
import type { Hand } from '../runs/route.ts';
import { stopOf, type Run } from '../runs/run.ts';
import { actOf, rulesOf } from './rules.ts';
import { isRelic, isUseful, needsRoom } from './slots.ts';

/** How often each rarity is dealt, act by act. */
const WEIGHTS = { common: [10, 8, 6], uncommon: [5, 6, 6], rare: [1, 2, 4], relic: [1, 1, 1] };
/** An upgrade that is held comes as often as this, whatever its rarity, so that a build can grow. */
const HELD_WEIGHT = 24;

/** So many of the deck, the likelier ones more often. */
function draw(stream: RandomStream, deck: UpgradeName[], count: number, weightOf: (card: UpgradeName) => number) {
  const tickets = deck.flatMap((card) => Array<UpgradeName>(weightOf(card)).fill(card));
  const drawn = new Set<UpgradeName>();
  while (drawn.size < Math.min(count, deck.length)) drawn.add(tickets[randomBelow(stream, tickets.length)]!);
  return [...drawn];
}

/**
 * Cards of the hand's kind, and others where those run short. Those in `shunned` come only if nothing else is left.
 * A hand of any cards holds one that needs no sale, if there is such a card.
 */
export function drawHand(
  run: Run,
  seat: number,
  stream: RandomStream,
  hand: Hand,
  count: number,
  shunned: UpgradeName[],
) {
  const { upgrades } = catalogueOf(run);
  const held = run.members[seat]!.seat.upgrades;
  const act = Math.min(actOf(stopOf(run).battle), 2);
  const weightOf = (card: UpgradeName) => (held.includes(card) ? HELD_WEIGHT : WEIGHTS[upgrades[card]!.rarity][act]!);
  const useful = [...new Set([...run.pool, ...held])].filter((card) => isUseful(run, seat, card));
  const ordinary = useful.filter((card) => !isRelic(run, card));

  function ofKind(kind: Hand): UpgradeName[] {
    if (kind === 'any') return ordinary;
    if (kind === 'level') return ordinary.filter((card) => held.includes(card));
    if (kind === 'rare' || kind === 'relic') return useful.filter((card) => upgrades[card]!.rarity === kind);
    return ordinary.filter((card) => upgrades[card]!.tags.includes(kind));
  }

  const cards: UpgradeName[] = [];
  const fill = (deck: UpgradeName[], upTo = count) =>
    cards.push(
      ...draw(
        stream,
        deck.filter((card) => !cards.includes(card)),
        upTo - cards.length,
        weightOf,
      ),
    );
  const unseen = (deck: UpgradeName[]) => deck.filter((card) => !shunned.includes(card));
  if (hand === 'any') fill(unseen(ordinary.filter((card) => !needsRoom(run, seat, card))), 1);
  fill(unseen(ofKind(hand)));
  if (hand === 'relic') fill(unseen(ofKind('rare')));
  fill(unseen(ordinary));
  fill(ordinary);
  return cards;
}

/** The first of the hands that the seat is owed. It depends on the stop, and on no battle's course. */
export function handFor(run: Run, seat: number): UpgradeName[] {
  const { hands = [], rerolled = 0, offer } = run.members[seat]!;
  const stream = streamFor(run.seed, 'offer', run.path.at(-1)!, seat, hands.length, rerolled);
  return hands[0] ? drawHand(run, seat, stream, hands[0], rulesOf(run).cards, offer) : [];
}
