import { expect, test } from './support/test.ts';

test.use({ locale: 'zh-CN' });

test('only the chosen language loads, and the home-screen label follows it', async ({ page }) => {
  const catalogues: string[] = [];
  page.on('request', (request) => catalogues.push(...(/assets\/(en|zh)-/.exec(request.url())?.slice(1) ?? [])));
  const browser = await page.context().newCDPSession(page);
  const label = async () => JSON.parse((await browser.send('Page.getAppManifest')).data || '{}').short_name;
  const appleLabel = page.locator('meta[name="apple-mobile-web-app-title"]');

  await page.goto('./#settings');
  await expect(appleLabel).toHaveAttribute('content', '坦克大战');
  await expect.poll(label).toBe('坦克大战');
  expect(catalogues).toEqual(['zh']);

  await page.getByText('English', { exact: true }).click();
  await expect(appleLabel).toHaveAttribute('content', 'Tank Battle');
  await expect.poll(label).toBe('Tank Battle');
});
