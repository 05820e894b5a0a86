import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import UPNG from 'upng-js';
import type { Page } from '@playwright/test';
import {
  battleOf,
  DUEL,
  expectOfflineReady,
  expectScreen,
  openField,
  playLevel,
  pressPlay,
  runTicks,
  until,
} from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { fingers } from './support/fingers.ts';
import { levelLink } from './support/game.ts';
import { expect, test } from './support/test.ts';
import {
  button,
  openBlankLevel,
  pickFile,
  sharedLink,
  storedRecords,
  textIn,
  withInspection,
} from './support/workshop.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 };
test.use({ ...SMALL_PHONE, contextOptions: { reducedMotion: 'reduce' }, serviceWorkers: 'block', hasSound: false });

/** Holds fire until the battle is won, and returns the score. */
async function winByFiring(page: Page): Promise<string> {
  const touch = await fingers(page);
  await touch.down(0, page.getByTestId('fire'));
  await expect(page.getByRole('dialog', { name: 'Victory!' })).toBeVisible({ timeout: 60_000 });
  await touch.up(0);
  return page.locator('.total td').innerText();
}

test('a level drawn by touch reaches a friend, and the friend’s win a third', async ({ page, launchProfile }) => {
  test.slow();
  const at = await openBlankLevel(page);
  const touch = await fingers(page);
  async function drag(...path: [column: number, row: number][]) {
    await touch.down(0, at(...path[0]));
    for (const cell of path.slice(1)) await touch.move(0, at(...cell));
    await touch.up(0);
  }
  await button(page, 'Setup').tap();
  await page.getByLabel('How many').fill('1');
  await page.getByLabel('Lives').fill('10');
  await button(page, 'Back').tap();
  await button(page, 'Steel').tap();
  await drag([10, 0], [10, 12], [14, 12], [14, 0]);
  await button(page, 'Water').tap();
  await drag([12, 2]);
  await button(page, 'Spawns').tap();
  await drag([8, 24], [12, 10]);
  await button(page, 'Big brush').tap();
  await drag([2, 16], [22, 16]);
  await button(page, 'Undo').tap();

  await until(async () => (await storedRecords(page)).drafts[0].level.cells[16 * 26 + 2]).toBe(0);
  await page.reload();
  await expectScreen(page, 'editor');
  const link = await sharedLink(page);
  expect(link.length).toBeLessThan(600);
  const rows = textIn(link).split('\n\n')[1].split('\n');
  expect([0, 2, 5, 10, 12, 16].map((row) => rows[row].slice(9, 17))).toEqual([
    '.@@EE@@.',
    '.@@~~@@.',
    '.@@..@@.',
    '.@@11@@.',
    '.@@@@@@.',
    '........',
  ]);

  const friend = await (await launchProfile({ ...SMALL_PHONE, serviceWorkers: 'block' })).newPage();
  await friend.goto(withInspection(link));
  await pressPlay(friend);
  const score = await winByFiring(friend);
  expect(score).not.toBe('0');
  const replayLink = await sharedLink(friend, 'Challenge');

  const third = await (await launchProfile({ ...SMALL_PHONE, serviceWorkers: 'block' })).newPage();
  await third.goto(withInspection(replayLink));
  await expect(third.getByTestId('target')).toHaveText(score);
  await third.getByTestId('watch').tap();
  await button(third, '4×').tap();
  await expect(third.getByText('Victory!').first()).toBeVisible();
  await expect(button(third, 'Play')).toBeVisible();
  await expect(third.locator('.score b')).toHaveText(score);
});

test('a resumed battle’s replay can be watched, sought, saved as a file and taken on', async ({ page }) => {
  await playLevel(page, DUEL);
  await page.getByTestId('pause').tap();
  const { tick } = await battleOf(page);
  const savedBattle = async () => (await storedRecords(page)).battles?.[0]?.snapshot;
  await until(savedBattle).toMatchObject({ tick });
  const { setup } = await savedBattle();
  await page.goto('./?inspect');
  await page.getByTestId(/^continue/).tap();
  await page.getByTestId('resume').tap();
  await expectScreen(page, 'battle');
  // So that its first second is not also its last.
  await runTicks(page, 120);
  const score = await winByFiring(page);
  const end = await battleOf(page);

  await page.getByTestId('watch').tap();
  await button(page, 'Pause').tap();
  await page.getByLabel('Position').press('End');
  expect(await battleOf(page)).toEqual(end);
  await page.getByLabel('Position').fill('1');
  expect((await battleOf(page)).tick).toBe(60);
  await page.keyboard.press('Escape');

  await button(page, 'Challenge').tap();
  const [picture] = await Promise.all([page.waitForEvent('download'), button(page, 'Picture').tap()]);
  expect(readFileSync(await picture.path()).toString('hex', 0, 3)).toBe('ffd8ff');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').tap()]);
  expect(download.suggestedFilename()).toBe('tank-battle-Duel.txt');
  await page.goto('./?inspect#editor');
  await button(page, 'Import').tap();
  await pickFile(page, 'duel.txt', readFileSync(await download.path()));
  await expect(page.getByTestId('target')).toHaveText(score);
  await button(page, `Beat your ${score}`).tap();
  await expectScreen(page, 'battle');
  await until(savedBattle).toMatchObject({ setup, outcome: null });
});

/** What a reader that shares no code with our writer makes of the code on screen. */
async function scanQrCode(page) {
  await button(page, 'QR code').tap();
  const shot = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const picture = UPNG.decode(new Uint8Array(shot).buffer);
  return jsQR(new Uint8ClampedArray(UPNG.toRGBA8(picture)[0]), picture.width, picture.height)?.data;
}

test('a link goes to the share sheet or the clipboard, or is there to select', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(levelLink(DUEL));
  await button(page, 'Share').tap();
  const link = await page.getByTestId('share-link').inputValue();
  expect(await scanQrCode(page)).toBe(link);
  await button(page, 'Copy link').tap();
  await until(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  async function shareAfter(change: () => void) {
    await button(page, 'Back').tap();
    await page.evaluate(change);
    await button(page, 'Share').tap();
  }
  await shareAfter(() => void (navigator.share = async (data) => void Object.assign(window, { sent: data })));
  await button(page, 'Send link').tap();
  expect(await page.evaluate(() => (window as any).sent)).toEqual({ title: 'Duel', url: link });

  await shareAfter(() => {
    for (const owner of [navigator, Navigator.prototype] as any[])
      for (const way of ['share', 'clipboard']) delete owner[way];
  });
  await expect(page.getByText('Select the link and copy it.')).toBeVisible();
  await page.getByTestId('share-link').tap();
  expect(await page.evaluate(() => getSelection()!.toString())).toBe(link);

  await page.goto(`./?inspect#replay=${readFileSync('tests/released/1.0.0/arena.tankreplay').toString('base64url')}`);
  await expectScreen(page, 'replay preview');
  await button(page, 'Share').tap();
  await button(page, 'QR code').tap();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
});

test.describe('with the worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a link opens while the game is open and offline, to save once and to edit', async ({ page, site }) => {
    await page.goto('./?inspect');
    await expectOfflineReady(page);
    await site.stop();
    await page.goto(levelLink(openField('name: Far away')));
    await button(page, 'Save').tap();
    await button(page, 'Saved').tap();
    await button(page, 'Edit').tap();
    await expectScreen(page, 'editor');
    await expect(page.getByRole('heading')).toHaveText('Far away');
    expect((await storedRecords(page)).levels).toHaveLength(1);
  });
});
