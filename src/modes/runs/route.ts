import type { CurseName } from '../expedition/changes.ts';
import type { EventName, Hand } from '../expedition/events.ts';

export type { Hand };

/** A hand, or a `bounty` of scrap, which comes with a hand of any cards. */
export type Reward = Hand | 'bounty';

interface Place {
  /** Its row of the course, from 1. Where there is no fighting, that of the next battle. */
  battle: number;
  /** The stops that may come next, by their place in the route. */
  doors: number[];
  /** Where it lies on a map: steps count from 0 through the whole run, and lanes from 0 to 2. A straight route has neither. */
  step?: number;
  lane?: number;
}

export type StopContent =
  | { kind: 'battle' | 'elite' | 'boss'; reward?: Reward }
  | { kind: 'shop' | 'closedShop' | 'repair' }
  | { kind: 'event'; event: EventName }
  | { kind: 'curse'; curse: CurseName };

/** A place on a run's route. */
export type Stop = Place & StopContent;
export type BattleStop = Extract<Stop, { reward?: Reward; kind: 'battle' | 'elite' | 'boss' }>;

export const isBattle = (stop: Stop): stop is BattleStop => ['battle', 'elite', 'boss'].includes(stop.kind);

/** The route with so many more battles in a line, which begin wherever it ended. */
export function withBattles(route: readonly Stop[], count: number): Stop[] {
  const before = route.at(-1)?.battle ?? 0;
  const added = Array.from({ length: count }, (_, place): Stop => {
    const doors = place < count - 1 ? [route.length + place + 1] : [];
    return { kind: 'battle', battle: before + place + 1, doors };
  });
  return [...route.map((stop) => (stop.doors.length > 0 ? stop : { ...stop, doors: [route.length] })), ...added];
}

/** How long a Daily's route is. */
export const DAILY_BATTLES = 5;
