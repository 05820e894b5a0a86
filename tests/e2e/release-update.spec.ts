// OLD_SITE names the `dist/site` folder of an earlier release, 2.1.0 or later.
import {
  battleOf,
  expectOfflineReady,
  expectScreen,
  playerOf,
  pressPlay,
  runTicks,
  setHidden,
  until,
} from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { fingers } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

const { OLD_SITE } = process.env;
test.skip(!OLD_SITE, 'Needs OLD_SITE');

test('an installed release updates to this build, and its saved battle goes on offline', async ({
  launchProfile,
  site,
}) => {
  site.switchTo(OLD_SITE!);
  const profile = await launchProfile({ ...PHONE, reducedMotion: 'reduce' });
  const page = await profile.newPage();
  const entry = () => page.locator('script[type=module]').first().getAttribute('src');
  await page.goto('./?inspect');
  await expectOfflineReady(page);
  const oldEntry = await entry();

  await pressPlay(page);
  const touch = await fingers(page);
  await touch.down(0, page.getByTestId('fire'));
  await until(async () => (await battleOf(page)).shotsFired).toBeGreaterThan(1);
  await touch.up(0);
  await page.getByTestId('pause').tap();
  await expectScreen(page, 'paused');
  const saved = await battleOf(page);
  await page.goBack();
  await expectScreen(page, 'title');

  site.switchTo('dist/site');
  await setHidden(page, false);
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update ready' }).tap()]);
  expect(await entry()).not.toBe(oldEntry);

  await site.stop();
  await (await profile.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await page.getByTestId('continue').tap();
  await expectScreen(page, 'paused');
  expect(await battleOf(page)).toMatchObject(saved);

  await page.getByTestId('resume').tap();
  await runTicks(page, 5);
  await touch.swipe(page.getByTestId('stick'), -30, 0);
  await until(async () => (await playerOf(page)).facing).toBe('left');
});
