// The scored attempts, and the streak that they make. A day is a calendar date, counted from 1 January 1970.
import type { Edition } from '../../game/editions.ts';
import { totalScore, totalTicks, type BattleResult } from '../runs/results.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** What a device's clock says. */
export interface ClockReading {
  /** Milliseconds since 1970. */
  time: number;
  /** How many minutes its time zone is ahead of UTC. */
  zone: number;
  /** How many of those are daylight saving. Absent, none. */
  summer?: number;
}

/** A clock that has been reset to 1970 is on day 0 in every zone. */
export const dayAt = ({ time, zone }: ClockReading) => Math.max(Math.floor((time + zone * 60_000) / DAY_MS), 0);

/** A day's one scored attempt. It belongs to the day on which it started, whenever it ends. */
export interface Attempt {
  /** It also tells this attempt from any other. */
  started: ClockReading;
  edition: Edition;
  results: BattleResult[];
  ended: boolean;
  /** How many days just before it were missed through no fault of the player's, or have been made up. */
  excused: number;
}

export interface DailyRecords {
  /** By day. */
  attempts: Record<number, Attempt>;
  /** The days of this device's latest attempts, in the order in which they really began, whatever its clock said. */
  order: number[];
}

const ORDER_KEPT = 100;
/** The longest gap in a streak that can be made up. */
const MOST_MADE_UP = 7;

const standardZone = ({ zone, summer = 0 }: ClockReading) => zone - summer;

const daysIn = ({ attempts }: DailyRecords) => Object.keys(attempts).map(Number);

/** How many of the days between the last one played and `now` are excused: all, or none. */
function excusedAt(records: DailyRecords, now: ClockReading): number {
  const today = dayAt(now);
  const last = daysIn(records).reduce((latest, day) => (day < today ? Math.max(latest, day) : latest), -Infinity);
  const then = records.attempts[last]?.started;
  if (!then) return 0;
  // An attempt begun since, and yet not dated between, was played under a wrong clock. It stands for one of these days.
  const place = records.order.indexOf(last);
  const misdated = place < 0 ? 0 : records.order.length - 1 - place;
  // A journey east skips a date if, by the clocks at either end of it, less time has gone by.
  const byEitherClock = [dayAt({ ...now, zone: then.zone }) - last, today - dayAt({ ...then, zone: now.zone })];
  const hasTravelled = standardZone(now) !== standardZone(then);
  const daysGone = Math.min(today - last, ...(hasTravelled ? byEitherClock : []));
  return daysGone - 1 <= misdated ? today - last - 1 : 0;
}

/** The records with an attempt begun at this moment, unless its day already has one. */
export function beginAttempt(records: DailyRecords, started: ClockReading, edition: Edition): DailyRecords {
  const day = dayAt(started);
  if (records.attempts[day]) return records;
  const attempt = { started, edition, results: [], ended: false, excused: excusedAt(records, started) };
  return { attempts: { ...records.attempts, [day]: attempt }, order: [...records.order, day].slice(-ORDER_KEPT) };
}

/**
 * Whether a run with these results is its day's scored attempt. It is not if another began first, or if a battle has
 * already been decided otherwise, as when a backup or a second tab brings back an earlier moment of it.
 */
export function isScored({ attempts }: DailyRecords, started: ClockReading, results: readonly BattleResult[]): boolean {
  const attempt = attempts[dayAt(started)];
  if (!attempt) return true;
  const isSame = ({ won, ticks }: BattleResult, battle: number) =>
    results[battle]?.won === won && results[battle].ticks === ticks;
  return attempt.started.time === started.time && attempt.results.every(isSame);
}

/** The records with a run's results so far, if it is the scored one. */
export function withResults(records: DailyRecords, progress: Omit<Attempt, 'excused'>): DailyRecords {
  if (!isScored(records, progress.started, progress.results)) return records;
  const day = dayAt(progress.started);
  const begun = beginAttempt(records, progress.started, progress.edition);
  const attempt = begun.attempts[day]!;
  return { ...begun, attempts: { ...begun.attempts, [day]: preferredAttempt(attempt, { ...attempt, ...progress }) } };
}

/** Of two devices' attempts at a day: one that has ended, else the first begun, else the one that is further on. */
function preferredAttempt(one: Attempt, other: Attempt): Attempt {
  const sortKeys = ({ ended, started, results }: Attempt) => [
    Number(ended),
    -started.time,
    results.length,
    totalTicks(results),
    totalScore(results),
  ];
  const [ours, theirs] = [sortKeys(one), sortKeys(other)];
  const lead = theirs.map((key, index) => key - ours[index]!).find((difference) => difference !== 0) ?? 0;
  return { ...(lead > 0 ? other : one), excused: Math.max(one.excused, other.excused) };
}

export function mergeHistories(ours: DailyRecords, theirs: DailyRecords): DailyRecords {
  const attempts = { ...ours.attempts };
  for (const day of daysIn(theirs))
    attempts[day] = preferredAttempt(attempts[day] ?? theirs.attempts[day]!, theirs.attempts[day]!);
  return { attempts, order: ours.order.length > 0 ? ours.order : theirs.order };
}

/** The days that count towards a streak. */
export function coveredDays(records: DailyRecords): Set<number> {
  const spanOf = (day: number) => Array.from({ length: records.attempts[day]!.excused + 1 }, (_, back) => day - back);
  return new Set(daysIn(records).flatMap(spanOf));
}

/** The days in a row that were played, won or not. It stays alive for as long as today's attempt would prolong it. */
export function streakAt(records: DailyRecords, now: ClockReading): number {
  const covered = coveredDays(records);
  const today = dayAt(now);
  let first = records.attempts[today] ? today : today - excusedAt(records, now);
  while (covered.has(first - 1)) first -= 1;
  // After a journey west, tomorrow may have been played already.
  let end = today;
  while (covered.has(end) || end === today) end += 1;
  return end - first - (covered.has(today) ? 0 : 1);
}

export function longestStreak(records: DailyRecords): number {
  const lengths = new Map<number, number>();
  for (const day of [...coveredDays(records)].sort((a, b) => a - b)) lengths.set(day, (lengths.get(day - 1) ?? 0) + 1);
  return [...lengths.values()].reduce((longest, length) => Math.max(longest, length), 0);
}

// Offline, a clock that was a day fast and has been put right looks exactly like a missed day. So a short gap can be
// made up, its last day first, by playing its Dailies as practice.

export function canMakeUp(records: DailyRecords, day: number): boolean {
  const covered = coveredDays(records);
  const daysBefore = Array.from({ length: MOST_MADE_UP }, (_, back) => day - 1 - back);
  return !covered.has(day) && covered.has(day + 1) && daysBefore.some((earlier) => covered.has(earlier));
}

/** The missed day that today's streak goes back to, if today's Daily has been played and that day can be made up. */
export function dayToMakeUp(records: DailyRecords, today: number): number | null {
  const covered = coveredDays(records);
  let day = today;
  while (covered.has(day)) day -= 1;
  return day < today && canMakeUp(records, day) ? day : null;
}

export function makeUp(records: DailyRecords, day: number): DailyRecords {
  if (!canMakeUp(records, day)) return records;
  const next = Math.min(...daysIn(records).filter((played) => played > day));
  return { ...records, attempts: { ...records.attempts, [next]: { ...records.attempts[next]!, excused: next - day } } };
}
