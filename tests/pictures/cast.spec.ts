// Makes a sheet of the cast, for judging it by eye.
import { test } from '@playwright/test';
import { bundle } from '../e2e/support/bundle.ts';

test('sheet of the cast', async ({ page }) => {
  await page.evaluate(await bundle('tests/pictures/cast-sheet.ts'));
  await page.evaluate('lab.drawSheet()');
  await page.screenshot({ path: 'dist/cast.png', fullPage: true });
});
