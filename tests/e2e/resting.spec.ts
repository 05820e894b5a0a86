import { showFrames, takeOverFrames } from './support/autoplay.ts';
import { expectScreen, pressPlay, until } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { expect, test } from './support/test.ts';
import { watchWakeUps } from './support/wake-ups.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block' });

test('a paused battle and a still menu ask for no frame and keep no timer', async ({ page }) => {
  const wakeUps = await watchWakeUps(page);
  await page.goto('./?inspect');
  await pressPlay(page);
  expect(await wakeUps()).toBeGreaterThan(0);
  await page.getByTestId('stick').tap();
  await page.getByTestId('pause').tap();
  await until(wakeUps).toBe(0);
  await page.getByRole('button', { name: 'Settings' }).tap();
  await expectScreen(page, 'settings');
  await until(wakeUps).toBe(0);
});

test('the demonstration starts on an idle title and rests within a minute', async ({ page }) => {
  await takeOverFrames(page);
  await watchWakeUps(page);
  await page.goto('./?inspect');
  const wantsFrame = () =>
    page.evaluate(() => [...(window as any).pending].some((wakeUp) => wakeUp.startsWith('frame')));
  await until(wantsFrame).toBe(true);
  await showFrames(page, 100, 10);
  expect(await wantsFrame()).toBe(true);
  await showFrames(page, 501, 10);
  expect(await wantsFrame()).toBe(false);
});
