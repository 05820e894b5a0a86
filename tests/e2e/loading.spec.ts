import { DUEL, expectScreen } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { levelLink } from './support/game.ts';
import { quickLaunch } from './support/launch.ts';
import { expect, test } from './support/test.ts';

// As in Safari, and in Chrome before 156, a script that failed once is never fetched again by the same page.
const args = quickLaunch.args.map((arg) => arg.replace('--disable-features=', '$&ModuleMapDoNotCacheFailedFetch,'));
test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', launchOptions: { ...quickLaunch, args } });

test('the logo shows before any other file, and a link’s few files are asked for before the game has come', async ({
  page,
}) => {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/*', (route) => released.then(() => route.fallback()));
  await page.goto(levelLink(DUEL), { waitUntil: 'commit' });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length, null, {
    polling: 50,
  });
  release();

  await expectScreen(page, 'preview');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  const { fetched, announced } = await page.evaluate(() => ({
    fetched: performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      // The worker's library is fetched only once the screen is up.
      .filter((name) => name.endsWith('.js') && !name.includes('workbox-window')),
    announced: [...document.querySelectorAll<any>('script, [rel=modulepreload]')].map(({ src, href }) => src ?? href),
  }));
  expect(fetched.filter((name) => !announced.includes(name))).toEqual([]);
  expect(announced.length).toBeLessThanOrEqual(10);
});

test('“Try again” recovers from a failed script, be it the game’s or a screen’s', async ({ page, pageErrors }) => {
  const tryAgain = page.getByRole('button', { name: 'Try again' });
  const failOnce = new Set(['index', 'help', 'settings']);
  await page.route('**/assets/*.js', (route) => {
    const [, name] = /assets\/([a-z]*)/.exec(route.request().url())!;
    return failOnce.delete(name!) ? route.abort() : route.continue();
  });
  await page.goto('./?inspect');
  await tryAgain.tap();

  await page.getByRole('button', { name: 'How to play' }).tap();
  await tryAgain.tap();
  await page.getByRole('heading', { name: 'How to play' }).waitFor();
  await page.getByTestId('back').tap();

  await page.getByRole('button', { name: 'Settings' }).tap();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  expect(pageErrors.splice(0).filter((error) => !error.includes('dynamically imported module'))).toEqual([]);
});
