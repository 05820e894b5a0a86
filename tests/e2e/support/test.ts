import {
  test as base,
  chromium,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { quickLaunch } from './launch.ts';
import { startSite, type Site } from './site.ts';

interface Fixtures {
  /** The built site. It is also the base address, so `page.goto('./?inspect')` opens it. */
  site: Site;
  /** Uncaught errors and broken content security rules in any page. A test fails unless it ends with none. */
  pageErrors: string[];
  /** Without it, pages have no Web Audio. Making the game's sounds is most of what a short test costs. */
  hasSound: boolean;
  /** Starts a browser with a lasting profile of its own. Only there can the game be installed. */
  launchProfile: (device?: BrowserContextOptions) => Promise<BrowserContext>;
}

function collectErrors(context: BrowserContext, errors: string[]) {
  context.on('weberror', (failure) => errors.push(failure.error().stack || failure.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error' && message.text().includes('Content Security Policy')) errors.push(message.text());
  });
}

const removeSound = (pages: BrowserContext | Page) =>
  pages.addInitScript(() => void delete (window as any).AudioContext);

export const test = base.extend<Fixtures>({
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  pageErrors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, 'errors in the page').toEqual([]);
  },
  hasSound: [true, { option: true }],
  context: async ({ context, pageErrors, hasSound }, use) => {
    collectErrors(context, pageErrors);
    if (!hasSound) await removeSound(context);
    await use(context);
  },
  launchProfile: async ({ baseURL, pageErrors, hasSound }, use) => {
    const profiles: BrowserContext[] = [];
    await use(async (device) => {
      const profile = await chromium.launchPersistentContext('', { ...quickLaunch, baseURL, ...device });
      collectErrors(profile, pageErrors);
      if (!hasSound) await removeSound(profile);
      profiles.push(profile);
      return profile;
    });
    await Promise.all(profiles.map((profile) => profile.close()));
  },
});

export { expect };
