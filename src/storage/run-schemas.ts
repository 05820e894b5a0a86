import * as v from 'valibot';
import { EDITION, EXPEDITION_RUN, onItsRoute, RESULTS, RUN_FIELDS } from '../modes/runs/schema.ts';
import { exactly, whole, type Schema } from '../formats/schema.ts';
import { DAY, HELD_UPGRADES } from '../formats/setup.ts';
import type { DailyRun } from '../modes/daily/daily.ts';
import type { Attempt, DailyRecords, ClockReading } from '../modes/daily/history.ts';
import type { WeeklyRun } from '../modes/daily/weekly.ts';
import type { ExpeditionBest } from '../modes/expedition/records.ts';
import { validItems } from './lists.ts';
import { RUNS_FORMAT, type SavedRun } from './runs.ts';
import type { Store } from './store.ts';

// What the Expedition, the Daily and the Weekly store: their runs and their records.

const MINUTES_A_DAY = 24 * 60;
const CLOCK_READING = exactly<ClockReading>({
  time: v.pipe(v.number(), v.safeInteger()),
  zone: v.pipe(v.number(), v.minValue(-MINUTES_A_DAY), v.maxValue(MINUTES_A_DAY)),
  summer: v.optional(whole(0, MINUTES_A_DAY)),
});

/** For each mode that has runs. */
export const RUNS = {
  expedition: EXPEDITION_RUN,
  practice: onItsRoute(exactly<Omit<DailyRun, 'started'>>({ ...RUN_FIELDS, day: DAY })),
  weekly: onItsRoute(exactly<Omit<WeeklyRun, 'day'>>({ ...RUN_FIELDS, week: DAY })),
  daily: onItsRoute(exactly<DailyRun & { started: ClockReading }>({ ...RUN_FIELDS, day: DAY, started: CLOCK_READING })),
};

export const SAVED_RUN: Schema<SavedRun> = v.union(
  (Object.keys(RUNS) as (keyof typeof RUNS)[]).map((mode) =>
    exactly<SavedRun>({ mode: v.literal(mode), run: RUNS[mode] }),
  ),
);

/** Sets aside the stored runs that cannot be read. */
export const checkRuns = (store: Store) => void validItems(store, RUNS_FORMAT, SAVED_RUN);

export const EXPEDITION_RECORDS = v.record(
  v.string(),
  exactly<ExpeditionBest>({ score: whole(), upgrades: HELD_UPGRADES, battles: whole(), ticks: v.nullable(whole()) }),
);

export const DAILY_RECORDS = exactly<DailyRecords>({
  attempts: v.record(
    v.pipe(v.string(), v.digits()),
    exactly<Attempt>({
      started: CLOCK_READING,
      edition: EDITION,
      results: RESULTS,
      ended: v.boolean(),
      excused: whole(0, 999),
    }),
  ),
  order: v.array(DAY),
});
