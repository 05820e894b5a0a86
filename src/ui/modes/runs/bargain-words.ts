import { WHOLE_BASE, type Bargain, type Terms } from '../../../modes/expedition/events.ts';
import { forfeitOf } from '../../../modes/expedition/bargains.ts';
import type { Stop } from '../../../modes/runs/route.ts';
import type { Run } from '../../../modes/runs/run.ts';
import type { Messages } from '../../../text/messages.ts';
import { formatList } from '../../text/format.ts';

/** One thing that a bargain gives or takes. */
export interface Clause {
  words: string;
  isPrice: boolean;
}

/** A repair's or an event's name, its two lines, and what each of its bargains is called. */
export function wordsAt(text: Messages, stop: Stop) {
  if (stop.kind !== 'event')
    return { ...text.repairs, options: [text.repairs.first, text.repairs.second, text.repairs.third] };
  const words = text.events[stop.event];
  return { ...words, options: [words.first, words.second] };
}

/** In the real numbers, and with the upgrade that this seat would lose by name. Prices come first. */
function describeTerms(text: Messages, run: Run, seat: number, terms: Terms): Clause[] {
  const words = text.terms;
  const { levels = 0, base, hand, curse, omen, loses } = terms;
  const forfeit = forfeitOf(run, seat, terms);
  const name = forfeit ? text.upgrades[forfeit].name : words[loses === 'relic' ? 'aRelic' : 'anUpgrade'];
  const signed = (figure: 'scrap' | 'scrapShare' | 'lives' | 'base') => {
    const amount = terms[figure];
    return amount && { words: words[amount > 0 ? 'gains' : 'costs'][figure](Math.abs(amount)), isPrice: amount < 0 };
  };
  const gain = (said: string) => ({ words: said, isPrice: false });
  const price = (said: string) => ({ words: said, isPrice: true });
  const clauses = [
    signed('scrap'),
    signed('scrapShare'),
    signed('lives'),
    base === WHOLE_BASE ? gain(words.wholeBase) : signed('base'),
    terms.rerolls && gain(words.gains.rerolls(terms.rerolls)),
    terms.slots && gain(words.gains.slots(terms.slots)),
    levels > 0 && gain(words.gains.levels(levels)),
    levels < 0 && price(words.costs.level(name)),
    loses && price(words.costs.upgrade(name)),
    hand && gain(words.hands[hand]),
    curse && price(words.curse(text.curses[curse].note)),
    terms.pardon && gain(words.pardon),
    omen && (omen === 'lull' || omen === 'plated' ? gain : price)(text.omens[omen]),
  ].filter((clause): clause is Clause => Boolean(clause));
  return clauses.sort((one, other) => Number(other.isPrice) - Number(one.isPrice));
}

/** A gamble's two ends come last, as one clause. */
export function describeBargain(text: Messages, run: Run, seat: number, bargain: Bargain): Clause[] {
  const clauses = describeTerms(text, run, seat, bargain);
  if (!bargain.toss) return clauses;
  const joined = (terms: Terms) =>
    formatList(describeTerms(text, run, seat, terms).map(({ words }) => words)) || text.terms.nothing;
  const words = text.terms.toss({ won: joined(bargain.toss.won), lost: joined(bargain.toss.lost) });
  return [...clauses, { words, isPrice: false }];
}
