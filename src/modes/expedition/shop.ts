import { catalogueOf, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { streamFor } from '../runs/streams.ts';
import type { Hand } from '../runs/route.ts';
import { scrapOf, withMember, withScrap, withSeat, type Run, type Ware } from '../runs/run.ts';
import { drawHand } from './hands.ts';
import { priceIn, PRICES } from './prices.ts';
import { withBaseHits } from './rules.ts';
import { fit, isUseful } from './slots.ts';

/** The hands that a shelf's cards come from, and how many of each. */
const SHELF: [Hand, number][] = [
  ['level', 2],
  ['any', 2],
];

export const waresOf = (run: Run, seat: number) => run.members[seat]!.visit?.wares ?? [];

/** Each seat has a shelf of its own. Stocking it again changes only the cards. */
export function stock<Data extends Run>(run: Data, seat: number): Data {
  const before = waresOf(run, seat);
  const stream = streamFor(run.seed, 'shop', run.path.at(-1)!, seat, run.members[seat]!.rerolled ?? 0);
  const seen = before.flatMap((ware) => (ware.kind === 'card' ? [ware.card] : []));
  const cards = SHELF.reduce<UpgradeName[]>(
    (shelved, [hand, count]) => [...shelved, ...drawHand(run, seat, stream, hand, count, [...seen, ...shelved])],
    [],
  );
  const priced = (usual: number) => ({ price: priceIn(run, usual), isSold: false });
  const wares: Ware[] = [
    ...[...new Set(cards)].map((card) => ({
      kind: 'card' as const,
      card,
      ...priced(PRICES[catalogueOf(run).upgrades[card]!.rarity]),
    })),
    ...(['life', 'repair'] as const).map(
      (kind) => before.find((ware) => ware.kind === kind) ?? { kind, ...priced(PRICES[kind]) },
    ),
  ];
  return withMember(run, seat, { visit: { wares } });
}

/** Why a ware cannot be bought, if it cannot. A card may still need room, and what is sold for that helps to pay. */
export function whyNotBought(run: Run, seat: number, ware: Ware): 'sold' | 'needless' | 'tooDear' | null {
  if (ware.isSold) return 'sold';
  if (ware.kind === 'card' ? !isUseful(run, seat, ware.card) : ware.kind === 'repair' && !run.baseDamage)
    return 'needless';
  return ware.price > scrapOf(run.members[seat]!) ? 'tooDear' : null;
}

/** A repair mends one hit, and never sells out. Null if the ware cannot be bought. */
export function buy<Data extends Run>(run: Data, seat: number, place: number, sold?: UpgradeName): Data | null {
  const wares = waresOf(run, seat);
  const ware = wares[place];
  if (!ware || ![null, 'tooDear'].includes(whyNotBought(run, seat, ware))) return null;
  const got = deliver(run, seat, ware, sold);
  if (!got || scrapOf(got.members[seat]!) < ware.price) return null;
  const left = wares.map((each) => (each === ware && each.kind !== 'repair' ? { ...each, isSold: true } : each));
  return withMember(withScrap(got, seat, -ware.price), seat, { visit: { wares: left } });
}

function deliver<Data extends Run>(run: Data, seat: number, ware: Ware, sold?: UpgradeName): Data | null {
  if (ware.kind === 'card') return fit(run, seat, ware.card, sold);
  return ware.kind === 'life'
    ? withSeat(run, seat, { lives: run.members[seat]!.seat.lives + 1 })
    : withBaseHits(run, 1);
}
