import { expectScreen, listenForSounds, playLevel, PRACTICE, runTicks, setHidden, until } from './support/battle.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 400 }, serviceWorkers: 'block' });

test('battle music plays in an empty field, and stops for a pause and a hidden page', async ({ page }) => {
  const soundsStarted = await listenForSounds(page);
  const expectMusic = async () => until(soundsStarted).toBeGreaterThan((await soundsStarted()) + 8);
  const speakerTime = () => page.evaluate(() => (window as any).speaker.currentTime);
  const listenFor = async (seconds) => until(speakerTime).toBeGreaterThan((await speakerTime()) + seconds);
  await playLevel(page, PRACTICE);
  await page.keyboard.press('Shift');
  await runTicks(page, 80);
  await expectMusic();

  await page.keyboard.press('Escape');
  await expectScreen(page, 'paused');
  await listenFor(0.2);
  const atPause = await soundsStarted();
  await listenFor(0.8);
  expect(await soundsStarted()).toBe(atPause);

  await page.keyboard.press('Escape');
  await expectMusic();
  await setHidden(page, true);
  await until(() => page.evaluate(() => (window as any).speaker.state)).toBe('suspended');
});
