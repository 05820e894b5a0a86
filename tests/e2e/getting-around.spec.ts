import type { Page } from '@playwright/test';
import { readLevelText } from '../../src/levels/text.ts';
import { battleOf, DUEL, expectScreen, openField, playLevel, pressPlay, screenOf, until } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { centreOf } from './support/fingers.ts';
import { levelLink } from './support/game.ts';
import { expect, test } from './support/test.ts';
import { button } from './support/workshop.ts';

test.use({
  ...PHONE,
  viewport: { width: 320, height: 568 },
  deviceScaleFactor: 1,
  serviceWorkers: 'block',
  hasSound: false,
});

const scrolled = (page: Page) => page.locator('.page-body').evaluate((body) => body.scrollTop);

test('going back finds the scroll and the focus as they were, and a double tap goes back once', async ({ page }) => {
  await page.clock.install();
  await page.goto('./?inspect#settings');
  await page.getByTestId('keys').scrollIntoViewIfNeeded();
  const before = await scrolled(page);
  expect(before).toBeGreaterThan(0);
  await page.getByTestId('keys').tap();
  await expectScreen(page, 'keys');

  // With the clock stopped, the two taps are a double tap however busy the machine is.
  const { x, y } = await centreOf(page.getByTestId('back'));
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.touchscreen.tap(x, y);
  await expect(page.getByTestId('keys')).toBeFocused();
  await page.touchscreen.tap(x, y);
  await page.clock.resume();
  expect(await screenOf(page)).toBe('settings');
  expect(await scrolled(page)).toBe(before);
  await page.getByTestId('back').tap();
  await expectScreen(page, 'title');
});

test('a notice covers no button, and goes with its screen, unless it offers an undo', async ({ page }) => {
  const toast = page.locator('.toast');
  await page.goto(levelLink(DUEL));
  await button(page, 'Save').tap();
  await expect(toast).toContainText('Saved');
  const back = (await page.getByTestId('back').boundingBox())!;
  expect((await toast.boundingBox())!.y).toBeGreaterThan(back.y + back.height);
  await page.getByTestId('back').tap();
  await expectScreen(page, 'title');
  expect(await toast.count()).toBe(0);

  await page.getByTestId('more').tap();
  await page.getByTestId('editor').tap();
  await button(page, 'Duel').tap();
  await button(page, 'Rename').tap();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Rename')).toBeFocused();
  await button(page, 'Delete').tap();
  await expect(toast).toContainText('Undo');
  const covered = await page.locator('main button').evaluateAll((buttons) => {
    const message = document.querySelector('.toast')!.getBoundingClientRect();
    const boxes = buttons.map((each) => each.getBoundingClientRect());
    return boxes.filter(({ top, bottom }) => top < message.bottom && bottom > message.top).length;
  });
  expect(covered).toBe(0);
  await page.getByTestId('back').tap();
  await expectScreen(page, 'title');
  await expect(toast).toContainText('Undo');
});

test('of two links in quick succession the newer wins, also while their screen is still loading', async ({ page }) => {
  const links = ['Older', 'Newer'].map((name) => levelLink(openField(`name: ${name}`)).split('#')[1]!);
  await page.goto('./?inspect');
  await expectScreen(page, 'title');
  await page.evaluate((hashes) => hashes.forEach((hash) => (location.hash = hash)), links);
  await expect(page.getByRole('heading', { name: 'Newer' })).toBeVisible();
  await page.getByTestId('back').tap();
  await expectScreen(page, 'title');
});

test('the browser’s Back pauses, and no entry is pushed in answer until the next touch', async ({ page }) => {
  await page.goto(levelLink(DUEL));
  await pressPlay(page);
  const depth = () => page.evaluate(() => history.state.depth);
  const inBattle = await depth();
  await page.evaluate(() => history.go(-2));
  await expectScreen(page, 'paused');
  expect(await depth()).toBe(inBattle - 2);
  await page.getByTestId('resume').tap();
  await until(depth).toBe(inBattle);
});

test('leaving the page in a battle leaves the history alone until the player returns', async ({ page }) => {
  await playLevel(page, DUEL);
  const depth = await page.evaluate(() => {
    const go = history.go.bind(history);
    const steps = ((window as any).steps = []);
    history.go = (step) => (steps.push(step), go(step));
    // Playwright turns off the cache that keeps a page alive once it is left.
    dispatchEvent(new Event('pagehide'));
    return history.state.depth;
  });
  await expectScreen(page, 'paused');
  expect(await page.evaluate('steps')).toEqual([]);
  await page.evaluate(() => dispatchEvent(new Event('pageshow')));
  await until(() => page.evaluate(() => history.state.depth)).toBe(depth - 1);
});

test('?inspect gives the level as text, and each tank’s kind and whether it aims', async ({ page }) => {
  await playLevel(page, DUEL);
  await until(async () => (await battleOf(page)).tanks.length).toBe(2);
  const { level, tanks } = await battleOf(page);
  expect(readLevelText(level)).toEqual(readLevelText(DUEL));
  expect(tanks).toContainEqual(expect.objectContaining({ side: 'enemy', kind: 'basic' }));
  expect(tanks).toContainEqual(expect.objectContaining({ side: 'player', aiming: false }));
});

test('on a slow phone, a tap made while the next screen was still being drawn does not press it', async ({ page }) => {
  await page.goto('./?inspect');
  const play = await centreOf(page.getByTestId('play'));
  await page.getByTestId('stages').tap();
  await expectScreen(page, 'stages');
  const devtools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await page.getByTestId('back').tap();
  await expectScreen(page, 'title');

  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [play], timestamp });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  await page.getByRole('button', { name: 'Settings' }).tap();
  await expectScreen(page, 'settings');
});
