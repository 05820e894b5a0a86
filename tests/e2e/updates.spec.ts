import { build } from 'vite';
import { battleOf, expectOfflineReady, expectScreen, pressPlay, runTicks, setHidden } from './support/battle.ts';
import { DESKTOP } from './support/devices.ts';
import { expect, test } from './support/test.ts';

// With reduced motion there is no demonstration, whose download could meet the handover between the workers.
test.use({ ...DESKTOP, viewport: { width: 800, height: 500 }, reducedMotion: 'reduce' });

const isMissingChunk = (error: string) => /dynamically imported module|Unable to preload/.test(error);

test('an update taken in one tab spares another’s battle, which then recovers from its lost chunks', async ({
  page,
  context,
  site,
  pageErrors,
}, info) => {
  // Every file of this second build has a new address.
  const nextBuild = info.outputPath('next');
  await build({ logLevel: 'error', mode: 'production', build: { outDir: nextBuild, assetsDir: 'assets/next' } });
  const isNext = (tab) => tab.locator('script[type=module][src*="assets/next"]');

  await page.goto('./?inspect');
  await expectOfflineReady(page);
  const fighter = await context.newPage();
  await fighter.goto('./?inspect');
  await pressPlay(fighter);

  site.switchTo(nextBuild);
  await setHidden(page, false);
  await page.getByRole('button', { name: 'Update ready' }).click();
  await expect(isNext(page)).toHaveCount(1);

  await (await context.newCDPSession(fighter)).send('Network.clearBrowserCache');
  // A gamepad asks for a chunk that is gone, and still the battle goes on.
  await Promise.all([
    fighter.waitForResponse(site.url),
    fighter.evaluate(() => dispatchEvent(new Event('gamepadconnected'))),
  ]);
  await runTicks(fighter, 30);
  await expect(fighter.getByText('Update ready')).toHaveCount(0);
  await expect(isNext(fighter)).toHaveCount(0);

  const { tick } = await battleOf(fighter);
  await fighter.keyboard.press('Escape');
  await expect(isNext(fighter)).toHaveCount(1);
  await fighter.getByTestId('continue').click();
  await expectScreen(fighter, 'paused');
  expect((await battleOf(fighter)).tick).toBeGreaterThanOrEqual(tick);

  // The old page may ask for more than one lost chunk, but nothing else may fail.
  expect(new Set(pageErrors.splice(0).map(isMissingChunk))).toEqual(new Set([true]));
});

test.describe('with no worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a screen that cannot be fetched gets a message, and the page stays', async ({ page, site, pageErrors }) => {
    await page.goto('./?inspect');
    await expect(page.getByTestId('play')).toContainText('First Light');
    await site.stop();
    await page.getByTestId('stages').click();
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await expectScreen(page, 'title');
    expect(pageErrors.splice(0).filter((error) => !isMissingChunk(error))).toEqual([]);
  });
});
