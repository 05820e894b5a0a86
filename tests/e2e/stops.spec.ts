import type { Locator, Page } from '@playwright/test';
import { restoreBattle } from '../../src/game/battle.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { USUAL_RULES } from '../../src/modes/expedition/changes.ts';
import { afterBattle, afterChoice } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { battleOf, expectScreen, runTicks } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { atStop, beforeDoor, lateRun, PURSE, storeBattle, tallestHand } from './support/runs.ts';
import { writeRecord } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce', serviceWorkers: 'block', hasSound: false });

const cardsOn = (page: Page) =>
  page.getByTestId('upgrade').evaluateAll((cards) => cards.map((card) => card.dataset.upgrade));
const door = (page: Page, kind: string) => page.locator(`[data-testid=door][data-kind=${kind}]`).first();
const baseShortOf = (hits: number) => `${USUAL_RULES.baseHits - hits}/${USUAL_RULES.baseHits}`;
const scrapOn = async (page: Page) => Number(await page.getByTestId('run-scrap').innerText());

async function resume(page: Page) {
  await page.goto('about:blank');
  await page.goto('./?inspect#expedition');
  await page.getByTestId('continue').tap();
  await page.getByRole('dialog').waitFor();
}

async function open(page: Page, battle: object) {
  await page.goto('./?inspect');
  await storeBattle(page, battle);
  await resume(page);
}

async function expectSameAfterReload(page: Page) {
  const before = await page.getByRole('dialog').textContent();
  await resume(page);
  await expect(page.getByRole('dialog')).toHaveText(before!);
}

/** Both taps are sent at once, so that a busy machine cannot make two taps of them. */
async function doubleTap(page: Page, target: Locator) {
  await target.tap({ trial: true });
  const touchPoints = [await centreOf(target)];
  const devtools = await page.context().newCDPSession(page);
  const types = ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const;
  await Promise.all(types.map((type) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints })));
}

test('a shop sells one thing to a double tap or two fingers, and a reload loses and rerolls nothing', async ({
  page,
}) => {
  await open(page, beforeDoor('shop'));
  await expectSameAfterReload(page);
  await doubleTap(page, door(page, 'shop'));
  await expect(page.getByTestId('upgrade')).toHaveCount(4);
  expect(await scrapOn(page)).toBe(PURSE);

  await doubleTap(page, page.locator('[data-ware=repair]'));
  await expect(page.getByTestId('run-base')).toHaveText(baseShortOf(1));
  const hand = await fingers(page);
  await hand.down(0, page.getByTestId('upgrade').nth(0));
  await hand.down(1, page.getByTestId('upgrade').nth(1));
  await hand.up(1);
  await hand.up(0);
  await expect(page.getByTestId('upgrade')).toHaveCount(3);
  await expectSameAfterReload(page);
  await expect(page.getByTestId('upgrade')).toHaveCount(3);
  await expect(page.getByTestId('run-base')).toHaveText(baseShortOf(1));

  const before = await scrapOn(page);
  await page.getByTestId('build').tap();
  const price = Number(await page.getByTestId('sell').first().locator('.scrap-price').innerText());
  await doubleTap(page, page.getByTestId('sell').first());
  await expect.poll(() => scrapOn(page)).toBe(before + price);
  await page.goBack();
  await doubleTap(page, page.getByTestId('next'));
  await expect(page.getByTestId('door').first()).toBeVisible();
  expect(await scrapOn(page)).toBe(before + price);
  await page.getByTestId('door').first().tap();
  await expectScreen(page, 'battle');
  await runTicks(page, 5);
});

test('a repair mends the base, and two people each have their say at an event', async ({ page }) => {
  await open(page, atStop('repair'));
  await expect(page.getByTestId('run-base')).toHaveText(baseShortOf(2));
  await page.getByTestId('bargain').first().tap();
  await expect(page.getByTestId('run-base')).toHaveText(baseShortOf(0));
  await expect(page.getByTestId('door').first()).toBeVisible();

  await open(page, atStop('event', { people: 2 }));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toHaveCSS('rotate', 'none');
  await doubleTap(page, page.getByTestId('next'));
  await expect(page.getByRole('heading', { name: 'Player 2' })).toBeVisible();
  await expectSameAfterReload(page);
  // They sit face to face, unless the screen is sideways.
  await expect(dialog).toHaveCSS('rotate', '180deg');
  await page.setViewportSize(PHONE_SIDEWAYS.viewport);
  await expect(dialog).toHaveCSS('rotate', 'none');
  await page.getByTestId('next').tap();
  await expect(page.getByTestId('door').first()).toBeVisible();
});

test('a curse is named at its door and in the build', async ({ page }) => {
  await open(page, beforeDoor('curse', { rank: 5 }));
  const name = await door(page, 'curse').locator('strong').innerText();
  await door(page, 'curse').tap();
  await page.getByTestId('build').tap();
  await expect(page.locator('.build-curse')).toContainText(name);
});

