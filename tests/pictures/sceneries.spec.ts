// Makes a sheet of battles in every scenery, and the same as the colour-blind see it, for judging the field by eye.
import { test } from '@playwright/test';
import { bundle } from '../e2e/support/bundle.ts';

test.use({ viewport: { width: 1982, height: 2310 } });

test('contact sheet of sceneries', async ({ page, context }) => {
  await page.evaluate(await bundle('tests/pictures/scenery-sheet.ts'));
  await page.evaluate(`lab.drawSheet(${Number(process.env.SEED ?? 1)})`);
  const devTools = await context.newCDPSession(page);
  for (const type of ['none', 'deuteranopia', 'achromatopsia'] as const) {
    await devTools.send('Emulation.setEmulatedVisionDeficiency', { type });
    await page.screenshot({ path: `${process.env.SHEETS ?? 'dist'}/sceneries-${type}.png` });
  }
});
