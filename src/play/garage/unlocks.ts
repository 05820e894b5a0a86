import type { ExpeditionHull } from '../../game/kinds.ts';
import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import { allProgress, countMedals, type CampaignRecords } from '../../modes/progress.ts';
import { ACHIEVEMENT_NAMES } from './achievements.ts';
import { totalOf, type GarageRecord } from './record.ts';

/** What earns parts. They are never spent: each unlock comes at a total. */
export const PARTS = { battle: 5, kill: 1, boss: 20, medal: 10, achievement: 25 };
/** In one battle, so that no level can be farmed. */
const MOST_PAID_KILLS = 30;

/** The first is no paint. */
export const PAINTS = ['', 'racer', 'tiger', 'blossom', 'chequer', 'arctic', 'flames', 'bolt', 'royal'] as const;
type Paint = (typeof PAINTS)[number];

export type Reward =
  { kind: 'paint'; name: Paint } | { kind: 'hull'; name: ExpeditionHull } | { kind: 'upgrade'; name: UpgradeName };

export type Unlock = Reward & { parts: number };

/** In the order in which they come. The first is within reach of one battle. */
export const UNLOCKS: readonly Unlock[] = [
  { parts: 30, kind: 'paint', name: 'racer' },
  { parts: 200, kind: 'hull', name: 'hare' },
  { parts: 350, kind: 'upgrade', name: 'seeker' },
  { parts: 500, kind: 'paint', name: 'tiger' },
  { parts: 650, kind: 'upgrade', name: 'saws' },
  { parts: 800, kind: 'hull', name: 'tortoise' },
  { parts: 1000, kind: 'paint', name: 'blossom' },
  { parts: 1200, kind: 'upgrade', name: 'howitzer' },
  { parts: 1400, kind: 'paint', name: 'chequer' },
  { parts: 1600, kind: 'upgrade', name: 'shrapnel' },
  { parts: 1850, kind: 'hull', name: 'skimmer' },
  { parts: 2100, kind: 'upgrade', name: 'mirror' },
  { parts: 2350, kind: 'paint', name: 'arctic' },
  { parts: 2600, kind: 'upgrade', name: 'lure' },
  { parts: 2900, kind: 'paint', name: 'flames' },
  { parts: 3200, kind: 'hull', name: 'lancer' },
  { parts: 3500, kind: 'upgrade', name: 'revenge' },
  { parts: 3800, kind: 'paint', name: 'bolt' },
  { parts: 4100, kind: 'upgrade', name: 'gatling' },
  { parts: 4500, kind: 'paint', name: 'royal' },
];

export const earnedIn = ({ achievements }: GarageRecord) =>
  ACHIEVEMENT_NAMES.filter((name) => achievements.includes(name));

/** Worked out afresh from records that only grow, so no part is ever lost or counted twice. */
export function partsEarned(garage: GarageRecord, campaign: CampaignRecords): number {
  return (
    PARTS.medal * countMedals(allProgress(campaign)) +
    PARTS.achievement * earnedIn(garage).length +
    totalOf(garage, 'kills', (kills) => PARTS.battle + PARTS.kill * Math.min(kills, MOST_PAID_KILLS)) +
    PARTS.boss * totalOf(garage, 'bosses')
  );
}

/** 0 for whatever parts do not unlock. */
export const partsNeeded = ({ kind, name }: Reward) =>
  UNLOCKS.find((unlock) => unlock.kind === kind && unlock.name === name)?.parts ?? 0;

/** The next unlock that no feat has brought early, and the total at which the way to it began. Null after the last. */
export function nextUnlock(
  parts: number,
  isOpen = (_reward: Reward) => false,
): { unlock: Unlock; from: number } | null {
  const unlock = UNLOCKS.find((each) => each.parts > parts && !isOpen(each));
  return unlock ? { unlock, from: UNLOCKS.filter((each) => each.parts <= parts).at(-1)?.parts ?? 0 } : null;
}
