import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { launchOptions } from '../../../scripts/browser.js';
import { PHONE } from '../../e2e/support/devices.ts';
import { startSite } from '../../e2e/support/site.ts';

/** Serves the built site, and starts a browser in which each visit is a phone's first. */
export async function startPhone() {
  const site = await startSite();
  const browser = await chromium.launch(launchOptions);
  return {
    async visit<Result>(use: (page: Page) => Promise<Result>, options?: BrowserContextOptions): Promise<Result> {
      const page = await browser.newPage({ ...PHONE, baseURL: site.url, serviceWorkers: 'block', ...options });
      try {
        return await use(page);
      } finally {
        await page.close();
      }
    },
    async stop() {
      await browser.close();
      await site.stop();
    },
  };
}
