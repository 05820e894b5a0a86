// Taking a bargain, at an event or a repair.
import { oneIn, pickOne, type RandomStream } from '../../game/random.ts';
import { levelOf, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { streamFor } from '../runs/streams.ts';
import { dealHands } from '../runs/offers.ts';
import type { Stop } from '../runs/route.ts';
import { scrapOf, stopOf, withMember, withScrap, withSeat, type Run } from '../runs/run.ts';
import { EVENTS, REPAIR, type Bargain, type Terms } from './events.ts';
import { baseHitsLeft, withBaseHits } from './rules.ts';
import { isRelic, isUseful, slotted, withCard, withoutCard } from './slots.ts';

/** A share of less than this is no price. */
const LEAST_SCRAP_TO_SHARE = 20;

export const bargainsAt = (stop: Stop): readonly Bargain[] =>
  stop.kind === 'event' ? EVENTS[stop.event] : stop.kind === 'repair' ? REPAIR : [];

/** The upgrade that these terms would take away, or take a level from. */
export function forfeitOf(run: Run, seat: number, { loses, levels = 0 }: Terms): UpgradeName | undefined {
  const held = run.members[seat]!.seat.upgrades;
  if (loses === 'relic') return held.filter((card) => isRelic(run, card)).at(-1);
  if (loses === 'oldest') return slotted(run, seat)[0];
  return levels < 0 ? slotted(run, seat).sort((one, other) => levelOf(held, other) - levelOf(held, one))[0] : undefined;
}

const belowLastLevel = (run: Run, seat: number) => slotted(run, seat).filter((card) => isUseful(run, seat, card));

/** No bargain takes the last life or the base's last hit. */
function canPay(run: Run, seat: number, terms: Terms): boolean {
  const member = run.members[seat]!;
  const { scrap = 0, scrapShare = 0, lives = 0, base = 0, levels = 0, loses } = terms;
  return (
    scrapOf(member) + scrap >= 0 &&
    (scrapShare === 0 || scrapOf(member) >= LEAST_SCRAP_TO_SHARE) &&
    member.seat.lives + lives > 0 &&
    baseHitsLeft(run) + base > 0 &&
    (!(loses || levels < 0) || forfeitOf(run, seat, terms) !== undefined)
  );
}

function isNeedless(run: Run, seat: number, { base = 0, levels = 0, scrap = 0, pardon }: Terms): boolean {
  if (pardon) return !run.curses?.length;
  return (base > 0 && scrap <= 0 && !run.baseDamage) || (levels > 0 && belowLastLevel(run, seat).length === 0);
}

/** Why a bargain cannot be taken, if it cannot. A gamble needs the means to lose it. */
export function whyNotTaken(run: Run, seat: number, bargain: Bargain): 'needless' | 'tooDear' | null {
  if (isNeedless(run, seat, bargain)) return 'needless';
  return canPay(run, seat, bargain) && canPay(run, seat, bargain.toss?.lost ?? {}) ? null : 'tooDear';
}

/** It ends the seat's visit. Null if it cannot be taken. */
export function takeBargain<Data extends Run>(run: Data, seat: number, option: number): Data | null {
  const bargain = bargainsAt(stopOf(run))[option];
  if (!bargain || !run.members[seat]!.visit || whyNotTaken(run, seat, bargain)) return null;
  const stream = streamFor(run.seed, 'event', run.path.at(-1)!, seat);
  const isLucky = oneIn(stream, 2);
  const left = withMember(run, seat, { visit: null, bargain: { option, isLucky } });
  const settled = settle(left, seat, bargain, stream);
  return bargain.toss ? settle(settled, seat, bargain.toss[isLucky ? 'won' : 'lost'], stream) : settled;
}

function settle<Data extends Run>(before: Data, seat: number, terms: Terms, stream: RandomStream): Data {
  const { scrap = 0, scrapShare = 0, lives = 0, base = 0, rerolls = 0, slots = 0, hand, curse, pardon, omen } = terms;
  const member = before.members[seat]!;
  let run = withBaseHits(withScrap(before, seat, scrap + Math.trunc((scrapOf(member) * scrapShare) / 100)), base);
  run = withSeat(run, seat, { lives: member.seat.lives + lives });
  run = withMember(run, seat, { rerolls: member.rerolls + rerolls, extraSlots: (member.extraSlots ?? 0) + slots });
  run = withUpgrades(run, seat, terms, stream);
  const { curses = [], omens = [] } = run;
  if (curse) run = { ...run, curses: [...curses, curse] };
  if (pardon) run = { ...run, curses: curses.slice(0, -1) };
  if (omen) run = { ...run, omens: [...new Set([...omens, omen])] };
  return hand ? dealHands(run, seat, [hand]) : run;
}

function withUpgrades<Data extends Run>(run: Data, seat: number, terms: Terms, stream: RandomStream): Data {
  const { upgrades } = run.members[seat]!.seat;
  const forfeit = forfeitOf(run, seat, terms);
  if (forfeit && terms.loses) return withoutCard(run, seat, forfeit);
  if (forfeit)
    return withSeat(run, seat, { upgrades: upgrades.filter((_, place) => place !== upgrades.lastIndexOf(forfeit)) });
  for (let level = 0; level < (terms.levels ?? 0); level++) {
    const card = pickOne(stream, belowLastLevel(run, seat));
    if (card) run = withCard(run, seat, card);
  }
  return run;
}
