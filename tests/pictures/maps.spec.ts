// Makes a contact sheet of the campaign beside 48 generated maps, for judging the generator by eye.
import { test } from '@playwright/test';
import { bundle } from '../e2e/support/bundle.ts';

test('contact sheet of maps', async ({ page }) => {
  await page.evaluate(await bundle('tests/pictures/map-sheet.ts'));
  await page.evaluate(`lab.drawSheet(${Number(process.env.SEED ?? 1)})`);
  await page.screenshot({ path: 'dist/maps.png', fullPage: true });
});
