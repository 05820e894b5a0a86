// Chooses by fitted worths. It sees what a player sees: the map of the act, the cards on the table and a bargain's
// terms, but no coming hand, no toss, and no evolution before it has formed.
import { catalogueOf } from '../../../src/game/upgrades/catalogue.ts';
import { combinationsOf } from '../../../src/game/upgrades/combinations.ts';
import type { Tag } from '../../../src/game/upgrades/schema.ts';
import { bargainsAt, forfeitOf } from '../../../src/modes/expedition/bargains.ts';
import type { Bargain } from '../../../src/modes/expedition/events.ts';
import { PASS_SCRAP, rerollPrice, scrapReward } from '../../../src/modes/expedition/prices.ts';
import { baseHitsLeft, baseHitsOf } from '../../../src/modes/expedition/rules.ts';
import { slotsOf, slotted } from '../../../src/modes/expedition/slots.ts';
import { afterChoice, canReroll, type Choice } from '../../../src/modes/runs/advance.ts';
import type { Hand, Stop } from '../../../src/modes/runs/route.ts';
import { openDoors, scrapOf, stopOf, type Run } from '../../../src/modes/runs/run.ts';
import { choicesOpen, type Chooser } from './chooser.ts';
import { featuresOf, worthOf } from './worth.ts';

// What is not a card is judged by hand, in the same unit: an average card.
const SCRAP = 1 / 45;
const REROLL = 0.25;
const FREE_SLOT = 0.5;
const LIVES = 6;
const BASE = 5;
const CURSES = { crowds: 2, haste: 2, marksmen: 2.5, raids: 2, inflation: 1, rust: 1.2 };
const OMENS = { fog: -0.5, ambush: -0.8, veterans: -0.8, lull: 0.4, plated: 0.6 };
const HANDS = { any: 1.3, level: 1.3, rare: 1.8, relic: 2.4 };
const ELITE_RISK = 1.5;
/** For each level of a card with the tag that it builds on. */
const LOYALTY = 2;

const best = <Item>(items: Item[], score: (item: Item) => number) =>
  items.map((item) => ({ item, score: score(item) })).sort((one, other) => other.score - one.score)[0];

