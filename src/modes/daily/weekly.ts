// A week begins on a Monday, and is counted from the one that holds 1 January 1970.
import { runBest, startExpedition } from '../expedition/expedition.ts';
import { mergeBests, type ExpeditionRecords } from '../expedition/records.ts';
import type { ModeRules, Plan } from '../mode.ts';
import { afterBattle } from '../runs/advance.ts';
import { planOf, runGoingOn } from '../runs/battles.ts';
import { FIRST_EDITION_WITH_MAPS, type Run } from '../runs/run.ts';
import { streamFor } from '../runs/streams.ts';
import { everyCard } from './daily.ts';
import { givenInWeek } from './rota.ts';

export interface WeeklyRun extends Run {
  week: number;
}

/** 1 January 1970 was a Thursday. */
const DAYS_BEFORE_1970 = 3;

export const weekOf = (day: number) => Math.floor((day + DAYS_BEFORE_1970) / 7);
export const mondayOf = (week: number) => 7 * week - DAYS_BEFORE_1970;

/** It takes nothing from the player's settings or unlocks, and ends with its last boss. */
export function startWeekly(week: number): WeeklyRun {
  const edition = FIRST_EDITION_WITH_MAPS;
  const { hull, twists } = givenInWeek(week);
  const seed = streamFor(week, 'course', 5).random;
  const run = startExpedition({ edition, seed, rank: 1, crews: [{ hull }], twists, pool: everyCard(edition) });
  return { ...run, isEndless: false, week };
}

/** `serial` tells one try at a week from another. */
export const weeklyPlan = (week: number, serial: number): Plan<WeeklyRun> =>
  planOf('weekly', { ...startWeekly(week), id: `${serial}` });

/** Its records are the best of all tries, by week. */
export const weekly: ModeRules<object, ExpeditionRecords, WeeklyRun> = {
  runAfter: runGoingOn,
  record: (records, decided, { data }) =>
    mergeBests(records, { [data!.week]: runBest(afterBattle(data!, decided), decided) }),
  merge: mergeBests,
  restart: async ({ data }, { seed }) => weeklyPlan(data!.week, seed),
};
