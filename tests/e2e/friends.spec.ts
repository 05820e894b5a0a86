import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { LEFT } from '../../src/game/geometry.ts';
import { makeInput } from '../../src/game/input.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { recordBattle, setupOf } from '../replay/battles.ts';
import { DUEL, expectScreen, playLevel, PRACTICE, pressPlay, runTicks, until } from './support/battle.ts';
import { challengeLink, drawnAnswer, releasedReplay } from './support/challenges.ts';
import { PHONE } from './support/devices.ts';
import { fingers } from './support/fingers.ts';
import { test } from './support/rooms.ts';
import { expect } from './support/test.ts';
import { button, storedRecords, withInspection } from './support/workshop.ts';

const DEVICE = { ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block' } as const;
test.use({ ...DEVICE, contextOptions: { reducedMotion: 'reduce' }, hasSound: false });

/** Stands in for the phone's share sheet. */
const fakeShareSheet = (page: Page) =>
  page.addInitScript(() => void (navigator.share = async (data) => void Object.assign(window, { sent: data })));

async function sendAs(page: Page, name: string) {
  await expect(page.getByTestId('result-picture')).toBeVisible();
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(0);
  const link = page.getByTestId('share-link');
  const unsigned = await link.inputValue();
  await page.getByLabel('Your name').fill(name);
  await expect(link).not.toHaveValue(unsigned);
  await page.getByTestId('send').tap();
  return page.evaluate(() => (window as any).sent);
}

async function fireUntilOver(page: Page, meanwhile = async () => {}) {
  const touch = await fingers(page);
  await touch.down(0, page.getByTestId('fire'));
  await meanwhile();
  await page.getByRole('dialog').waitFor({ timeout: 60_000 });
  await touch.up(0);
}

async function openFriends(page: Page) {
  await page.goto('./?inspect');
  await page.getByTestId('online').tap();
  await expectScreen(page, 'friends');
}

test('a challenge goes there and back between two phones, and each counts it once', async ({
  page: ann,
  launchProfile,
}) => {
  test.slow();
  const bo = await (await launchProfile(DEVICE)).newPage();
  await Promise.all([ann, bo].map(fakeShareSheet));

  await playLevel(ann, DUEL);
  // A slow win is there to be beaten.
  await runTicks(ann, 420);
  await fireUntilOver(ann);
  await button(ann, 'Challenge').tap();
  const dare = await sendAs(ann, '<b>Ann</b>');
  expect(dare.text).toContain('I got 100');

  await bo.goto(withInspection(dare.url));
  await expect(bo.getByTestId('challenger')).toHaveText('<b>Ann</b> challenges you');
  await expect(bo.locator('footer button')).toHaveText(['Beat their 100']);
  await pressPlay(bo);
  await fireUntilOver(bo, () => expect(bo.getByTestId('score-gap')).toContainText('+100', { timeout: 20_000 }));
  await expect(bo.getByRole('dialog', { name: 'You win!' })).toContainText('You 1–0 <b>Ann</b>');
  // With luck the battle also earns an achievement, whose parts reach the first paint.
  await expect(bo.getByRole('dialog')).toContainText(/\+\d+ parts|Unlocked: Racer/);
  await button(bo, 'Challenge').tap();
  const byChallenge = await bo.getByTestId('share-link').inputValue();
  await bo.getByTestId('back').tap();
  await button(bo, 'Send it back').tap();
  await expect(bo.getByTestId('share-link'), 'either button sends the one answer').toHaveValue(byChallenge);
  const reply = await sendAs(bo, 'Bo');

  await ann.goto(withInspection(dare.url));
  await expect(ann.getByTestId('challenger')).toHaveText('Your challenge');
  await openFriends(ann);
  await expect(ann.getByTestId('awaited')).toContainText('Duel');
  await expect(ann.getByTestId('rivals')).toHaveCount(0);
  await ann.getByTestId('paste-link').fill(`${reply.text} ${reply.url}`);
  await button(ann, 'Open').tap();
  await expect(ann.getByTestId('challenger')).toHaveText('Bo beat you');
  await ann.reload();
  await expect(ann.getByTestId('rival-tally')).toHaveText('You 0–1 Bo');

  await ann.getByTestId('watch').tap();
  await ann.getByTestId('keep').tap();
  await until(async () => (await storedRecords(ann)).replays?.length).toBe(1);
  await openFriends(ann);
  await expect(ann.getByTestId('rivals')).toHaveText('Bo 0–1');
  await expect(ann.getByTestId('to-answer')).toHaveText('Bo Duel Beat 100');
  await expect(ann.getByTestId('awaited')).toHaveCount(0);
  await ann.getByTestId('kept-replays').getByRole('button').first().tap();
  await expect(ann.getByTestId('figures')).toContainText('Score 100');

  await bo.goto(withInspection(dare.url));
  await expect(bo.getByText('Your best: 100')).toBeVisible();
  await openFriends(bo);
  await expect(bo.getByTestId('rivals')).toHaveText('<b>Ann</b> 1–0');

  await ann.goto(await drawnAnswer(dare.url, 'Cy'));
  await expect(ann.getByTestId('challenger')).toHaveText('A draw');
  await expect(ann.getByText('Won in'), 'once for each side').toHaveCount(2);
});

test('a challenge’s file holds its link, counts as sent, and opens from Friends', async ({ page }) => {
  await playLevel(page, DUEL);
  await fireUntilOver(page);
  await button(page, 'Challenge').tap();
  const link = await page.getByTestId('share-link').inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').tap()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(`${link}\n`);
  await until(async () => (await storedRecords(page)).challenges[0].isSent).toBe(true);
  await openFriends(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').tap()]);
  await chooser.setFiles(await download.path());
  await expect(page.getByTestId('challenger')).toHaveText('Your challenge');
});

test('a score that its replay does not reach is refused, and leaves no trace', async ({ page }) => {
  const honest = await releasedReplay('skirmish');
  const summary = { ...honest.summary, seats: [{ score: 9900, kills: 4 }] };
  await page.goto(await challengeLink({ ...honest, summary }, 'Cheat'));
  await expect(page.getByRole('alert').filter({ hasText: 'does not play out' })).toBeVisible();
  await expect(page.getByText(/9,900|Cheat/)).toHaveCount(0);
  await expect(page.getByTestId('play')).toHaveCount(0);
  expect((await storedRecords(page)).challenges).toBeUndefined();

  await page.goto(await challengeLink(honest, 'Ann', { speed: 70 }));
  await expect(page.getByText('Played at 70% speed')).toBeVisible();
  await expect(page.getByTestId('play')).toHaveText('Beat their 400');
});

test('the ghost is on the field, and is still there when the challenge is continued', async ({ page }) => {
  const replay = recordBattle(setupOf(readLevelText(PRACTICE), 1, 'normal'), 6000, () => [makeInput(LEFT)]);
  /** How blue the field is at an edge, level with the start. The ghost drives to the left one. */
  const blueAt = (side: number) =>
    page.getByTestId('field').evaluate((canvas: HTMLCanvasElement, share) => {
      return canvas.getContext('2d')!.getImageData(share * canvas.width, canvas.height / 2, 1, 1).data[2];
    }, side);
  const expectGhost = () => until(async () => (await blueAt(1 / 26)) - (await blueAt(25 / 26))).toBeGreaterThan(40);

  await page.goto(await challengeLink(replay, 'Ann'));
  await pressPlay(page);
  await expectGhost();
  await page.getByTestId('pause').tap();
  await until(async () => (await storedRecords(page)).battles[0].snapshot.tick).toBeGreaterThan(100);
  await openFriends(page);
  await page.getByTestId('continue').tap();
  await expectScreen(page, 'paused');
  await expectGhost();
});

test('Friends leads with what works here, and asks nothing of another site', async ({ page, rooms, site }) => {
  const elsewhere: string[] = [];
  page.on('request', (request) => request.url().startsWith(site.url) || elsewhere.push(request.url()));
  const cards = page.locator('.card h2');
  await openFriends(page);
  await expect(cards).toHaveText(['Challenge a friend', 'Two on one screen', 'Kept replays', 'Play live']);
  await expect(page.getByText('this site has none')).toBeVisible();
  await button(page, 'Skirmish').tap();
  await expect(button(page, '2 players')).toHaveAttribute('aria-pressed', 'true');

  await storedRecords(page, { settings: { serverAddress: new URL(rooms.url).host } });
  await openFriends(page);
  await expect(cards.first()).toHaveText('Play live');
  await expect(page.getByTestId('create-room')).toBeVisible();
  expect(elsewhere).toEqual([]);
});
