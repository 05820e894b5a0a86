import MessageFormat from '@messageformat/core';
import type { Page } from '@playwright/test';
import { cardNumbers } from '../../src/game/upgrades/card-numbers.ts';
import { catalogueOf } from '../../src/game/upgrades/catalogue.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { startDaily } from '../../src/modes/daily/daily.ts';
import { DAY_MS } from '../../src/modes/daily/history.ts';
import { twistOn } from '../../src/modes/daily/twists.ts';
import { startExpedition } from '../../src/modes/expedition/expedition.ts';
import { totalScore } from '../../src/modes/runs/results.ts';
import { afterBattle } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { hasEnded } from '../../src/modes/runs/run.ts';
import { take } from '../modes/choices.ts';
import en from '../../src/text/en.json' with { type: 'json' };
import { playKeys, rehearse, takeOverFrames } from './support/autoplay.ts';
import { battleOf, expectOfflineReady, expectScreen, pressPlay } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { storeDailies } from './support/runs.ts';
import { expect, test } from './support/test.ts';

const format = (message: string) => new MessageFormat('en').compile(message);

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 };
/** Its route is straight. */
const DATE = '2026-02-09';
const DAY = Date.parse(DATE) / DAY_MS;

test.use({ ...SMALL, serviceWorkers: 'block', hasSound: false });

const cardsOn = (page: Page) =>
  page.getByTestId('upgrade').evaluateAll((cards) => cards.map((card) => card.dataset.upgrade));

test('a whole Daily is played offline and across midnight, and its link opens that day for a friend', async ({
  launchProfile,
  site,
  browser,
}) => {
  test.slow();
  const friend = await browser.newPage({ ...SMALL, timezoneId: 'Pacific/Auckland' });
  const profile = await launchProfile({ ...SMALL, serviceWorkers: 'allow', timezoneId: 'America/Los_Angeles' });
  await profile.grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const device of [profile, friend.context()]) await device.clock.setFixedTime(`${DATE}T23:58-08:00`);
  const page = await profile.newPage();
  await takeOverFrames(page);
  await page.goto('./?inspect');
  await expectOfflineReady(page);
  await profile.setOffline(true);
  await page.reload();
  await page.getByTestId('daily').dispatchEvent('click');
  await expectScreen(page, 'daily');
  await page.getByTestId('play').dispatchEvent('click');

  let run = startDaily(DAY);
  while (!hasEnded(run)) {
    const { keys, state } = rehearse(() => setupOf(run));
    await expect(page.getByRole('heading', { level: 1 })).toContainText(`Battle ${run.results.length + 1}`);
    await playKeys(page, keys);
    await expectScreen(page, 'result');
    await profile.clock.setFixedTime('2026-02-10T00:01-08:00');
    run = afterBattle(run, state);
    const [card] = run.members[0]!.offer;
    await expect.poll(() => cardsOn(page)).toEqual(run.members[0]!.offer);
    if (!card) continue;
    await page.getByTestId('upgrade').first().dispatchEvent('click');
    run = take(run, 0, card);
  }
  await expect(page.getByRole('dialog', { name: 'Daily won!' })).toContainText('1-day streak');

  await page.getByTestId('share-result').dispatchEvent('click');
  await expect(page.getByText('Copied.')).toBeVisible();
  const [heading, marks, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(heading).toContain(`Tank Battle ${DATE} · `);
  expect(marks).toMatch(new RegExp(`^[🟩🟨]{5} ${totalScore(run.results).toLocaleString('en')}$`, 'u'));
  expect(link).toBe(`${site.url}#daily=${DATE}`);

  // The result went to the day on which it began, and the new day is still to be played.
  await page.getByTestId('menu').dispatchEvent('click');
  await expect(page.getByRole('button', { name: /^9 ★ · February 9, 2026: Battles won 5/ })).toBeAttached();
  await expect(page.getByTestId('play')).toHaveText('Play');

  await friend.goto(link!.replace('#', '?inspect#'));
  await expect(friend.getByTestId('daily-status')).toContainText('practice');
  await pressPlay(friend);
  expect((await battleOf(friend)).level).toBe(writeLevelText(setupOf(run, 1).level));
  await friend.goto('about:blank');
  await friend.goto(`${site.url}#daily`);
  await expect(friend.getByTestId('daily-status')).toContainText('Your first attempt counts');
  await friend.close();
});

