// Puts every screen on one sheet, for judging them side by side. `LOCALE=zh-CN` makes the sheets in Chinese.
import { PHONE, PHONE_SIDEWAYS } from '../e2e/support/devices.ts';
import { SCREENS } from '../e2e/support/screens.ts';
import { test } from '../e2e/support/test.ts';

const locale = process.env.LOCALE ?? 'en-US';

for (const [name, device] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test(`every screen, ${name}`, async ({ browser, baseURL, page: sheet }) => {
    const figures: string[] = [];
    for (const screens of Object.values(SCREENS)) {
      const context = await browser.newContext({
        ...device,
        baseURL,
        locale,
        deviceScaleFactor: 1,
        serviceWorkers: 'block',
      });
      const page = await context.newPage();
      for (const [screen, reach] of Object.entries(screens)) {
        await reach(page);
        const picture = (await page.screenshot({ animations: 'disabled' })).toString('base64');
        figures.push(`<figure style="margin: 4px">${screen}<br><img src="data:image/png;base64,${picture}"></figure>`);
      }
      await context.close();
    }
    await sheet.setViewportSize({ width: 3420, height: 800 });
    await sheet.setContent(`<body style="display: flex; flex-wrap: wrap">${figures.join('')}`);
    await sheet.screenshot({ path: `dist/screens-${name}.png`, fullPage: true });
  });
}
