import { LANGUAGE_CODES, type Language } from '../../src/text/languages.ts';
import { liftPause } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { inLanguages, layoutFaults, paintPicturesOnce } from './support/layout.ts';
import { tourRoom } from './support/room-screens.ts';
import { BATTLES, SCREENS } from './support/screens.ts';
import { expect, test } from './support/test.ts';

/** These take minutes, so `npm test` leaves them to `npm run test:sweeps`. */
const SWEEP = { tag: '@sweep' };

test.use({ ...PHONE, deviceScaleFactor: 0.5, contextOptions: { reducedMotion: 'reduce' }, serviceWorkers: 'block' });

const OTHER_LANGUAGES = LANGUAGE_CODES.filter((code) => code !== 'en' && code !== 'zh');

/** These have notices and questions that stay in the language they were put in, so they are reached anew in Chinese. */
const WORDED_ONCE = ['the settings', 'the editor', 'the ways to a new level', 'a replay', 'a challenge'];

function sweep(group: string, thorough: Language[], brief: Language[]) {
  test.describe(() => {
    test.use({ locale: thorough[0] === 'zh' ? 'zh-CN' : 'en-US', hasSound: false });
    const title = `every display holds ${group} (${[...thorough, ...brief]}), with no accessibility violation`;
    test(title, SWEEP, async ({ page }) => {
      test.slow(); // A group is many screens, each on every display.
      await paintPicturesOnce(page);
      for (const [name, reach] of Object.entries(SCREENS[group]!)) {
        await reach(page);
        const faults = await inLanguages(page, { thorough, brief }, (display) => layoutFaults(page, display));
        expect.soft(faults, name).toEqual([]);
      }
    });
  });
}

for (const group of Object.keys(SCREENS)) {
  sweep(group, WORDED_ONCE.includes(group) ? ['en'] : ['en', 'zh'], OTHER_LANGUAGES);
  if (WORDED_ONCE.includes(group)) sweep(group, ['zh'], []);
}

// The rooms' own tests check them on every display.
test('the smallest phone holds a room’s screens in every language', SWEEP, async ({ page }) => {
  test.slow();
  await tourRoom(page, async (shown, name) => {
    const languages = { thorough: [], brief: LANGUAGE_CODES };
    expect.soft(await inLanguages(shown, languages, (display) => layoutFaults(shown, display)), name).toEqual([]);
  });
});

test('words follow the browser’s text size', async ({ page }) => {
  await page.goto('./#help');
  const words = page.locator('.guide li').first();
  const size = () => words.evaluate((element) => getComputedStyle(element).fontSize);
  expect(await size()).toBe('16px');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect.poll(size).toBe('32px');
});

test('sideways, the Daily’s calendar is in view, and a longer page says that it goes on', async ({ page }) => {
  await page.setViewportSize(PHONE_SIDEWAYS.viewport);
  await page.goto('./#daily=2026-04-09');
  await expect(page.locator('.calendar .days button').last()).toBeInViewport({ ratio: 0.9 });

  await page.goto('about:blank');
  await page.goto('./#help');
  await expect(page.locator('.page[data-more]')).toBeVisible();
  await page.locator('.page-body').evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await expect(page.locator('.page:not([data-more])')).toBeVisible();
});

test('the title’s menu is in the middle sideways, and so is a replay’s battle upright', async ({ page }) => {
  const boxOf = async (selector: string) => (await page.locator(selector).boundingBox())!;
  await page.setViewportSize(PHONE_SIDEWAYS.viewport);
  await page.goto('./');
  const [start, modes] = [await boxOf('.start'), await boxOf('.modes')];
  expect(Math.abs(start.y - (390 - modes.y - modes.height))).toBeLessThan(20);

  await page.setViewportSize(PHONE.viewport);
  for (const name of ['replay preview', 'replay']) await SCREENS['a replay']![name]!(page);
  const [field, speeds] = [await boxOf('.field'), await boxOf('.replay .choice')];
  expect(Math.abs(field.y + field.height / 2 - 844 / 2)).toBeLessThan(50);
  expect(speeds.y + speeds.height).toBeGreaterThan(844 - 60);
});

/** What lies on the field or off the screen, and a field that is too small or not sharp. */
function battleFaults(page, insets, standard) {
  return page.evaluate(
    ([safe, isStandard]) => {
      const canvas = document.querySelector<HTMLCanvasElement>('[data-testid=field]')!;
      const field = canvas.getBoundingClientRect();
      const faults = [
        ...document.querySelectorAll(
          '.zone, .fire, .dash, .hud-main > *, .hud-side, .alarm, .coach, .feed, .score-gap, [data-testid=pause]',
        ),
      ]
        .filter((part) => {
          const box = part.getBoundingClientRect();
          return box.right > field.left && box.left < field.right && box.bottom > field.top && box.top < field.bottom;
        })
        .map((part) => `${part.className} is on the field`);
      if (
        field.left < safe.left ||
        field.top < safe.top ||
        field.right > innerWidth - safe.right ||
        field.bottom > innerHeight - safe.bottom
      )
        faults.push('the field is cut off');
      if (Math.abs(canvas.width - field.width * devicePixelRatio) > 0.1) faults.push('the field is not sharp');
      if (isStandard && (field.width / 13 < 18 || field.width !== field.height))
        faults.push('the field is not whole with tanks of 18 px');
      return faults;
    },
    [insets, standard],
  );
}

test.describe(() => {
  test.use({ hasSound: false });
  for (const [name, begin] of Object.entries(BATTLES)) {
    test(`${name} keeps everything clear of the field on every display`, SWEEP, async ({ page }) => {
      await begin(page);
      // A battle that ran on would change under the checks.
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      await page.getByTestId('resume').waitFor();
      await liftPause(page);
      const isStandard = !/wide|run/.test(name);
      const faults = await inLanguages(
        page,
        { thorough: ['en'], brief: ['zh', ...OTHER_LANGUAGES] },
        async (display) => {
          await liftPause(page);
          return [...(await battleFaults(page, display.insets, isStandard)), ...(await layoutFaults(page, display))];
        },
      );
      expect(faults).toEqual([]);
    });
  }
});
