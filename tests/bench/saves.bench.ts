// What the once-a-second save costs at the start of a battle, and after an hour of it.
import { bundle } from '../e2e/support/bundle.ts';
import { startPhone } from './support/phone.ts';
import { atMost, median, report, rounded } from './support/report.ts';

const ROUNDS = 5;
const HOUR = 3600;

const script = await bundle('tests/bench/support/autosave-page.ts');
const phone = await startPhone();
const timeAfter = (seconds: number) =>
  phone.visit(async (page) => {
    await page.goto('./licenses.txt');
    await page.evaluate(script);
    // Both are measured with the code warm, as after an hour it is.
    await page.evaluate(`lab.timeAutosave(0)`);
    return page.evaluate<Record<string, number>>(`lab.timeAutosave(${seconds})`);
  });

const rounds = [];
for (let round = 0; round < ROUNDS; round++) rounds.push([await timeAfter(0), await timeAfter(HOUR)]);
await phone.stop();

const rows = Object.entries({ mainThread: 'main thread', untilWritten: 'until written' }).map(([key, measure]) => {
  const [start, hour] = [0, 1].map((when) => median(rounds.map((round) => round[when][key])));
  return { measure, start, hour };
});
console.table(
  rows.map(({ measure, start, hour }) => ({
    measure,
    'at the start, ms': rounded(start),
    'after an hour, ms': rounded(hour),
  })),
);
report(
  rows.map(({ measure, start, hour }) =>
    atMost(`Autosave after an hour, against the start: ${measure}`, hour / start, 2),
  ),
);
