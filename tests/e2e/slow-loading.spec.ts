import type { Page } from '@playwright/test';
import { expectScreen, pressPlay, runTicks } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { inspect } from './support/game.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, serviceWorkers: 'block' });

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
