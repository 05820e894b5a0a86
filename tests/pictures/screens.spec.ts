// Puts every screen on one sheet for each device, for judging them side by side. Each is also kept at full size,
// in dist/screens, so `-g 'the runs|sheets'` takes one group anew. `LOCALE=zh-CN` does the menus in Chinese.
import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { liftPause } from '../e2e/support/battle.ts';
import { DESKTOP, PHONE, PHONE_SIDEWAYS } from '../e2e/support/devices.ts';
import { tourRoom } from '../e2e/support/room-screens.ts';
import { BATTLES, SCREENS } from '../e2e/support/screens.ts';
import { test } from '../e2e/support/test.ts';

const locale = process.env.LOCALE ?? 'en-US';
const DEVICES = { sideways: PHONE_SIDEWAYS, desktop: DESKTOP, upright: PHONE };
const folderOf = (device: string) => `dist/screens/${locale}/${device}`;

test.use({ ...PHONE, locale, deviceScaleFactor: 1, reducedMotion: 'reduce', serviceWorkers: 'block', hasSound: false });

async function photograph(page: Page, name: string, prepare?: (page: Page) => Promise<void>) {
  for (const [device, { viewport }] of Object.entries(DEVICES)) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await prepare?.(page);
    await page.screenshot({ path: `${folderOf(device)}/${name}.png` });
  }
}

for (const [group, screens] of Object.entries(SCREENS)) {
  test(group, async ({ page }) => {
    for (const [name, reach] of Object.entries(screens)) {
      await reach(page);
      await photograph(page, `${group} - ${name}`);
    }
  });
}

for (const [name, begin] of locale === 'en-US' ? Object.entries(BATTLES) : []) {
  test(name, async ({ page }) => {
    await begin(page);
    await photograph(page, `battles - ${name}`, liftPause);
  });
}

test('a room', ({ page }) => tourRoom(page, (shown, name) => photograph(shown, `a room - ${name}`)));

test.describe(() => {
  test.use({ ...DESKTOP, viewport: { width: 3900, height: 800 } });
  test('sheets', async ({ page }) => {
    for (const device of Object.keys(DEVICES)) {
      const figures = readdirSync(folderOf(device)).map((file) => {
        const picture = readFileSync(`${folderOf(device)}/${file}`, 'base64');
        return `<figure style="margin: 4px">${file}<br><img src="data:image/png;base64,${picture}"></figure>`;
      });
      await page.setContent(`<body style="display: flex; flex-wrap: wrap">${figures.join('')}`);
      await page.screenshot({ path: `dist/screens-${device}.png`, fullPage: true });
    }
  });
});
