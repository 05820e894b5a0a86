// The device's clock, and dates as people read them. The title loads this for its streak, so it stays light.
import { useLayoutEffect } from 'preact/hooks';
import { DAY_MS, dayAt, streakAt, type DailyRecords, type ClockReading } from '../../../modes/daily/history.ts';
import { LANGUAGES, type Language } from '../../../text/languages.ts';
import { useRerender, useWindowEvent } from '../../app/hooks.ts';

const zoneAt = (date: Date) => -Math.round(date.getTimezoneOffset()) || 0;

export function readClock(): ClockReading {
  const now = new Date();
  const zone = zoneAt(now);
  // January or July is winter, in either hemisphere.
  const summer = zone - Math.min(...[0, 6].map((month) => zoneAt(new Date(now.getFullYear(), month))));
  return { time: now.getTime(), zone, ...(summer > 0 && { summer }) };
}

export function dailyStatus(records: DailyRecords, now = readClock()) {
  return { streak: streakAt(records, now), played: dayAt(now) in records.attempts };
}

/** The clock, for a screen that must render again when the day changes. One timer waits for midnight. */
export function useClock(): ClockReading {
  const rerender = useRerender();
  const now = readClock();
  useLayoutEffect(() => {
    const timer = setTimeout(rerender, new Date(now.time).setHours(24, 0, 0, 0) - now.time);
    return () => clearTimeout(timer);
  });
  // A timer stands still while the device sleeps, and knows nothing of a clock that is set.
  useWindowEvent('visibilitychange', rerender);
  useWindowEvent('focus', rerender);
  return now;
}

/** Its midnight in UTC, so read it only with the UTC methods. */
export const dateOf = (day: number) => new Date(day * DAY_MS);

export const formatDay = (day: number, language: Language, parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' }) =>
  dateOf(day).toLocaleDateString(LANGUAGES[language].tag, { ...parts, timeZone: 'UTC' });

/** Such as 2027-03-09. */
export const writeDate = (day: number) => dateOf(day).toISOString().slice(0, 10);

/** Null unless it is a real date since 1970. What a chat app leaves stuck to a link's end is ignored. */
export function readDate(text: string): number | null {
  const date = /^\d{4}-\d\d-\d\d(?!\d)/.exec(text)?.[0];
  const day = Date.parse(`${date}T00:00Z`) / DAY_MS;
  return day >= 0 && writeDate(day) === date ? day : null;
}
