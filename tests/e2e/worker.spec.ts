import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { expect, test } from './support/test.ts';

declare const state: object;
declare const pwa: import('../../src/pwa/pwa.ts').Pwa;

// Real builds of a page that holds src/pwa alone, made once for all these tests.
test.describe.configure({ mode: 'default' });
let builds: string;
const buildOf = (version: number) => join(builds, String(version));

test.beforeAll(async () => {
  builds = mkdtempSync(join(tmpdir(), 'tank-builds-'));
  for (const version of [1, 2]) {
    process.env.NODE_ENV = 'development'; // As in some shells. The site must get its worker all the same.
    await build({
      configFile: resolve('vite.config.ts'),
      root: resolve('tests/e2e/pwa-page'),
      publicDir: resolve('public'),
      define: { 'import.meta.env.VERSION': version },
      build: { outDir: buildOf(version), emptyOutDir: true },
      logLevel: 'error',
    });
  }
});
test.afterAll(() => rmSync(builds, { recursive: true }));
test.beforeEach(({ site }) => site.switchTo(buildOf(1)));

const expectState = (page: Page, expected: Record<string, unknown>) =>
  expect.poll(() => page.evaluate(() => state).catch(() => ({}))).toMatchObject(expected);
const returnToForeground = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const applyUpdate = (page: Page) =>
  Promise.all([page.waitForEvent('load'), page.evaluate(() => pwa.applyUpdate(() => true))]);

async function visit(page: Page) {
  await page.goto('./');
  await expectState(page, { version: 1, offlineReady: true, updateReady: false });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

test('one visit makes the site installable, and it then opens with no server', async ({ launchProfile, site }) => {
  const profile = await launchProfile();
  const page = await profile.newPage();
  await visit(page);
  const devtools = await profile.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);

  await site.stop();
  await page.goto('./?from=a-friend#stages');
  await returnToForeground(page);
  await expectState(page, { offlineReady: true, updateReady: false });
});

test('a copy that another app has deleted is stored again before anything is claimed', async ({ page, site }) => {
  const deleteCaches = () =>
    page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visit(page);
  await deleteCaches();
  await visit(page);
  await site.stop();
  await visit(page);

  await deleteCaches();
  await returnToForeground(page);
  await expectState(page, { offlineReady: false });
});

for (const file of ['sw.js', 'licenses.txt', 'assets/workbox-window*']) {
  test(`a first visit stores the game although one request for ${file} fails`, async ({
    page,
    context,
    pageErrors,
  }) => {
    let requests = 0;
    await context.route(`**/${file}*`, (route) => (requests++ === 0 ? route.abort() : route.continue()));
    await visit(page);
    expect(requests).toBeGreaterThan(1);
    expect(pageErrors).toEqual([]);
  });
}

test('after a longer outage, a press stores the game', async ({ page, context }) => {
  let failures = 0;
  await context.route('**/licenses.txt*', (route) => (failures++, route.abort()));
  await page.goto('./');
  await expect.poll(() => failures).toBe(3);
  await context.unrouteAll();
  const pressAndLook = () => page.keyboard.press('KeyA').then(() => page.evaluate(() => state));
  await expect.poll(pressAndLook).toMatchObject({ offlineReady: true, updateReady: false });
});

test('the very first tab finds an update in the foreground, and takes it only when asked', async ({ page, site }) => {
  await visit(page);
  site.switchTo(buildOf(2));
  await returnToForeground(page);
  await expectState(page, { version: 1, updateReady: true });

  await page.reload();
  await expectState(page, { version: 1, updateReady: true });

  await applyUpdate(page);
  await expectState(page, { version: 2, offlineReady: true, updateReady: false });
});

test('an update that takes over once the player has moved on reloads nothing', async ({ page, site }) => {
  await visit(page);
  site.switchTo(buildOf(2));
  await returnToForeground(page);
  await expectState(page, { updateReady: true });
  await page.evaluate(() => new Promise((asked) => pwa.applyUpdate(() => (asked(null), false))));
  await page.evaluate(() => fetch('./'));
  await expectState(page, { version: 1, updateReady: true });
});

test('an update accepted in one tab leaves the first running until it asks too', async ({ page, context, site }) => {
  await visit(page);
  await page.evaluate(() => Object.assign(state, { inBattle: true }));
  const other = await context.newPage();
  await visit(other);
  site.switchTo(buildOf(2));
  await returnToForeground(other);
  await expectState(other, { updateReady: true });

  await applyUpdate(other);
  await expectState(other, { version: 2, updateReady: false });
  await returnToForeground(page);
  await expectState(page, { version: 1, updateReady: true, inBattle: true });

  await applyUpdate(page);
  await expectState(page, { version: 2, updateReady: false });
});

test('an update is offered after another one failed to download', async ({ page, context, site }) => {
  await visit(page);
  site.switchTo(buildOf(2));
  await context.route('**/assets/*', (route) => route.abort());
  const fate = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing!;
    return new Promise((settle) => worker.addEventListener('statechange', () => settle(worker.state)));
  });
  expect(fate).toBe('redundant');
  await expectState(page, { updateReady: false });

  await context.unrouteAll();
  await returnToForeground(page);
  await expectState(page, { updateReady: true });
});

const WITHOUT_WORKER = {
  missing: () => delete (Navigator.prototype as any).serviceWorker,
  refused: () => (navigator.serviceWorker.register = () => Promise.reject(new Error('Blocked'))),
};
for (const [kind, takeAway] of Object.entries(WITHOUT_WORKER)) {
  test(`the page runs when the worker is ${kind}`, async ({ page }) => {
    await page.addInitScript(takeAway);
    await page.goto('./');
    await returnToForeground(page);
    await expectState(page, { offlineReady: false, updateReady: false, install: 'none' });
  });
}

test("the browser's offer to install is held back, and used once", async ({ page }) => {
  await page.goto('./');
  const bannerShown = await page.evaluate(() => {
    const counts = Object.assign(state, { prompts: 0 });
    const offer = new Event('beforeinstallprompt', { cancelable: true });
    return dispatchEvent(Object.assign(offer, { prompt: async () => counts.prompts++ }));
  });
  expect(bannerShown).toBe(false);
  await expectState(page, { install: 'prompt', prompts: 0 });

  await page.evaluate(() => pwa.install().then(pwa.install));
  await expectState(page, { install: 'none', prompts: 1 });
});
