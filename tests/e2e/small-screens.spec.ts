// What is said over or beside the field stays in view and off the controls, on the smallest phone.
import type { Locator } from '@playwright/test';
import { hurryFrames } from './support/autoplay.ts';
import { expectScreen, openField, playLevel, pressPlay, SIEGE } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { levelLink } from './support/game.ts';
import { expect, test } from './support/test.ts';
import { button, sharedLink, withInspection } from './support/workshop.ts';

const viewport = { width: 320, height: 568 };
test.use({
  ...PHONE,
  viewport,
  deviceScaleFactor: 1,
  contextOptions: { reducedMotion: 'reduce' },
  serviceWorkers: 'block',
  hasSound: false,
});

async function edgesOf(part: Locator) {
  const { y, height } = (await part.boundingBox())!;
  return { top: y, bottom: y + height };
}

test('a goal is told again after a loss and in the pause menu, and its introduction covers no control', async ({
  page,
  launchProfile,
}) => {
  await playLevel(page, `goal: hold\n${SIEGE}`);
  await hurryFrames(page);
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible({ timeout: 30_000 });
  await expect(page.getByTestId('goal-reminder')).toBeInViewport({ ratio: 1 });
  const link = await sharedLink(page, 'Challenge');

  page = await (await launchProfile({ ...PHONE, viewport, deviceScaleFactor: 1, serviceWorkers: 'block' })).newPage();
  await page.goto(withInspection(link));
  await pressPlay(page);
  const { bottom } = await edgesOf(page.getByTestId('introduction'));
  expect.soft(bottom).toBeLessThanOrEqual((await edgesOf(page.getByTestId('fire'))).top);
  await page.getByTestId('pause').tap();
  await expect(page.getByTestId('goal-reminder')).toBeInViewport({ ratio: 1 });
});

test('the keys of two players are all in view', async ({ page }) => {
  await page.goto(levelLink(openField('enemies: none')));
  await page.getByText('2 players').tap();
  await pressPlay(page);
  await page.keyboard.press('KeyW');
  await expectScreen(page, 'battle');
  await expect(page.locator('.legend kbd').first()).toBeVisible();
  for (const key of await page.locator('.legend :is(kbd, dt)').all()) await expect(key).toBeInViewport({ ratio: 1 });
});

test('a saved level is still Saved after an edit, and a notice waits behind a question', async ({ page }) => {
  await page.goto(levelLink(openField('name: Fort')));
  await button(page, 'Save').tap();
  await button(page, 'Edit').tap();
  await expectScreen(page, 'editor');
  await button(page, 'Back').tap();
  await expect(button(page, 'Saved')).toBeVisible();

  await page.goto('./?inspect#editor');
  await page.getByRole('button', { name: /^Fort/ }).tap();
  await button(page, 'Delete').tap();
  await page.getByRole('button', { name: /^(Bin|Recently deleted)/ }).tap();
  await expect(page.locator('.toast')).toBeVisible();
  await page.getByRole('button', { name: /^Empty/ }).tap();
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await expect(page.locator('.toast')).toBeHidden();
});
