import type { Page } from '@playwright/test';
import { PHONE } from './support/devices.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, serviceWorkers: 'block' });

const messages = (page: Page) => [page.getByText('needs JavaScript'), page.getByText('坦克大战需要')];

test('a browser that is too old shows a message in both languages, and no game', async ({ page }) => {
  // To such a browser, the unit that the style sheet asks for is as unknown as this one.
  await page.route('**/*.css', async (route) => {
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
