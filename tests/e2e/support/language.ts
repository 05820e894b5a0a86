import type { Page } from '@playwright/test';
import { LANGUAGES, type Language } from '../../../src/text/languages.ts';

/** Changes the language as another tab would, so that the screen on show stays. */
export async function switchLanguage(page: Page, language: Language): Promise<void> {
  await page.evaluate(
    async ({ language, tag }) => {
      const root = document.documentElement;
      if (root.lang === tag) return;
      const done = (request) => new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('tank-battle'));
      const records = database.transaction('records', 'readwrite').objectStore('records');
      const stored = (await done(records.get('settings'))) ?? { version: 1, data: {}, setAside: [] };
      await done(records.put({ ...stored, data: { ...stored.data, language } }, 'settings'));
      dispatchEvent(new Event('focus'));
      while (root.lang !== tag) await new Promise(requestAnimationFrame);
    },
    { language, tag: LANGUAGES[language].tag },
  );
}
