import { expectAtRest, expectScreen, listenForSounds, playLevel, PRACTICE, runTicks, setHidden, until } from './support/battle.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

test('battle music plays in an empty field, and stops for a pause and a hidden page', async ({ page }) => {
  const soundsStarted = await listenForSounds(page);
  const expectMusic = async () => until(soundsStarted).toBeGreaterThan((await soundsStarted()) + 8);
  await playLevel(page, PRACTICE);
  await page.keyboard.press('Shift');
  await runTicks(page, 80);
  await expectMusic();

  await page.keyboard.press('Escape');
  await expectScreen(page, 'paused');
  await expectAtRest(page);
  const atPause = await soundsStarted();
  await expectAtRest(page);
  expect(await soundsStarted()).toBe(atPause);

  await page.keyboard.press('Escape');
  await expectMusic();
  await setHidden(page, true);
  await until(() => page.evaluate(() => (window as any).speaker.state)).toBe('suspended');
});
