// What things cost and fetch, in scrap.
import { catalogueOf, levelOf, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import type { Run } from '../runs/run.ts';
import { actOf, rulesOf } from './rules.ts';

export const PRICES = { common: 30, uncommon: 45, rare: 60, relic: 110, life: 80, repair: 12, reroll: 20 };

/** For each level. None is above what passing earns, so nobody takes a card only to sell it. */
const SALE_PRICES = { common: 6, uncommon: 8, rare: 10, relic: 0 };
export const PASS_SCRAP = 10;

/** What a door with a bounty pays. */
export const scrapReward = (battle: number) => 25 + 10 * actOf(battle);

export const priceIn = (run: Run, usual: number) => Math.round((usual * rulesOf(run).prices) / 100);

/** A card is sold with all its levels. */
export const salePrice = (run: Run, seat: number, card: UpgradeName) =>
  SALE_PRICES[catalogueOf(run).upgrades[card]!.rarity] * levelOf(run.members[seat]!.seat.upgrades, card);

/** Free while the seat has rerolls, and then dearer each time at one stop. */
export function rerollPrice(run: Run, seat: number): number {
  const { rerolls, rerolled = 0 } = run.members[seat]!;
  return rerolls > 0 ? 0 : priceIn(run, PRICES.reroll * (rerolled + 1));
}
