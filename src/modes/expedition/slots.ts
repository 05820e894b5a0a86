// What a seat has room and use for.
import { buildFrom } from '../../game/upgrades/builds.ts';
import { catalogueOf, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { addsNothing } from '../../game/upgrades/usefulness.ts';
import { withScrap, withSeat, type Run } from '../runs/run.ts';
import { salePrice } from './prices.ts';
import { rulesOf } from './rules.ts';

export const isRelic = (run: Run, card: UpgradeName) => catalogueOf(run).upgrades[card]?.rarity === 'relic';

/** What the seat's upgrades add to a figure of the run. It is asked often, so only those that have it are built. */
function addedTo(run: Run, seat: number, figure: 'slots' | 'cards'): number {
  const catalogue = catalogueOf(run);
  const adding = run.members[seat]!.seat.upgrades.filter((card) => catalogue.upgrades[card]?.figures?.[figure]);
  return buildFrom(catalogue, adding)[figure];
}

export const slotsOf = (run: Run, seat: number) =>
  rulesOf(run).slots + (run.members[seat]!.extraSlots ?? 0) + addedTo(run, seat, 'slots');

export const handSizeOf = (run: Run, seat: number) => rulesOf(run).cards + addedTo(run, seat, 'cards');

/** The upgrades that take a slot, each once. Only these can be sold. */
export const slotted = (run: Run, seat: number) =>
  [...new Set(run.members[seat]!.seat.upgrades)].filter((card) => !isRelic(run, card));

export const hasFreeSlot = (run: Run, seat: number) => slotted(run, seat).length < slotsOf(run, seat);

/** Whether another upgrade must be sold to take this one. */
export function needsRoom(run: Run, seat: number, card: UpgradeName): boolean {
  return !isRelic(run, card) && !slotted(run, seat).includes(card) && !hasFreeSlot(run, seat);
}

/** Whether it has a level left to take, which would add something to the seat's build. */
export function isUseful(run: Run, seat: number, card: UpgradeName): boolean {
  const { hull, upgrades } = run.members[seat]!.seat;
  return !addsNothing(catalogueOf(run), upgrades, card, hull);
}

export const withCard = <Data extends Run>(run: Data, seat: number, card: UpgradeName): Data =>
  withSeat(run, seat, { upgrades: [...run.members[seat]!.seat.upgrades, card] });

export const withoutCard = <Data extends Run>(run: Data, seat: number, card: UpgradeName): Data =>
  withSeat(run, seat, { upgrades: run.members[seat]!.seat.upgrades.filter((each) => each !== card) });

/** Null if it is not the seat's to sell. */
export const sell = <Data extends Run>(run: Data, seat: number, card: UpgradeName): Data | null =>
  slotted(run, seat).includes(card) ? withoutCard(withScrap(run, seat, salePrice(run, seat, card)), seat, card) : null;

/** The run with the card taken, after selling `sold` if one is named. Null if there is no room or use for it. */
export function fit<Data extends Run>(run: Data, seat: number, card: UpgradeName, sold?: UpgradeName): Data | null {
  const cleared = sold ? sell(run, seat, sold) : run;
  if (!cleared || sold === card || needsRoom(cleared, seat, card) || !isUseful(cleared, seat, card)) return null;
  return withCard(cleared, seat, card);
}
