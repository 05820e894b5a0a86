import * as v from 'valibot';
import { expect, test } from 'vitest';
import { SETUP } from '../../src/formats/setup.ts';
import { createBattle } from '../../src/game/battle.ts';
import { EXPEDITION_HULLS } from '../../src/game/kinds.ts';
import { step } from '../../src/game/step.ts';
import { attemptPlan, daily, startDaily, twistOfDay } from '../../src/modes/daily/daily.ts';
import { DAY_MS } from '../../src/modes/daily/history.ts';
import { mondayOf, startWeekly, weekly, weeklyPlan, weekOf } from '../../src/modes/daily/weekly.ts';
import { TWISTS } from '../../src/modes/expedition/changes.ts';
import { rulesOf } from '../../src/modes/expedition/rules.ts';
import { planOf, setupOf } from '../../src/modes/runs/battles.ts';
import { hasEnded, isWon } from '../../src/modes/runs/run.ts';
import { RUNS } from '../../src/storage/run-schemas.ts';
import { decided } from './support.ts';
import { afterWins, fight } from './walk-run.ts';

const dayOf = (date) => Date.parse(date) / DAY_MS;
const DAY = dayOf('2027-01-02');
const DAYS = Array.from({ length: 84 }, (_, later) => DAY + later);
const hullOn = (day) => startDaily(day).members[0].seat.hull;

test('every tank and twist comes round, and each rests before it comes again', () => {
  for (const [dealt, all, rest] of [
    [DAYS.map(hullOn), EXPEDITION_HULLS, 6],
    [DAYS.map((day) => twistOfDay(day)), Object.keys(TWISTS), 7],
  ]) {
    expect(new Set(dealt)).toEqual(new Set(all));
    dealt.forEach((each, place) => expect(dealt.slice(place + 1, place + 1 + rest)).not.toContain(each));
  }
});

test.each(Object.keys(TWISTS))(
  'a day of %s is one act that differs from a plain one, and ends at its boss',
  (twist) => {
    const run = startDaily(DAYS.find((day) => twistOfDay(day) === twist));
    const last = afterWins(run, 4);
    for (const setup of [setupOf(run), setupOf(last)]) {
      expect(v.parse(SETUP, setup)).toEqual(setup);
      const state = createBattle(setup);
      while (state.tick < 240) step(state, [0]);
    }
    expect(setupOf(last).level.boss).toBeDefined();
    expect([isWon(fight(last)), hasEnded(fight(last))]).toEqual([true, true]);
    expect(v.parse(RUNS.practice, last)).toEqual(last);
    expect(rulesOf(run)).not.toEqual(rulesOf({ ...run, twists: [] }));
  },
);

test('Dailies end at all five bosses', () => {
  expect(new Set(DAYS.slice(0, 18).map((day) => setupOf(startDaily(day), 5).level.boss)).size).toBe(5);
});

test('an attempt with a map is recorded with its edition', () => {
  const plan = attemptPlan({ time: DAY * DAY_MS, zone: 0 });
  const { attempts } = daily.record({ attempts: {}, order: [] }, decided(plan, 'won'), plan);
  expect(attempts[DAY]).toMatchObject({ edition: 4, ended: false, results: [{ won: true }] });
});

test('a week runs from Monday to Sunday', () => {
  const mondays = ['2027-01-03', '2027-01-04', '2027-01-10', '2027-01-11'].map((date) => mondayOf(weekOf(dayOf(date))));
  expect(mondays).toEqual(['2026-12-28', '2027-01-04', '2027-01-04', '2027-01-11'].map(dayOf));
});

test('every try at a week is the same run of three acts with two twists, and another week is not', async () => {
  const plan = weeklyPlan(3000, 1);
  const again = await weekly.restart(plan, { seed: 2 });
  expect(again.data).toEqual({ ...plan.data, id: '2' });
  expect(new Set(plan.data.twists).size).toBe(2);
  expect(startWeekly(3001).route).not.toEqual(plan.data.route);
  const won = fight(afterWins(plan.data, 14));
  expect([isWon(won), hasEnded(won)]).toEqual([true, true]);
  expect(v.parse(RUNS.weekly, won)).toEqual(won);
});

test('a week keeps the best of its tries, however often one is recorded', () => {
  const record = (records, run) =>
    weekly.record(records, decided(planOf('weekly', run), 'lost'), planOf('weekly', run));
  const far = afterWins(startWeekly(3000), 3);
  const best = record({}, far);
  expect(best[3000]).toMatchObject({ battles: 3, ticks: null });
  expect(record(record(best, far), startWeekly(3000))).toEqual(best);
  expect(Object.keys(record(best, startWeekly(3001)))).toEqual(['3000', '3001']);
});
