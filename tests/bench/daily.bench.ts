// A year of Dailies, played by the veteran bot with cards picked at random. FROM=2027-03-01 DAYS=48 plays a part.
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { startDaily, twistOfDay } from '../../src/modes/daily/daily.ts';
import { DAY_MS } from '../../src/modes/daily/history.ts';
import { totalTicks } from '../../src/modes/runs/results.ts';
import { isWon } from '../../src/modes/runs/run.ts';
import { playRun } from '../modes/play-run.ts';
import { atMost, median, report, rounded } from './support/report.ts';

const FIRST_DAY = Date.parse(process.env.FROM ?? '2027-01-02') / DAY_MS;
const DAYS = Number(process.env.DAYS ?? 365);
const TRIES = 5;

function play(day: number) {
  const losses: string[] = [];
  const onBattle = ({ outcome, setup }) =>
    outcome.result === 'lost' && losses.push(`${setup.run.battle} ${outcome.cause}`);
  for (let luck = 0; luck < TRIES; luck++) {
    const run = playRun(startDaily(day), { skill: 'veteran', luck, onBattle });
    if (isWon(run)) return { day, losses, minutes: totalTicks(run.results) / TICKS_PER_SECOND / 60 };
  }
  console.log(
    `Not cleared: ${new Date(day * DAY_MS).toISOString().slice(0, 10)}, ${twistOfDay(day)}, lost at ${losses}`,
  );
  return { day, losses, minutes: Infinity };
}

const days = Array.from({ length: DAYS }, (_, day) => play(FIRST_DAY + day));
console.table(
  [...new Set(days.map(({ day }) => twistOfDay(day)))].map((twist) => {
    const own = days.filter(({ day }) => twistOfDay(day) === twist);
    return {
      twist,
      days: own.length,
      'first try': own.filter(({ losses }) => losses.length === 0).length,
      'most tries': Math.max(...own.map(({ losses }) => losses.length + 1)),
      minutes: rounded(median(own.map(({ minutes }) => minutes)) ?? NaN),
    };
  }),
);
const uncleared = days.filter(({ losses }) => losses.length === TRIES);
report([atMost(`Days of ${DAYS} that Veteran does not clear in ${TRIES} tries`, uncleared.length, 0)]);
