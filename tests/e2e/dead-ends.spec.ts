import type { Page } from '@playwright/test';
import { DUEL, expectScreen, PRACTICE, pressPlay, runTicks, until } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { fingers } from './support/fingers.ts';
import { inspect, levelLink } from './support/game.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

/** Opens the title, and holds back the help until the function that it returns is called. */
async function openWithSlowHelp(page: Page) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/help-*.js', (route) => released.then(() => route.continue()));
  await page.goto('./?inspect');
  const requested = page.waitForRequest('**/assets/help-*.js');
  await page.getByRole('button', { name: 'How to play' }).tap();
  const address = (await requested).url();
  return async () => {
    release();
    await page.evaluate(`import('${address}').then(() => {})`);
  };
}

test('a second tap while a screen loads does not open it twice', async ({ page }) => {
  const finishLoading = await openWithSlowHelp(page);
  await page.getByRole('button', { name: 'How to play' }).tap();
  await finishLoading();
  await expectScreen(page, 'help');
  await page.getByTestId('back').tap();
  await expectScreen(page, 'title');
});

test('a screen that loads late does not cover the battle begun meanwhile', async ({ page }) => {
  const finishLoading = await openWithSlowHelp(page);
  await pressPlay(page);
  await finishLoading();
  await runTicks(page, 30);
  expect((await inspect(page)).screen).toBe('battle');
});

test('a zoom made in a menu can be undone in battle, where no new one can be made', async ({ page }) => {
  const hand = await fingers(page);
  const zoom = () => page.evaluate(() => visualViewport!.scale);
  async function pinch(fromGap: number, toGap: number, y = 260) {
    const finger = (side: number, gap: number) => ({ x: 195 + (side * gap) / 2, y });
    for (const side of [-1, 1]) await hand.down(side + 1, finger(side, fromGap));
    for (let step = 1; step <= 8; step++) {
      for (const side of [-1, 1]) await hand.move(side + 1, finger(side, fromGap + ((toGap - fromGap) * step) / 8));
    }
    for (const side of [-1, 1]) await hand.up(side + 1);
  }

  await page.goto(levelLink(PRACTICE));
  await expectScreen(page, 'preview');
  await until(() => pinch(60, 280, 780).then(zoom)).toBeGreaterThan(3);
  await page.getByTestId('play').dispatchEvent('click');
  await expectScreen(page, 'battle');
  await runTicks(page, 10);
  await until(() => pinch(360, 60).then(zoom)).toBe(1);

  await runTicks(page, 30);
  await pinch(140, 280);
  await runTicks(page, 10);
  expect(await zoom()).toBe(1);
});

test('a screen with no address, asked for twice while it loads, opens once', async ({ page }) => {
  await page.goto(levelLink(DUEL));
  await page.getByRole('button', { name: 'Arena' }).evaluate((arena: HTMLElement) => (arena.click(), arena.click()));
  await expectScreen(page, 'arena');
  await page.getByTestId('back').tap();
  await expectScreen(page, 'preview');
});
