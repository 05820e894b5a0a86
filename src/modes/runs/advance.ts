import type { State } from '../../game/state.ts';
import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import { takeBargain } from '../expedition/bargains.ts';
import { PASS_SCRAP, rerollPrice } from '../expedition/prices.ts';
import { buy, stock, waresOf } from '../expedition/shop.ts';
import { fit, isUseful, sell, withCard } from '../expedition/slots.ts';
import { fought } from './aftermath.ts';
import { hasOtherCards } from './cards.ts';
import { deal, nextHand } from './offers.ts';
import {
  hasEnded,
  hasMap,
  isAtVictory,
  isInBattle,
  openDoors,
  scrapOf,
  stopOf,
  withMember,
  withScrap,
  type Run,
} from './run.ts';

/** Who chooses, and the turn that they saw. Each seat has its own, so two people may choose at once. */
interface Turn {
  seat: number;
  turn: number;
}

/** What one seat may do between battles. `sell` names an upgrade to sell first, to make room. */
export type Choice =
  | { type: 'take'; card: UpgradeName; sell?: UpgradeName }
  | { type: 'buy'; ware: number; sell?: UpgradeName }
  | { type: 'sell'; card: UpgradeName }
  | { type: 'bargain'; option: number }
  | { type: 'reroll' }
  /** Takes none of the cards on offer, or leaves a shop, a repair or an event. */
  | { type: 'pass' }
  /** Plays on after the victory. */
  | { type: 'goOn' };

export type RunAction = (Turn & Choice) | { type: 'fought'; decided: State } | { type: 'enter'; stop: number };

export const turnOf = ({ members }: Run, seat: number): Turn => ({ seat, turn: members[seat]!.turn });

/**
 * The run after an action. One that is not allowed, stale or repeated returns the very same run.
 * On a straight route, the next battle is entered as soon as everyone has chosen.
 */
export function advance<Data extends Run>(run: Data, action: RunAction): Data {
  const after = apply(run, action);
  const [door] = openDoors(after);
  return after !== run && !hasMap(run) && door !== undefined ? enter(after, door) : after;
}

export const afterBattle = <Data extends Run>(run: Data, decided: State) => advance(run, { type: 'fought', decided });

/** A choice at the seat's present turn. */
export const afterChoice = <Data extends Run>(run: Data, seat: number, choice: Choice) =>
  advance(run, { ...choice, ...turnOf(run, seat) });

function apply<Data extends Run>(run: Data, action: RunAction): Data {
  if (action.type === 'fought') return fought(run, action.decided);
  if (action.type === 'enter') return enter(run, action.stop);
  const { seat, turn } = action;
  if (run.members[seat]?.turn !== turn || isInBattle(run) || hasEnded(run)) return run;
  const after = choose(run, seat, action);
  return after ? withMember(after, seat, { turn: turn + 1 }) : run;
}

function enter<Data extends Run>(before: Data, place: number): Data {
  if (!openDoors(before).includes(place)) return before;
  let run: Data = { ...before, path: [...before.path, place] };
  if (!hasMap(run)) return run;
  const stop = stopOf(run);
  if (stop.kind === 'curse') run = { ...run, curses: [...(run.curses ?? []), stop.curse] };
  for (const [seat, member] of run.members.entries()) {
    const visits = !member.seat.wingman && ['shop', 'repair', 'event'].includes(stop.kind);
    run = withMember(run, seat, { rerolled: 0, bargain: null, visit: visits ? { wares: [] } : null });
    if (visits && stop.kind === 'shop') run = stock(run, seat);
  }
  return run;
}

/** Null if the choice is not allowed. */
function choose<Data extends Run>(run: Data, seat: number, choice: Choice): Data | null {
  const { offer, visit } = run.members[seat]!;
  switch (choice.type) {
    case 'take': {
      if (!offer.includes(choice.card)) return null;
      const taken = hasMap(run) ? fit(run, seat, choice.card, choice.sell) : withCard(run, seat, choice.card);
      return taken && nextHand(taken, seat);
    }
    case 'buy':
      return buy(run, seat, choice.ware, choice.sell);
    case 'sell': {
      const sold = hasMap(run) ? sell(run, seat, choice.card) : null;
      return sold && withUsefulOffer(sold, seat);
    }
    case 'bargain':
      return takeBargain(run, seat, choice.option);
    case 'reroll':
      return canReroll(run, seat) ? reroll(run, seat) : null;
    case 'pass':
      if (offer.length > 0) return nextHand(hasMap(run) ? withScrap(run, seat, PASS_SCRAP) : run, seat);
      return visit ? withMember(run, seat, { visit: null }) : null;
    case 'goOn':
      return isAtVictory(run) ? { ...run, wentOn: true } : null;
  }
}

/** A card on offer may have been of use only with the one that was sold. */
function withUsefulOffer<Data extends Run>(run: Data, seat: number): Data {
  const offer = run.members[seat]!.offer.filter((card) => isUseful(run, seat, card));
  return offer.length > 0 ? withMember(run, seat, { offer }) : deal(run, seat);
}

/** The cards on offer, or those of a shop. */
export function canReroll(run: Run, seat: number): boolean {
  const member = run.members[seat]!;
  if (!hasMap(run)) return member.rerolls > 0 && member.offer.length > 0 && hasOtherCards(run, seat);
  return member.offer.length + waresOf(run, seat).length > 0 && scrapOf(member) >= rerollPrice(run, seat);
}

function reroll<Data extends Run>(run: Data, seat: number): Data {
  const { rerolls, rerolled = 0, offer } = run.members[seat]!;
  const spent = withMember(run, seat, { rerolls: Math.max(rerolls - 1, 0) });
  if (!hasMap(run)) return deal(spent, seat);
  const paid = withMember(withScrap(spent, seat, -rerollPrice(run, seat)), seat, { rerolled: rerolled + 1 });
  return offer.length > 0 ? deal(paid, seat) : stock(paid, seat);
}
