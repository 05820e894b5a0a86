import type { Page } from '@playwright/test';
import { listenForSounds, setHidden, until } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

const messages = (page: Page) => [page.getByText('needs JavaScript'), page.getByText('坦克大战需要')];

test('a browser that is too old shows a message in both languages, and no game', async ({ page }) => {
  // To such a browser, the unit that the style sheet asks for is as unknown as this one.
  await page.route('./', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('1rlh', '1unknown') });
  });
  await page.goto('./');
  await page.getByTestId('play').waitFor({ state: 'attached' });
  for (const message of messages(page)) await expect(message).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId('play')).toBeHidden();
});

test('a modern browser never shows the message, even before the script has come', async ({ page }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('./');
  for (const message of messages(page)) {
    await expect(message).toBeAttached();
    await expect(message).toBeHidden();
  }
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the message shows in both languages', async ({ page }) => {
    await page.goto('./');
    for (const message of messages(page)) await expect(message).toBeVisible();
  });
});

test('the field for level text is spared autocorrection', async ({ page }) => {
  await page.goto('./#editor');
  await page.getByRole('button', { name: 'Import' }).tap();
  await expect(page.getByRole('textbox')).toHaveAttribute('autocorrect', 'off');
});

test('a translator is told to leave live text alone, and a pull does not refresh', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByTestId('play')).toHaveJSProperty('translate', false);
  await expect(page.locator('body')).toHaveCSS('overscroll-behavior-y', 'none');
});

test('an installed iPhone app hands a file to the share sheet, after another tap if the first has lapsed', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const shared: string[] = [];
    let attempts = 0;
    async function share({ files }) {
      if (attempts++ === 0) throw new DOMException('', 'NotAllowedError');
      shared.push(files[0].name);
    }
    Object.assign(navigator, { standalone: true, share, shared });
  });
  await page.goto('./#settings');
  await page.getByRole('button', { name: 'Back up' }).tap();
  await page.locator('.toast').getByRole('button', { name: 'Save' }).tap();
  expect(await page.evaluate(() => (navigator as any).shared)).toEqual([expect.stringMatching(/\.json$/)]);
});

test.describe('with sound', () => {
  test.use({ hasSound: true });

  test('a speaker that says it runs while its clock stands still is restarted by the next tap', async ({ page }) => {
    const soundsStarted = await listenForSounds(page);
    await page.goto('./');
    await page.getByRole('heading').tap();
    await until(soundsStarted).toBeGreaterThan(0);
    const states = await page.evaluateHandle(() => {
      const { speaker } = window as any;
      const heard: string[] = [];
      for (const call of ['suspend', 'resume']) speaker[call] = async () => void heard.push(call);
      Object.defineProperty(speaker, 'currentTime', { value: speaker.currentTime });
      return heard;
    });
    await setHidden(page, false);
    await until(() =>
      page
        .getByRole('heading')
        .tap()
        .then(async () => (await states.jsonValue()).join()),
    ).toContain('suspend,resume');
  });
});
