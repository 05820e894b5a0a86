import { LANGUAGE_CODES } from '../../src/text/languages.ts';
import { showFrames, takeOverFrames } from './support/autoplay.ts';
import { battleOf, expectScreen, listenForSounds, until } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { expect, test } from './support/test.ts';
import { filesOfFirstBattle } from './support/weight.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block' });

for (const locale of ['en-US', 'zh-CN']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a first battle fetches its own language, and no other mode or screen', async ({ page }) => {
      const chunks = (await filesOfFirstBattle(page)).map((file) => /^assets\/([a-z]+)/.exec(file)?.[1]);
      const among = (names: string[]) => names.filter((name) => chunks.includes(name));
      expect(among(LANGUAGE_CODES)).toEqual([locale.slice(0, 2)]);
      expect(among(['daily', 'expedition', 'arena', 'room', 'workshop', 'settings', 'levels', 'runs', 'bot'])).toEqual(
        [],
      );
    });
  });
}

test('a battle under way fetches nothing, even when its pick-ups come', async ({ page }) => {
  await takeOverFrames(page);
  const soundsStarted = await listenForSounds(page);
  const result = page.waitForRequest('**/assets/result-*.js');
  await page.goto('./?inspect');
  await page.getByTestId('play').tap();
  await expectScreen(page, 'battle');
  await until(soundsStarted).toBeGreaterThan(0);
  // Its result is asked for as it opens, and has come once it can be imported.
  await page.evaluate((address) => import(address).then(() => {}), (await result).url());

  const fetched: string[] = [];
  await page.route('**/assets/*', (route) => (fetched.push(route.request().url()), route.abort()));
  await showFrames(page, 120, 10);
  expect((await battleOf(page)).tanks.filter(({ side }) => side === 'enemy')).toHaveLength(3);
  expect(fetched).toEqual([]);
});
