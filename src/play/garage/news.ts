import type { Rank } from '../../modes/expedition/ranks.ts';
import type { AchievementName } from './achievements.ts';
import { ranksWonIn } from './collection.ts';
import { FEATS } from './feats.ts';
import { isOpen, type Progress } from './progress.ts';
import type { GarageRecord } from './record.ts';
import { earnedIn, partsNeeded, UNLOCKS, type Reward } from './unlocks.ts';

export type News = Reward | { kind: 'achievement'; name: AchievementName } | { kind: 'rank'; name: Rank };

export const keyOf = ({ kind, name }: News) => `${kind} ${name}`;

const REWARDS: Reward[] = [
  ...FEATS.map(({ reward }) => reward).filter(({ kind }) => kind === 'hull'),
  ...UNLOCKS.filter(({ kind }) => kind === 'paint'),
  ...FEATS.map(({ reward }) => reward).filter(({ kind }) => kind === 'upgrade'),
];

/** What the player has earned and not been told of, in the order in which it is told. */
export function newsIn(progress: Progress): News[] {
  const { garage, rank } = progress;
  const { seen } = garage;
  const cameEarlier = (reward: Reward) => partsNeeded(reward) > 0 && partsNeeded(reward) <= seen.parts;
  const opened: News[] = [
    ...(ranksWonIn(garage).some((win) => win.rank === rank - 1) ? [{ kind: 'rank' as const, name: rank }] : []),
    ...REWARDS.filter((reward) => isOpen(progress, reward) && !cameEarlier(reward)),
  ];
  const achievements = earnedIn(garage).filter((name) => !seen.achievements.includes(name));
  return [
    ...opened.filter((news) => !garage.told.includes(keyOf(news))),
    ...achievements.map((name) => ({ kind: 'achievement' as const, name })),
  ];
}

/** What to merge into the record once this much of the news is told. The rest waits its turn. */
export function afterTelling(progress: Progress, count: number): Partial<GarageRecord> {
  const news = newsIn(progress);
  const told = news.slice(0, count);
  const waiting = news.slice(count).map(keyOf);
  const next = UNLOCKS.find((unlock) => waiting.includes(keyOf(unlock)));
  return {
    told: told.filter(({ kind }) => kind !== 'achievement').map(keyOf),
    seen: {
      parts: Math.min(progress.parts, next ? next.parts - 1 : Infinity),
      achievements: told.flatMap(({ kind, name }) => (kind === 'achievement' ? name : [])),
    },
  };
}
