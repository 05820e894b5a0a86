import { writeLevelText } from '../../src/levels/write-text.ts';
import { startDaily } from '../../src/modes/daily/daily.ts';
import { DAY_MS } from '../../src/modes/daily/history.ts';
import { startWeekly, weekOf } from '../../src/modes/daily/weekly.ts';
import { planOf, setupOf } from '../../src/modes/runs/battles.ts';
import { afterWins } from '../modes/walk-run.ts';
import { battleOf, expectScreen, pressPlay } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { savedBattle, storeBattle } from './support/runs.ts';
import { expect, test } from './support/test.ts';

const DAY = Date.parse('2027-03-09') / DAY_MS;

test.use({
  ...PHONE,
  deviceScaleFactor: 1,
  serviceWorkers: 'block',
  timezoneId: 'UTC',
  permissions: ['clipboard-read', 'clipboard-write'],
});
test.beforeEach(({ page }) => page.clock.setFixedTime((DAY + 0.5) * DAY_MS));

test('the Daily gives a tank and a dash, and leads to the Weekly', async ({ page }) => {
  await page.goto('./?inspect#daily');
  await expect(page.getByTestId('given-tank')).toBeVisible();
  await pressPlay(page);
  const { level, tanks } = await battleOf(page);
  expect(level).toBe(writeLevelText(setupOf(startDaily(DAY)).level));
  expect(tanks.find(({ side }) => side === 'player').kind).toBe(startDaily(DAY).members[0].seat.hull);
  await expect(page.getByTestId('dash')).toBeVisible();

  await page.getByTestId('pause').tap();
  await page.getByRole('button', { name: 'Quit' }).tap();
  await page.getByTestId('weekly').tap();
  await expectScreen(page, 'weekly');
  await pressPlay(page);
  expect((await battleOf(page)).level).toBe(writeLevelText(setupOf(startWeekly(weekOf(DAY))).level));
});

test('a lost Weekly keeps its best, and its link opens that week later', async ({ page, site }) => {
  await page.goto('./?inspect');
  await storeBattle(page, savedBattle(planOf('weekly', afterWins(startWeekly(weekOf(DAY)), 3)), 'lost'));
  await page.goto('./?inspect#weekly');
  await page.getByTestId('continue').tap();
  await expect(page.getByRole('dialog', { name: 'Weekly over' })).toBeVisible();
  await page.getByTestId('menu').tap();
  await page.getByTestId('share-result').tap();
  await expect(page.getByTestId('share-lines')).toContainText('3/15');
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  expect(link).toBe(`${site.url}#weekly=2027-03-08`);

  await page.clock.setFixedTime((DAY + 30) * DAY_MS);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByText('Week of March 8, 2027')).toBeVisible();
  await expect(page.locator('.run-stats')).toContainText('3 / 15');
  await page.getByTestId('this-week').tap();
  await expect(page.locator('.run-stats')).toHaveCount(0);
});
