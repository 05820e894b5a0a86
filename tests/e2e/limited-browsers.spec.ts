// Sharing in browsers that lack a way to do it, or whose way fails without a word.
import { DAY_MS } from '../../src/modes/daily/history.ts';
import { practicePlan } from '../../src/modes/daily/daily.ts';
import { hurryFrames } from './support/autoplay.ts';
import { DUEL, expectScreen, playLevel } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { fingers } from './support/fingers.ts';
import { levelLink } from './support/game.ts';
import { savedBattle, storeBattle } from './support/runs.ts';
import { expect, test } from './support/test.ts';
import { button } from './support/workshop.ts';

test.use({
  ...PHONE,
  viewport: { width: 320, height: 568 },
  deviceScaleFactor: 1,
  userAgent: 'Mozilla/5.0 (Linux; Android 14; wv) Chrome/120.0 Mobile Safari/537.36 MicroMessenger/8.0',
  permissions: ['clipboard-read', 'clipboard-write'],
  contextOptions: { reducedMotion: 'reduce' },
  serviceWorkers: 'block',
  hasSound: false,
});

test('saves leave a chat app’s browser as text, and open in another', async ({ page, launchProfile }) => {
  await page.goto(levelLink(DUEL));
  await button(page, 'Save').tap();
  await button(page, 'Saved').waitFor();
  await page.goto('./?inspect#settings');
  await button(page, 'Back up to a file').tap();
  await expect(page.getByText('may not save files')).toBeVisible();
  await page.getByTestId('copy-text').tap();
  await expect(page.getByText('Copied')).toBeVisible();
  const backup = await page.evaluate(() => navigator.clipboard.readText());

  const other = await (await launchProfile({ ...PHONE, serviceWorkers: 'block' })).newPage();
  await other.goto('./?inspect#settings');
  await button(other, 'Paste a backup').tap();
  await other.getByRole('textbox').fill(backup);
  await other.getByTestId('restore-text').tap();
  await expect(other.getByRole('listitem').filter({ hasText: '1 level' })).toBeVisible();
});

test('a picture is shown to be held, and one that cannot be made is reported', async ({ page }) => {
  await playLevel(page, DUEL);
  const touch = await fingers(page);
  await touch.down(0, page.getByTestId('fire'));
  await hurryFrames(page);
  await expect(page.getByRole('dialog', { name: 'Victory!' })).toBeVisible({ timeout: 60_000 });
  await touch.up(0);
  await button(page, 'Challenge').tap();
  await button(page, 'Picture').tap();
  await expect(page.getByRole('img', { name: 'Picture' })).toHaveJSProperty('naturalWidth', 1080);
  await button(page, 'Back').tap();
  await page.evaluate(() => void (HTMLCanvasElement.prototype.toBlob = (done) => done(null)));
  await button(page, 'Picture').tap();
  await expect(page.getByRole('alert')).toContainText('could not make the picture');
});

test('the Daily can be copied, and read whole, beside a share sheet that sends nothing', async ({ page }) => {
  await page.addInitScript(() => void (navigator.share = async () => {}));
  await page.goto('./?inspect');
  await expectScreen(page, 'title');
  await storeBattle(page, savedBattle(practicePlan(Date.parse('2026-03-09') / DAY_MS, 1), 'lost'));
  await page.goto('./?inspect#daily=2026-03-09');
  await page.getByTestId('continue').tap();
  await page.getByTestId('copy-result').tap();
  const lines = page.getByTestId('share-lines');
  await expect(lines).toContainText('#daily=2026-03-09');
  await expect(lines).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await lines.textContent());
});
