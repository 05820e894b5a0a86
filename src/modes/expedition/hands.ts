// Which cards a seat is offered in a run with a map.
import { randomBelow, type RandomStream } from '../../game/random.ts';
import { catalogueOf, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { streamFor } from '../runs/streams.ts';
import type { Hand } from '../runs/route.ts';
import { stopOf, type Run } from '../runs/run.ts';
import { actOf } from './rules.ts';
import { handSizeOf, hasFreeSlot, isRelic, isUseful } from './slots.ts';

/** How often each rarity is dealt, act by act. */
const WEIGHTS = { common: [10, 8, 6], uncommon: [5, 6, 6], rare: [1, 2, 4], relic: [1, 1, 1] };
/** An upgrade that is held comes as often as this, whatever its rarity, so that a build can grow. */
const HELD_WEIGHT = 24;

/** One of the deck, the likelier ones more often. */
function pickWeighted(stream: RandomStream, deck: UpgradeName[], weightOf: (card: UpgradeName) => number) {
  const total = deck.reduce((sum, card) => sum + weightOf(card), 0);
  let ticket = randomBelow(stream, total);
  return deck.find((card) => (ticket -= weightOf(card)) < 0)!;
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
  const all = [...new Set([...run.pool, ...held])].filter((card) => upgrades[card]);
  const ordinary = all.filter((card) => !isRelic(run, card));

  function ofKind(kind: Hand): UpgradeName[] {
    if (kind === 'any') return ordinary;
    if (kind === 'level') return ordinary.filter((card) => held.includes(card));
    if (kind === 'rare' || kind === 'relic') return all.filter((card) => upgrades[card]!.rarity === kind);
    return ordinary.filter((card) => upgrades[card]!.tags.includes(kind));
  }

  const cards: UpgradeName[] = [];
  // Judging a card's use builds a whole tank, so only those that are drawn are judged.
  function fill(deck: UpgradeName[], upTo = count) {
    const left = deck.filter((card) => !cards.includes(card));
    while (cards.length < upTo && left.length > 0) {
      const card = pickWeighted(stream, left, weightOf);
      left.splice(left.indexOf(card), 1);
      if (isUseful(run, seat, card)) cards.push(card);
    }
  }
  const unseen = (deck: UpgradeName[]) => deck.filter((card) => !shunned.includes(card));
  if (hand === 'any') fill(unseen(ofKind(hasFreeSlot(run, seat) ? 'any' : 'level')), 1);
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
  // With a full hand of relics each time, most runs would find the same few.
  const usual = handSizeOf(run, seat);
  const size = hands[0] === 'relic' ? Math.max(usual - 1, 2) : usual;
  return hands[0] ? drawHand(run, seat, stream, hands[0], size, offer) : [];
}
