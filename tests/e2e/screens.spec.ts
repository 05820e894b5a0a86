import { DUEL, expectScreen, openField, playLevel, pressPlay } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { atEverySize, axeViolations, controlFaults, expectSoundScreen } from './support/screens.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 0.5, contextOptions: { reducedMotion: 'reduce' }, serviceWorkers: 'block' });

for (const locale of ['en-US', 'zh-CN']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('every menu fits every size, with no accessibility violation', async ({ page }) => {
      await page.goto('./?inspect');
      for (const name of ['title', 'stages', 'skirmish', 'arena', 'help', 'install', 'settings']) {
        if (name !== 'title') await page.goto(`./?inspect#${name}`);
        await expectScreen(page, name);
        await expectSoundScreen(page, name);
      }
      for (const name of ['arrange', 'keys']) {
        await page.getByTestId(name).tap();
        await expect(page.getByTestId('back')).toBeVisible();
        await expectSoundScreen(page, name);
        await page.getByTestId('back').tap();
      }
    });

    test('so do the pause menu, the result and a title with two battles in hand', async ({ page }) => {
      await page.goto('./?inspect');
      await pressPlay(page);
      await page.getByTestId('pause').tap();
      await expectSoundScreen(page, 'paused');
      await playLevel(page, DUEL);
      await page.keyboard.down('Space');
      await page.getByTestId('retry').waitFor();
      await expectSoundScreen(page, 'result');
      await page.getByTestId('retry').tap();
      await expectScreen(page, 'battle');
      await page.goto('./?inspect');
      await page.getByTestId('continue-other').waitFor();
      await expectSoundScreen(page, 'title');
    });
  });
}

/** What lies on the field or off the screen, and a field that is too small or not sharp. */
function battleFaults(page, insets, standard) {
  return page.evaluate(
    ([safe, isStandard]) => {
      const canvas = document.querySelector<HTMLCanvasElement>('[data-testid=field]')!;
      const field = canvas.getBoundingClientRect();
      const faults = [
        ...document.querySelectorAll('.zone, .fire, .hud-main > *, .hud-side, .coach, .feed, [data-testid=pause]'),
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

const WIDE = openField('name: A wide field\nenemies: none').replace(/^\.+$/gm, (row) => row + row);

const BATTLES = {
  'a stage with a wingman': async (page) => {
    await page.goto('./?inspect#stages');
    await page.getByRole('button', { name: 'Wingman' }).tap();
    await page.getByTestId('stage-1').tap();
  },
  'a wide field, left-handed, with the largest controls': async (page) => {
    await page.goto('./?inspect#settings');
    await page.getByRole('switch', { name: 'Left-handed' }).tap();
    await page.getByTestId('arrange').tap();
    await page.getByLabel('Size').fill('1.4');
    await playLevel(page, WIDE);
  },
  'an Arena of eight': async (page) => {
    await page.goto('./?inspect#arena');
    await page.getByLabel('Bots').fill('7');
    await page.getByTestId('play').tap();
  },
};

for (const [name, begin] of Object.entries(BATTLES)) {
  test(`${name} keeps everything clear of the field at every size`, async ({ page }) => {
    await begin(page);
    await expectScreen(page, 'battle');
    const faults = await atEverySize(page, async (insets) => [
      ...(await battleFaults(page, insets, !name.includes('wide'))),
      ...(await controlFaults(page, insets)),
    ]);
    expect(faults).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);
  });
}
