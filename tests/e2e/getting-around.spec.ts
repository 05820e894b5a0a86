import type { Page } from '@playwright/test';
import { DUEL, expectScreen, screenOf } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { centreOf } from './support/fingers.ts';
import { levelLink } from './support/game.ts';
import { expect, test } from './support/test.ts';
import { button } from './support/workshop.ts';

test.use({ ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1, serviceWorkers: 'block' });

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

test('a notice leaves Back in reach and goes with its screen, unless it offers an undo', async ({ page }) => {
  const toast = page.locator('.toast');
  await page.goto(levelLink(DUEL));
  await button(page, 'Save').tap();
  await expect(toast).toContainText('Saved');
  const back = (await page.getByTestId('back').boundingBox())!;
  expect((await toast.boundingBox())!.y).toBeGreaterThan(back.y + back.height);
  await page.getByTestId('back').tap();
  await expectScreen(page, 'title');
  expect(await toast.count()).toBe(0);

  await page.getByTestId('editor').tap();
  await button(page, 'Duel').tap();
  await button(page, 'Rename').tap();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Rename')).toBeFocused();
  await button(page, 'Delete').tap();
  await page.getByTestId('back').tap();
  await expectScreen(page, 'title');
  await expect(toast).toContainText('Undo');
});
