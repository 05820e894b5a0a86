import { listenForSounds, playLevel, PRACTICE, until } from './support/battle.ts';
import { DESKTOP } from './support/devices.ts';
import { expect, test } from './support/test.ts';

test.use({ ...DESKTOP, viewport: { width: 640, height: 400 }, serviceWorkers: 'block' });

const FAILURES = {
  closes: () => (window as any).speaker.close(),
  errors: () => (window as any).speaker.dispatchEvent(new Event('error')),
  'refuses to resume': async () => {
    const { speaker } = window as any;
    await speaker.suspend();
    speaker.resume = () => Promise.reject(new DOMException('', 'InvalidStateError'));
    document.dispatchEvent(new Event('visibilitychange'));
  },
};

test('after a context fails in any way, the next press brings back sound through howler', async ({ page }) => {
  const soundsStarted = await listenForSounds(page);
  await playLevel(page, PRACTICE);
  await page.keyboard.press('Shift');
  await until(soundsStarted).toBeGreaterThan(0);

  for (const [name, fail] of Object.entries(FAILURES)) {
    const broken = await page.evaluateHandle(() => (window as any).speaker);
    await page.evaluate(fail);
    await page.keyboard.down('Space');
    await until(() => page.evaluate((broken) => (window as any).speaker !== broken, broken)).toBe(true);
    await until(() => page.evaluate(() => (window as any).Howler._howls.some((howl) => howl.playing()))).toBe(true);
    await page.keyboard.up('Space');
    expect(await broken.evaluate(({ state }) => state), name).toBe('closed');
  }
});
