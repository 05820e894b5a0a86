import type { Page } from '@playwright/test';
import { playKeys, rehearseWin, showFrames, takeOverFrames } from './support/autoplay.ts';
import { expectScreen, PRACTICE } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { levelLink } from './support/game.ts';
import { lateRun, storeBattle } from './support/runs.ts';
import { readRecord, writeRecord } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

/** Frames come only when a test shows them, so this waits for no tick. */
async function startBattle(page: Page, address = './?inspect') {
  await page.goto(address);
  await page.getByTestId('play').tap();
  await expectScreen(page, 'battle');
}

/** The field of a practice level, once the player's tank has appeared. */
async function ownTankOnField(page: Page): Promise<string> {
  await startBattle(page, levelLink(PRACTICE));
  await showFrames(page, 10, 10);
  return page.getByTestId('field').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

async function openTab(page: Page, tab: string) {
  await page.getByTestId('garage').tap();
  await page.getByTestId(tab).tap();
}

test('a first win shows its unlock, whose paint is worn at once and after a reload', async ({ page }) => {
  const { seed, keys } = rehearseWin('src/levels/stages/01.txt');
  await takeOverFrames(page, seed);
  const unpainted = await ownTankOnField(page);
  await startBattle(page);
  await playKeys(page, keys);
  await expect(page.locator('.garage-progress .entry')).toHaveText([/Unlocked: Racer/]);
  await page.getByTestId('watch').tap();
  await page.getByTestId('back').tap();
  await page.getByTestId('unlocked').getByRole('button', { name: 'Use' }).tap();
  await page.getByTestId('menu').tap();

  await page.reload();
  await expect(page.getByTestId('garage').getByRole('img', { name: /\d new/ })).toBeVisible();
  await openTab(page, 'tank');
  await expect(page.getByTestId('paint-racer')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByTestId('paint-tiger')).toBeDisabled();
  await page.getByTestId('stats').tap();
  await expect(page.getByTestId('lifetime-battles')).toHaveText('1');
  expect(await ownTankOnField(page)).not.toBe(unpainted);
});

test('a first win counts in the Garage though nothing more could be fetched', async ({ page, pageErrors }) => {
  const { seed, keys, state } = rehearseWin('src/levels/stages/01.txt');
  await takeOverFrames(page, seed);
  await startBattle(page);
  await page.route('**/assets/*', (route) => route.abort());
  await playKeys(page, keys);
  await expect(page.getByRole('dialog', { name: 'Stage clear' })).toBeVisible();
  await expect(page.getByTestId('unlocked')).toBeVisible();

  await expect.poll(async () => (await readRecord(page, 'garage'))?.seen.parts).toBeGreaterThan(0);
  await page.unrouteAll();
  await page.goto('about:blank');
  pageErrors.splice(0, Infinity, ...pageErrors.filter((error) => !error.includes('dynamically imported')));
  await page.goto('./?inspect');
  await openTab(page, 'stats');
  await expect(page.getByTestId('lifetime-kills')).toHaveText(`${state.rules.enemies.length}`);
  await page.getByTestId('achievements').tap();
  await expect(page.locator('[data-earned=true]').first()).toBeVisible();
});

test('stage 1’s result leads straight into an Expedition, which then leads on the title', async ({ page }) => {
  const { seed, keys } = rehearseWin('src/levels/stages/01.txt');
  await takeOverFrames(page, seed);
  await startBattle(page);
  await playKeys(page, keys);
  const [next, offer] = [page.getByTestId('next'), page.getByTestId('expedition')];
  await expect(offer).toBeVisible();
  const widthOf = (button) => button.evaluate((element) => element.offsetWidth);
  expect(await widthOf(offer)).toBe(await widthOf(next));
  await offer.tap();
  await expectScreen(page, 'battle');
  await expect(page.getByTestId('dash')).toBeVisible();
  await page.getByTestId('pause').tap();
  await page.getByRole('button', { name: 'Quit' }).tap();
  await expect(page.getByTestId('continue')).toContainText('Expedition');
});

test('an unlock earned in a run is not announced over its cards', async ({ page }) => {
  await page.goto('./?inspect#garage');
  await expectScreen(page, 'garage');
  // One part short of the Hare.
  const battles = Object.fromEntries(Array.from({ length: 39 }, (_, serial) => [serial, [600, 0, serial ? 0 : 4]]));
  await writeRecord(page, 'garage', { battles, achievements: [], seen: { parts: 199, achievements: [] } });
  await page.goto('./?inspect#garage');
  await expect(page.getByTestId('parts')).toHaveText('199 parts');
  await storeBattle(page, lateRun(1, 'won'));
  await page.goto('./?inspect');
  await expect(page.getByTestId('expedition')).toContainText('Battle 2');
  await page.getByTestId('continue').tap();
  await expect(page.getByTestId('upgrade')).toHaveCount(3);
  await expect(page.getByTestId('unlocked')).toHaveCount(0);
});