/** With a tag, it builds on that one wherever it can. */
export function goodChooser(tag?: Tag): Chooser {
  /** Scrap is worth nothing once the last shop is behind. */
  const scrapWorth = (run: Run) => (stopOf(run).battle === run.length ? SCRAP / 10 : SCRAP);
  // Each further life or hit of the base matters less.
  const livesWorth = (lives: number) => LIVES * Math.log(lives);
  const baseWorth = (hits: number) => BASE * Math.log(hits);

  /** Of `held`, to a seat that holds `known` now. */
  function buildWorth(run: Run, held, known) {
    const catalogue = catalogueOf(run);
    const formed = combinationsOf(catalogue, known);
    const shows = (name) => catalogue.combinations[name].of.length === 0 || formed.includes(name);
    const tagged = held.filter((card) => catalogue.upgrades[card].tags.includes(tag));
    return worthOf(featuresOf(run.edition, held, shows)) + LOYALTY * (tagged.length + new Set(tagged).size / 2);
  }

  function standing(run: Run, seat: number, known) {
    const member = run.members[seat]!;
    const freeSlots = slotsOf(run, seat) - slotted(run, seat).length;
    return (
      buildWorth(run, member.seat.upgrades, known) +
      FREE_SLOT * freeSlots * Math.max(1 - stopOf(run).battle / run.length, 0) +
      scrapWorth(run) * scrapOf(member) +
      livesWorth(member.seat.lives) +
      baseWorth(baseHitsLeft(run))
    );
  }

  function handWorth(run: Run, seat: number, hand: Hand): number {
    if (hand in HANDS) return HANDS[hand] + (tag && hand === 'level' ? LOYALTY / 2 : 0);
    const { upgrades } = catalogueOf(run);
    const kin = slotted(run, seat).filter((card) => upgrades[card].tags.includes(hand)).length;
    return 1 + 0.2 * kin + (hand === tag ? LOYALTY : 0);
  }

  function termsWorth(run: Run, seat: number, terms: Bargain): number {
    const { scrap = 0, scrapShare = 0, lives = 0, base = 0, rerolls = 0, slots = 0, levels = 0, hand, toss } = terms;
    const member = run.members[seat]!;
    const held = member.seat.upgrades;
    const lost = terms.loses && forfeitOf(run, seat, terms);
    const hits = baseHitsLeft(run);
    return (
      scrapWorth(run) * (scrap + (scrapOf(member) * scrapShare) / 100) +
      (livesWorth(member.seat.lives + lives) - livesWorth(member.seat.lives)) +
      (baseWorth(Math.min(hits + base, baseHitsOf(run))) - baseWorth(hits)) +
      REROLL * rerolls +
      2 * slots +
      levels +
      (hand ? handWorth(run, seat, hand) : 0) +
      (lost
        ? buildWorth(
            run,
            held.filter((card) => card !== lost),
            held,
          ) - buildWorth(run, held, held)
        : 0) +
      (terms.pardon ? CURSES[run.curses.at(-1)] : 0) -
      (CURSES[terms.curse] ?? 0) +
      (OMENS[terms.omen] ?? 0) +
      (toss ? (termsWorth(run, seat, toss.won) + termsWorth(run, seat, toss.lost)) / 2 : 0)
    );
  }

  /** A door does not say which event is behind it. */
  function stopWorth(run: Run, stop: Stop): number {
    const member = run.members[0]!;
    const { lives } = member.seat;
    if (stop.kind === 'curse') return -CURSES[stop.curse];
    if (stop.kind === 'event') return 0.8;
    if (stop.kind === 'closedShop') return 0;
    if (stop.kind === 'shop') return Math.min(scrapOf(member) + 15 * (stop.battle - stopOf(run).battle), 200) / 45;
    if (stop.kind === 'repair') return best(bargainsAt(stop), (terms) => termsWorth(run, 0, terms)).score;
    const risk = stop.kind === 'elite' ? ELITE_RISK * (1 / lives + 1 / baseHitsLeft(run)) : 0;
    const prize =
      stop.reward === 'bounty'
        ? HANDS.any + scrapWorth(run) * scrapReward(stop.battle)
        : handWorth(run, 0, stop.reward);
    return prize - risk;
  }

  /** Of the best way from this stop, so many steps on. */
  function wayWorth(run: Run, place: number, steps: number): number {
    const stop = run.route[place]!;
    const onward =
      steps > 0 && stop.kind !== 'boss' ? best(stop.doors, (door) => wayWorth(run, door, steps - 1)).score : 0;
    return stopWorth(run, stop) + 0.8 * onward;
  }

  return {
    door: (run) => best(openDoors(run), (door) => wayWorth(run, door, 2)).item,
    choice(run, seat) {
      const member = run.members[seat]!;
      const known = member.seat.upgrades;
      const now = standing(run, seat, known);
      const gainOf = (choice: Choice) =>
        choice.type === 'bargain'
          ? termsWorth(run, seat, bargainsAt(stopOf(run))[choice.option]!)
          : standing(afterChoice(run, seat, choice), seat, known) - now;
      const { item, score } = best(choicesOpen(run, seat), gainOf) ?? { score: -Infinity };
      const hasHand = member.offer.length > 0;
      const passing = hasHand ? scrapWorth(run) * PASS_SCRAP : 0;
      const price = rerollPrice(run, seat);
      // A new hand is worth what hands of its kind usually are. A new shelf, only with the scrap to buy from it.
      const fresh = hasHand ? handWorth(run, seat, member.hands[0]) - 0.4 : scrapOf(member) - price >= 50 ? 0.5 : 0;
      const rerolling = canReroll(run, seat) ? fresh - (price > 0 ? scrapWorth(run) * price : REROLL) : -Infinity;
      if (rerolling > Math.max(score, passing) && (hasHand || score <= 0)) return { type: 'reroll' };
      return score > passing ? item : { type: 'pass' };
    },
  };
}