test('with every slot full a card asks what to sell, and hints at an evolution without naming it', async ({ page }) => {
  await open(page, tallestHand());
  const card = page.locator('[data-upgrade=airStrike]');
  await expect(card).toContainText('Something will evolve');
  await expect(card).not.toContainText('Barrage');
  await doubleTap(page, card);
  await expect(page.getByTestId('swap')).toHaveCount(6);
  await page.goBack();
  await card.tap();
  await page.locator('[data-sells=twin]').tap();
  await page.getByTestId('build').tap();
  await expect(page.getByText('Barrage', { exact: true })).toBeVisible();
  await expect(page.locator('[data-sells=twin]')).toHaveCount(0);
  await expect(page.getByTestId('sell')).toHaveCount(6);
});

test('a page killed on the card screen comes back to the same cards, and two pick in turn', async ({
  context,
  page,
}) => {
  await open(page, lateRun(3, 'won', 2));
  await page.getByTestId('upgrade').first().tap();
  await expect(page.getByRole('heading', { name: 'Player 2' })).toBeVisible();
  const refused = await cardsOn(page);
  await page.getByTestId('reroll').tap();
  await expect.poll(() => cardsOn(page)).not.toEqual(refused);
  const cards = await cardsOn(page);

  const later = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})]);
  await resume(later);
  await expect(later.getByRole('heading', { name: 'Player 2' })).toBeVisible();
  expect(await cardsOn(later)).toEqual(cards);
});

test('a run whose battle is gone continues at its cards', async ({ page }) => {
  const { data, snapshot } = lateRun(1, 'won');
  const run = afterBattle(data, restoreBattle(snapshot));
  await page.goto('./?inspect');
  await writeRecord(page, 'runs', [{ mode: 'expedition', run }]);
  await resume(page);
  expect(await cardsOn(page)).toEqual(run.members[0].offer);
  await page.getByTestId('upgrade').first().tap();
  await page.getByTestId('door').first().tap();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Battle 2');
  await expectScreen(page, 'battle');
  await runTicks(page, 5);
});

test('by keyboard, a double press takes one card, and the driving keys move between cards and doors', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, lateRun(1, 'won', 2));
  const cards = page.getByTestId('upgrade');
  await expect(cards.first()).toBeFocused();
  await page.keyboard.press('KeyS');
  await expect(cards.nth(1)).toBeFocused();

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.keyboard.press('Space');
  await expect(page.getByRole('heading', { name: 'Player 2' })).toBeVisible();
  await page.clock.runFor(250);
  await expect(cards.and(page.locator(':focus'))).toHaveCount(0);
  await page.keyboard.press('Space');
  await page.clock.runFor(250);
  await expect(cards.first()).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Player 2' })).toBeVisible();

  await page.clock.resume();
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('door').first()).toBeFocused();
  await page.keyboard.press('KeyD');
  await expect(page.getByTestId('door').nth(1)).toBeFocused();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'battle');
});

test('a won run has an ending to share, and its seed is played again with no question', async ({ page }) => {
  const won = lateRun(15, 'won');
  await open(page, won);
  await expect(page.getByRole('dialog', { name: 'Expedition won!' })).toContainText('Rank 2 is open');
  await expect(page.getByTestId('damage').getByRole('listitem').first()).toContainText('Main gun 600');
  const [picture] = await Promise.all([page.waitForEvent('download'), page.getByTestId('share-picture').tap()]);
  const name = await page.getByTestId('build-name').innerText();
  expect(picture.suggestedFilename()).toContain(`${name.split(' ').at(-1)}.jpg`);

  await resume(page);
  await expect(page.getByRole('dialog', { name: 'Expedition won!' })).not.toContainText('Rank 2 is open');
  await expect(page.getByTestId('retry')).toHaveText('New run');
  await page.getByTestId('same-seed').tap();
  await expectScreen(page, 'battle');
  expect((await battleOf(page)).level).toBe(writeLevelText(setupOf(won.data, 1).level));
});

test('a run that goes on after its victory stays at its first endless cards', async ({ page }) => {
  const won = lateRun(15, 'won');
  const [{ offer }] = afterChoice(afterBattle(won.data, restoreBattle(won.snapshot)), 0, { type: 'goOn' }).members;
  await open(page, won);
  await page.getByTestId('next').tap();
  await expect(page.getByTestId('upgrade').first()).toBeVisible();
  expect(await cardsOn(page)).toEqual(offer);
  await page.getByTestId('share').tap();
  await expectScreen(page, 'share');
  await page.getByTestId('back').tap();
  await expectSameAfterReload(page);
  await page.getByTestId('menu').tap();
  await expect(page.getByTestId('best').getByRole('listitem').first()).toBeVisible();
  await page.getByTestId('play').tap();
  await expect(page.getByRole('alertdialog', { name: 'Give up this run?' })).toContainText('battle 16');
});
