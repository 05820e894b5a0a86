import type { Page } from '@playwright/test';
import { playKeys, rehearseWin, showFrames, takeOverFrames } from './support/autoplay.ts';
import { expectScreen, openField, PRACTICE } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { levelLink } from './support/game.ts';
import { lateRun, storeBattle } from './support/runs.ts';
import { readRecord, writeRecord } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block' });

/** Two enemies, one after the other, in a steel pen eleven lengths ahead of the player, and a barrel to introduce. */
const RANGE = openField('enemies: 2 basic', { '0,3': '@E.@', '1,3': '@..@', '2,4': '~~', '24,4': '1', '10,20': '*' });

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
  await expect(page.getByTestId('next-unlock')).toContainText('Hare');
  await page.getByTestId('watch').tap();
  await page.getByTestId('back').tap();
  await page.getByTestId('unlocked').getByRole('button', { name: 'Use' }).tap();
  await page.getByTestId('menu').tap();

  await page.reload();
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
  await expect(page.getByTestId('next-unlock')).toBeVisible();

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

test('an achievement is named clear of the field, the HUD and an introduction while play goes on', async ({ page }) => {
  // So that the name stays, however long the checks take.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await takeOverFrames(page);
  await startBattle(page, levelLink(RANGE));
  await page.keyboard.down('Space');
  const named = page.getByTestId('achievement');
  while ((await named.textContent()) === '') await showFrames(page, 2, 10);
  await expect(named).toContainText('Long shot');
  await expectScreen(page, 'battle');
  const [label, field] = [await named.boundingBox(), await page.getByTestId('field').boundingBox()];
  expect(label!.y).toBeGreaterThanOrEqual(field!.y + field!.height);

  const introduction = page.getByTestId('introduction');
  const above = (await introduction.boundingBox())!;
  expect(label!.y).toBeGreaterThanOrEqual(above.y + above.height);
  await page.setViewportSize(PHONE_SIDEWAYS.viewport);
  const [left, right] = [(await named.boundingBox())!, (await introduction.boundingBox())!];
  expect(left.x + left.width).toBeLessThan(right.x);
});

test('an unlock earned in a run is named on the card screen', async ({ page }) => {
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
  await page.getByTestId('continue-other').tap();
  await expect(page.getByTestId('unlocked')).toHaveText('Unlocked: Hare Hull');
});
