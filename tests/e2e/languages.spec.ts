import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/text/languages.ts';
import { expectOfflineReady } from './support/battle.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 800, height: 500 }, reducedMotion: 'reduce', hasSound: false });

const wordsOf = (language: string) => JSON.parse(readFileSync(`src/text/${language}.json`, 'utf8'));

/** What browsers report, and the language that each gets. */
const BROWSERS = { 'zh-CN': 'zh', 'ru-RU': 'ru', pl: 'pl', 'es-419': 'es', 'pt-BR': 'pt', 'de-DE': 'en' };

async function expectHomeScreenLabel(page: Page, language: string) {
  const { gameName } = wordsOf(language);
  const devtools = await page.context().newCDPSession(page);
  const label = async () => JSON.parse((await devtools.send('Page.getAppManifest')).data || '{}').short_name;
  await expect(page.locator('meta[name="apple-mobile-web-app-title"]')).toHaveAttribute('content', gameName);
  await expect.poll(label).toBe(gameName);
}

for (const [locale, language] of Object.entries(BROWSERS)) {
  test.describe(locale, () => {
    test.use({ locale, serviceWorkers: 'block' });

    test(`the browser’s language picks ${language}, and no other catalogue loads`, async ({ page }) => {
      const chunks: string[] = [];
      page.on('request', (request) => chunks.push(/assets\/([a-z]+)-/.exec(request.url())?.[1]));
      await page.goto('./');
      await expect(page.getByTestId('play')).toContainText(wordsOf(language).play);
      await expect(page.locator('html')).toHaveAttribute('lang', LANGUAGES[language].tag);
      await expectHomeScreenLabel(page, language);
      expect(LANGUAGE_CODES.filter((code) => chunks.includes(code))).toEqual([language]);
    });
  });
}

test('after one visit every language can be chosen offline, and the choice lasts', async ({ page, site }) => {
  await page.goto('./');
  await expectOfflineReady(page);
  await site.stop();
  await page.goto('./?offline#settings');
  for (const language of [...LANGUAGE_CODES.toReversed(), 'ru']) {
    await page.getByRole('button', { name: LANGUAGES[language].name }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(wordsOf(language).settings.title);
    await expectHomeScreenLabel(page, language);
  }
  await page.goto('./?again');
  await expect(page.getByTestId('play')).toContainText(wordsOf('ru').play);
});
