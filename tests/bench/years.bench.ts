// What the screens cost a player of one year and of ten, against a new one, with the CPU slowed 4 times.
import type { Page } from '@playwright/test';
import { createBattle } from '../../src/game/battle.ts';
import { lateRun, storeBattle, storeDailies } from '../e2e/support/runs.ts';
import { writeRecord } from '../e2e/support/storage.ts';
import { startPhone } from './support/phone.ts';
import { atMost, median, report, rounded } from './support/report.ts';

const ROUNDS = 3;
const A_YEAR = { battles: 10_000, dailies: 365, challenges: 500, replays: 200 };
const MOST = {
  'From a battle’s end to its cards': 1.5,
  'Opening Friends': 3,
  'Opening the Garage': 3,
  'Opening the game': 3,
};

const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const digits = () => Buffer.from(crypto.getRandomValues(new Uint8Array(1500))).toString('base64url');
const level = { name: 'Two Rivers', nameZh: '' };

/** The player's challenges, each with an answer from one of 25 rivals a year. */
const challengeOf = (index: number, years: number) => ({
  id: `c${index}`,
  sender: index % 2 ? { id: `rival${index % (50 * years)}`, name: 'Bo' } : { id: 'self', name: 'Ann' },
  isOwn: index % 2 === 0,
  answers: index % 2 ? `c${index - 1}` : null,
  score: { points: 100 * (index % 7), unit: 'points', winTicks: null },
  level,
  link: `#challenge=${digits()}`,
  at: index,
  isSent: true,
  isDismissed: false,
});

async function storeYears(page: Page, years: number) {
  const battles = times(years * A_YEAR.battles, (index) => [index * 40_009, [3600 + (index % 999), 1, 20, 0, 2, 1]]);
  const garage = { battles: Object.fromEntries(battles), achievements: [], seen: { parts: 0, achievements: [] } };
  const replayOf = (at: number) => ({ id: `r${at}`, level, ticks: 3600, link: `#replay=${digits()}`, at });
  for (const write of [
    () => writeRecord(page, 'garage', garage),
    () =>
      writeRecord(
        page,
        'challenges',
        times(years * A_YEAR.challenges, (index) => challengeOf(index, years)),
      ),
    () => writeRecord(page, 'replays', times(years * A_YEAR.replays, replayOf)),
    () =>
      storeDailies(
        page,
        times(years * A_YEAR.dailies, (index) => 17_000 + index),
      ),
  ]) {
    await page.goto('./licenses.txt');
    await write();
  }
}

/** A run's first battle with no enemy left, so that its next tick wins it. */
function nearlyWon() {
  const battle = lateRun(1, null);
  const enemiesArrived = createBattle(battle.snapshot.setup).rules.enemies.length;
  return { ...battle, snapshot: { ...battle.snapshot, enemiesArrived } };
}

/** Runs in the page: the time from a press until the frame after `selector` shows. */
async function timeUntil([pressed, selector]: (string | null)[]) {
  const frame = () => new Promise(requestAnimationFrame);
  const start = pressed ? performance.now() : 0;
  if (pressed) document.querySelector<HTMLElement>(`[data-testid=${pressed}]`)!.click();
  while (!document.querySelector(selector!)) await frame();
  await frame();
  return performance.now() - start;
}

/** The same from the tick that wins a paused battle. */
async function timeToCards() {
  const frame = () => new Promise(requestAnimationFrame);
  document.querySelector<HTMLElement>('[data-testid=resume]')!.click();
  let start = 0;
  while ((window as any).tankBattle.inspect().battle.tick === 0) {
    start = performance.now();
    await frame();
  }
  while (!document.querySelector('dialog[open]')) await frame();
  await frame();
  return performance.now() - start;
}

async function timeScreens(page: Page) {
  const load = async () => {
    await page.goto('./?inspect');
    return page.evaluate(timeUntil, [null, '[data-testid=online]']);
  };
  await page.goto('./licenses.txt');
  await storeBattle(page, nearlyWon());
  const game = await load();
  const garage = await page.evaluate(timeUntil, ['garage', '[data-testid=parts]']);
  await page.getByTestId('back').click();
  const friends = await page.evaluate(timeUntil, ['online', '.friends']);
  await page.goto('about:blank');
  await page.goto('./?inspect#expedition');
  await page.getByTestId('continue').click();
  await page.getByTestId('resume').waitFor();
  return [await page.evaluate(timeToCards), friends, garage, game];
}

const phone = await startPhone();
const costAfter = (years: number) =>
  phone.visit(async (page) => {
    await page.goto('./');
    await page.getByTestId('online').waitFor();
    await storeYears(page, years);
    // The first visit brings the records up to date.
    await timeScreens(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const rounds: number[][] = [];
    while (rounds.length < ROUNDS) rounds.push(await timeScreens(page));
    return rounds[0]!.map((_, measure) => median(rounds.map((round) => round[measure]!)));
  });

const [fresh, year, decade] = [await costAfter(0), await costAfter(1), await costAfter(10)];
await phone.stop();

const rows = Object.entries(MOST).map(([measure, most], index) => ({ measure, most, index }));
console.table(
  rows.map(({ measure, index }) => ({
    measure,
    'new, s': rounded(fresh[index]! / 1000),
    'a year, s': rounded(year[index]! / 1000),
    'ten years, s': rounded(decade[index]! / 1000),
  })),
);
report(
  rows.flatMap(({ measure, most, index }) => [
    atMost(`${measure}: a year, against new`, year[index]! / fresh[index]!, most),
    atMost(`${measure}: ten years, against new`, decade[index]! / fresh[index]!, most),
  ]),
);