test('a Daily can only be continued, and a page left open finds the new day', async ({ page }) => {
  await page.clock.install({ time: `${DATE}T20:00` });
  await page.goto('./?inspect#daily');
  await pressPlay(page);
  await page.getByTestId('pause').tap();
  await expect(page.getByTestId('resume')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Restart' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Upgrades' }).tap();
  const held = setupOf(startDaily(DAY)).seats[0]!.upgrades!;
  await expect(page.getByRole('listitem').first()).toContainText(
    format(en.upgradesBefore4[held[0]!].note)(cardNumbers(catalogueOf(startDaily(DAY)), held[0]!, 1)),
  );
  await page.getByTestId('back').tap();
  await expectScreen(page, 'paused');
  await page.getByRole('button', { name: 'Quit' }).tap();
  await expect(page.getByTestId('continue')).toBeVisible();
  await expect(page.getByTestId('play')).toHaveCount(0);

  await page.clock.fastForward('05:00:00');
  await expect(page.getByTestId('daily-status')).toHaveText('Your attempt at February 9, 2026 is unfinished.');
  await page.getByTestId('play').tap();
  await page.getByTestId('confirm').tap();
  await expectScreen(page, 'battle');
  expect((await battleOf(page)).level).toBe(writeLevelText(setupOf(startDaily(DAY + 1)).level));

  await page.goto('./?inspect#daily=2027-02-30');
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await expect(page.locator('.run-stats .chief')).toHaveText('Streak 2');
});

test('an upgrade is explained as it works on that day', async ({ page }) => {
  let day = DAY;
  while (twistOn(day) !== 'glassBase') day++;
  await page.clock.setFixedTime((day + 0.5) * DAY_MS);
  await page.goto('./?inspect#daily');
  const masons = page.getByRole('listitem').filter({ hasText: 'Masons' });
  await expect(masons).toHaveAttribute('title', 'Your base’s wall is rebuilt every 6 seconds.');
});

test('days lost to a fast clock are made up by playing them, the last first', async ({ page }) => {
  await page.clock.setFixedTime('2026-02-10T12:00');
  await takeOverFrames(page);
  await page.goto('./?inspect');
  await storeDailies(page, [DAY - 2, DAY + 1]);
  await page.goto('./?inspect#daily');
  const streak = page.locator('.card .run-stats .chief');
  await expect(streak).toHaveText('Streak 1');

  async function makeUp(day: number, question?: string) {
    // Each practice has a random id.
    await page.evaluate((id) => void (crypto.getRandomValues = (array: any) => array.fill(id)), day);
    await page.getByRole('button', { name: `Make up Feb ${9 + day - DAY}` }).dispatchEvent('click');
    await expect(page.getByTestId('daily-status')).toContainText('You missed this day');
    await page.getByRole('button', { name: 'Make up', exact: true }).dispatchEvent('click');
    if (question) {
      await expect(page.getByRole('alertdialog')).toContainText(question);
      await page.getByTestId('confirm').dispatchEvent('click');
    }
    await expectScreen(page, 'battle');
    await playKeys(page, rehearse(() => setupOf(startDaily(day))).keys);
    await expect(page.getByRole('dialog', { name: 'Day made up!' })).toBeVisible();
    await page.getByTestId('menu').dispatchEvent('click');
  }
  await makeUp(DAY);
  await expect(streak).toHaveText('Streak 2');
  await makeUp(DAY - 1, 'Your practice of February 9, 2026 is unfinished.');
  await expect(streak).toHaveText('Streak 4');
  await expect(page.getByTestId('daily-status')).toHaveText('This day counts towards your streak.');
  await expect(page.locator('.route [aria-current=step]')).toHaveText('2');
});

test('a wingman’s upgrade is named as the battle opens', async ({ page }) => {
  await takeOverFrames(page);
  await page.goto('./?inspect#expedition');
  await page.getByRole('button', { name: 'Wingman' }).dispatchEvent('click');
  await page.getByTestId('play').dispatchEvent('click');
  const { members } = startExpedition({ seed: 1, rank: 1, crews: [{}, { wingman: true }] });
  const [own, wingmans] = members.map(({ seat }) => en.upgrades[seat.upgrades[0]!].name);
  await expect(page.locator('.banner small')).toHaveText(`${own} · Wingman: ${wingmans}`);
});
