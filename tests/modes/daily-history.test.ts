import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  beginAttempt,
  DAY_MS,
  dayAt,
  dayToMakeUp,
  isScored,
  longestStreak,
  makeUp,
  mergeHistories,
  streakAt,
  withResults,
} from '../../src/modes/daily/history.ts';
import { MODES } from '../../src/modes/modes.ts';
import { readClock, readDate, writeDate } from '../../src/ui/modes/daily/today.ts';

const NONE = MODES.daily.records;
const FIRST = 20_900;
const HOUR = DAY_MS / 24;
const SEEDED = { seed: 1, numRuns: 300 };

/** So many days after the first, at this hour by the clocks of a zone that is so many hours ahead. */
const at = (day: number, hour = 12, zone = 0) => ({
  time: (FIRST + day) * DAY_MS + (hour - zone) * HOUR,
  zone: zone * 60,
});
const result = (won: boolean, ticks = 900, score = 500) => ({ won, ticks, deaths: 0, score });
const report = (records, started, results, ended = true) =>
  withResults(records, { started, edition: 2, results, ended });
const play = (records, started, score = 500) =>
  report(beginAttempt(records, started, 2), started, [result(false, 900, score)]);
const playedAt = (...moments) => moments.reduce((records, moment) => play(records, moment), NONE);

const hours = fc.integer({ min: 0, max: 23 });
const zones = fc.integer({ min: -11, max: 14 });

test('a streak counts days in a row, lasts through the next day, and ends with a missed one', () => {
  const records = playedAt(at(0), at(2), at(3), at(4));
  expect([4, 5, 6].map((day) => streakAt(records, at(day)))).toEqual([3, 3, 0]);
  expect(streakAt(play(records, at(6)), at(6))).toBe(1);
  expect([longestStreak(NONE), longestStreak(play(records, at(6)))]).toEqual([0, 3]);
});

test('a flight over the date line costs nothing, either way', () => {
  const west = playedAt(at(0, 20, -8), at(1, 20, -8));
  expect(streakAt(west, at(3, 9, 11))).toBe(3);
  expect(streakAt(west, at(4, 9, 11))).toBe(0);
  const east = playedAt(at(0, 9, 9), at(1, 9, 9));
  expect(streakAt(east, at(0, 20, -10))).toBe(2);
});

test('whoever plays every day by the clocks where they woke keeps their streak, wherever they then fly', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(hours, zones), { minLength: 2, maxLength: 12 }), (journey) => {
      let now = at(0, 12, 0);
      let records = play(NONE, now);
      for (const [hour, zone] of journey) {
        const before = streakAt(records, now);
        const last = records.attempts[dayAt(now)].started;
        // The day after their last attempt as its zone has it, lived in another zone.
        const { time } = at(dayAt(last) - FIRST + 1, hour, last.zone / 60);
        now = { time: Math.max(time, now.time), zone: zone * 60 };
        records = play(records, now);
        expect(streakAt(records, now)).toBeGreaterThanOrEqual(before);
      }
    }),
    SEEDED,
  );
});

test('days played under a wrong clock stand for the days that they were, once it is put right', () => {
  const error = fc.oneof(fc.integer({ min: 10, max: 9000 }), fc.integer({ min: -9000, max: -20 }));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }), error, (right, wrong, off) => {
      const days = Array.from({ length: right + wrong }, (_, day) => at(day < right ? day : day + off));
      const records = playedAt(...days);
      const today = at(right + wrong);
      expect(streakAt(records, today)).toBe(right + wrong);
      expect(streakAt(play(records, today), today)).toBe(right + wrong + 1);
      expect(Object.keys(records.attempts)).toHaveLength(right + wrong);
      expect(streakAt(records, at(right + wrong + 1))).toBe(0);
    }),
    SEEDED,
  );
});

test('whoever plays one Daily a day keeps their streak through a clock that was a few days out', () => {
  fc.assert(
    fc.property(fc.integer({ min: -7, max: 7 }), fc.integer({ min: 1, max: 7 }), (off, wrong) => {
      const length = 8 + wrong + 8;
      let records = NONE;
      for (let day = 0; day < length; day++) records = play(records, at(day >= 8 && day < 8 + wrong ? day + off : day));
      const today = FIRST + length - 1;
      // They owe no more Dailies than there were days on which the clock denied them one.
      for (let owed = length - Object.keys(records.attempts).length; owed > 0; owed--) {
        const missed = dayToMakeUp(records, today);
        if (missed !== null) records = makeUp(records, missed);
      }
      expect(streakAt(records, at(length - 1))).toBe(length);
    }),
    SEEDED,
  );
});

