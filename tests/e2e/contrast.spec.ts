// Windows high contrast, judged by pixels: whatever changes must be seen to change.
import type { Locator } from '@playwright/test';
import UPNG from 'upng-js';
import { playLevel, PRACTICE } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

async function pixelsOf(part: Locator) {
  const file = Uint8Array.from(await part.screenshot());
  return new Uint8Array(UPNG.toRGBA8(UPNG.decode(file.buffer))[0]!);
}

/** How many pixels of `part` clearly change when it is given this attribute. */
async function changeIn(part: Locator, name: string, value: string) {
  const before = await pixelsOf(part);
  await part.evaluate((element, change) => element.setAttribute(change.name, change.value), { name, value });
  const after = await pixelsOf(part);
  return after.filter((green, at) => at % 4 === 1 && Math.abs(green - before[at]!) > 40).length;
}

for (const colorScheme of ['dark', 'light'] as const) {
  test(`switches, sliders, selections and the controls show in ${colorScheme} forced colours`, async ({ page }) => {
    await page.emulateMedia({ forcedColors: 'active', colorScheme, reducedMotion: 'reduce' });
    await page.goto('./#settings');
    const leftHanded = page.getByRole('switch', { name: 'Left-handed' });
    expect(await changeIn(leftHanded, 'aria-checked', 'true')).toBeGreaterThan(100);
    const choice = page.getByRole('button', { name: 'Fixed pad' });
    expect(await changeIn(choice, 'aria-pressed', 'true')).toBeGreaterThan(100);
    expect(await changeIn(page.getByRole('slider').first(), 'style', 'opacity: 0')).toBeGreaterThan(600);

    await playLevel(page, PRACTICE);
    for (const part of ['.knob', '.ring', '.fire'])
      expect(await changeIn(page.locator(part), 'style', 'opacity: 0'), part).toBeGreaterThan(200);
  });
}
