import type { AchievementName } from './achievements.ts';
import type { GarageRecord } from './record.ts';
import { earnedIn, unlockedBetween, type Unlock } from './unlocks.ts';

export type News = Unlock | { kind: 'achievement'; name: AchievementName };

/** What the player has earned and not been told of, in the order in which it is told. */
export function newsIn(garage: GarageRecord, parts: number): News[] {
  const achievements = earnedIn(garage).filter((name) => !garage.seen.achievements.includes(name));
  return [
    ...unlockedBetween(garage.seen.parts, parts),
    ...achievements.map((name) => ({ kind: 'achievement' as const, name })),
  ];
}

/** What has been seen once the first piece of news is told. The rest waits its turn. */
export function seenAfterFirst(garage: GarageRecord, parts: number): GarageRecord['seen'] {
  const [first, second] = newsIn(garage, parts);
  const { achievements } = garage.seen;
  if (first?.kind === 'achievement') return { parts, achievements: [...achievements, first.name] };
  return { parts: second && second.kind !== 'achievement' ? second.parts - 1 : parts, achievements };
}