test('a gap of up to a week is made up from its last day, once, and gains no result', () => {
  const records = playedAt(at(0), at(3));
  expect([3, 4].map((day) => dayToMakeUp(records, FIRST + day))).toEqual([FIRST + 2, null]);
  for (const day of [-1, 0, 1, 4]) expect(makeUp(records, FIRST + day)).toBe(records);
  const half = makeUp(records, FIRST + 2);
  expect(makeUp(half, FIRST + 2)).toBe(half);
  const whole = mergeHistories(records, makeUp(half, FIRST + 1));
  expect([records, half, whole].map((each) => streakAt(each, at(3)))).toEqual([1, 2, 4]);
  expect(Object.keys(whole.attempts)).toHaveLength(2);
  expect([8, 9].map((day) => dayToMakeUp(playedAt(at(0), at(day)), FIRST + day))).toEqual([FIRST + 7, null]);
});

const anyClock = fc.tuple(fc.integer({ min: 0, max: 9 }), hours, zones).map((parts) => at(...parts));
const anyPlays = fc.array(fc.tuple(anyClock, fc.nat(9999)), { maxLength: 20 });

test('whatever the clock does, a day’s first attempt stands and no other is scored', () => {
  fc.assert(
    fc.property(anyPlays, (plays) => {
      let records = NONE;
      for (const [started, score] of plays) {
        const before = records;
        expect(isScored(before, started, [])).toBe(!(dayAt(started) in before.attempts));
        if (before.attempts[dayAt(started)]?.started.time === started.time) continue;
        records = play(before, started, score);
        expect(records.attempts).toMatchObject(before.attempts);
        expect(records.attempts[dayAt(started)].ended).toBe(true);
        expect(longestStreak(records)).toBeGreaterThanOrEqual(longestStreak(before));
      }
    }),
    SEEDED,
  );
});

test('an earlier moment of the attempt, from a backup or a second tab, cannot undo a loss', () => {
  const started = at(0);
  const lost = report(NONE, started, [result(true), result(false, 700)]);
  expect(isScored(lost, started, [result(true)])).toBe(false);
  expect(report(lost, started, [result(true), result(true, 800)], false)).toEqual(lost);
  expect(report(lost, started, [result(true), result(true, 800), result(false, 5, 9000)])).toEqual(lost);
});

test('points from a pick-up after the deciding shot still count', () => {
  const decided = report(NONE, at(0), [result(true, 900, 500)], false);
  expect(report(decided, at(0), [result(true, 900, 1000)], false).attempts[FIRST].results[0].score).toBe(1000);
});

test('two devices’ histories merge alike in either order, with every day and no shorter a streak', () => {
  const history = anyPlays.map((plays) => plays.reduce((records, each) => play(records, ...each), NONE));
  fc.assert(
    fc.property(history, history, (one, other) => {
      const merged = mergeHistories(one, other);
      const resultsOf = ({ attempts }) => Object.entries(attempts).map(([day, { results }]) => [day, results]);
      expect(resultsOf(merged)).toEqual(resultsOf(mergeHistories(other, one)));
      expect(Object.keys(merged.attempts)).toEqual(Object.keys({ ...one.attempts, ...other.attempts }));
      expect(mergeHistories(merged, other)).toEqual(merged);
      expect(longestStreak(merged)).toBeGreaterThanOrEqual(Math.max(longestStreak(one), longestStreak(other)));
    }),
    SEEDED,
  );
});

test('of two devices’ attempts at one day the first stands, unless only the other was finished', () => {
  const [early, late] = [play(NONE, at(0, 8), 100), play(NONE, at(0, 20), 9000)];
  expect(mergeHistories(late, early).attempts).toEqual(early.attempts);
  expect(mergeHistories(beginAttempt(NONE, at(0, 8), 2), late).attempts).toEqual(late.attempts);
  expect(streakAt(mergeHistories(playedAt(at(0), at(2)), playedAt(at(1))), at(2))).toBe(3);
});

test('a link’s date is read as written, and only if it is one', () => {
  expect(['2028-02-29', '2028-02-29).', '1970-01-01'].map((text) => writeDate(readDate(text)))).toEqual([
    '2028-02-29',
    '2028-02-29',
    '1970-01-01',
  ]);
  for (const text of ['', 'today', '2027-02-29', '2027-13-01', '1969-12-31', '2027-03-0', '2027-03-099'])
    expect(readDate(text), text).toBeNull();
});

test('daylight saving is no journey, so it excuses no day', () => {
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  vi.stubEnv('TZ', 'America/New_York');
  const clockAt = (time: string) => {
    vi.setSystemTime(new Date(`2027-03-${time}`));
    return readClock();
  };
  // The clocks go forward on the 14th.
  const records = playedAt(clockAt('12T12:00'), clockAt('13T23:30'));
  for (const now of [clockAt('15T00:15'), clockAt('15T12:00')]) {
    expect(now).toMatchObject({ zone: -240, summer: 60 });
    expect(streakAt(records, now)).toBe(0);
    expect(longestStreak(play(records, now))).toBe(2);
  }
});
