// OLD_SITE names the `dist/site` folder of an earlier release.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  battleOf,
  expectOfflineReady,
  expectScreen,
  playerOf,
  pressPlay,
  runTicks,
  setHidden,
  until,
} from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { fingers } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

const { OLD_SITE } = process.env;
test.skip(!OLD_SITE, 'Needs OLD_SITE');

/** A run at its cards, with the hands that its release went on to deal. */
const RUN_BACKUP = 'backup-run-cards.json';
const RELEASE = 'tests/released/2.1.0';
const { hands } = JSON.parse(readFileSync(`${RELEASE}/runs.json`, 'utf8'))[RUN_BACKUP].expedition;

async function expectCards(page: Page, [hand]: string[][]) {
  const cards = page.getByTestId('upgrade');
  await until(() => cards.evaluateAll((shown) => shown.map((card) => card.dataset.upgrade))).toEqual(hand);
}

async function continueRun(page: Page) {
  await page.getByTestId('expedition').tap();
  await expectScreen(page, 'expedition');
  await page.getByTestId('continue').tap();
  await expectCards(page, hands[0]);
}

/** The old release takes the run in and opens it, so what is stored is its own writing. */
async function saveRun(page: Page) {
  await page.getByRole('button', { name: 'Settings' }).tap();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Restore' }).tap(),
  ]);
  await chooser.setFiles(`${RELEASE}/${RUN_BACKUP}`);
  await page.getByRole('button', { name: 'Done' }).tap();
  await page.getByTestId('back').tap();
  await continueRun(page);
  await page.goto('about:blank');
  await page.goto('./?inspect');
}

test('an installed release updates to this build, and its saved battle and run go on offline', async ({
  launchProfile,
  site,
}) => {
  site.switchTo(OLD_SITE!);
  const profile = await launchProfile({ ...PHONE, reducedMotion: 'reduce' });
  const page = await profile.newPage();
  const entry = () => page.locator('script[type=module]').first().getAttribute('src');
  await page.goto('./?inspect');
  await expectOfflineReady(page);
  const oldEntry = await entry();

  // 1.0.0 has no runs.
  const hasRuns = await page.getByTestId('expedition').isVisible();
  if (hasRuns) await saveRun(page);
  await pressPlay(page);
  const touch = await fingers(page);
  await touch.down(0, page.getByTestId('fire'));
  await until(async () => (await battleOf(page)).shotsFired).toBeGreaterThan(1);
  await touch.up(0);
  await page.getByTestId('pause').tap();
  await expectScreen(page, 'paused');
  const saved = await battleOf(page);
  await page.goBack();
  await expectScreen(page, 'title');

  site.switchTo('dist/site');
  await setHidden(page, false);
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update ready' }).tap()]);
  expect(await entry()).not.toBe(oldEntry);

  await site.stop();
  await (await profile.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await page.getByTestId('continue').tap();
  await expectScreen(page, 'paused');
  expect(await battleOf(page)).toMatchObject(saved);

  await page.getByTestId('resume').tap();
  await runTicks(page, 5);
  await touch.swipe(page.getByTestId('stick'), -30, 0);
  await until(async () => (await playerOf(page)).facing).toBe('left');

  if (!hasRuns) return;
  await page.reload();
  await continueRun(page);
  await page.getByTestId('reroll').tap();
  await expectCards(page, hands[1]);
  await page.getByTestId('upgrade').first().tap();
  await expectScreen(page, 'battle');
  await runTicks(page, 5);
});
