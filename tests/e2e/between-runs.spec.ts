import type { Page } from '@playwright/test';
import { LATEST_CATALOGUE } from '../../src/game/upgrades/catalogue.ts';
import { startExpedition } from '../../src/modes/expedition/expedition.ts';
import { writeSeed } from '../../src/modes/expedition/seed-link.ts';
import { expectScreen } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { lateRun, storeBattle } from './support/runs.ts';
import { readRecord } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

const storedRun = async (page: Page) => (await readRecord(page, 'runs'))?.[0]?.run;

test('a won run tells its news one by one, fills the grid, and is in the collection and the history', async ({
  page,
}) => {
  const battle = lateRun(15, 'won');
  await page.goto('./?inspect');
  await storeBattle(page, battle);
  await page.goto('./?inspect#expedition');
  await page.getByTestId('continue').tap();
  await expect(page.locator('.garage-progress .entry')).toHaveText([/Rank 2 is open/]);
  await page.getByTestId('more-news').tap();
  await expect(page.locator('.garage-progress .entry')).toHaveText([/Unlocked/]);
  await page.getByTestId('menu').tap();

  await expect(page.locator('.rank-grid [data-won]')).toHaveAttribute('data-won', 'player 1');
  await expect(page.getByRole('button', { name: 'Rank 2' })).toBeEnabled();
  await expect(page.getByRole('button', { name: 'Rank 3' })).toBeDisabled();
  await page.getByTestId('collection').tap();
  await expectScreen(page, 'garage');
  await expect(page.getByTestId('rank-opened')).toHaveCount(0);
  await expect(page.locator('[data-shelf=tanks] [data-found=true]')).toHaveAccessibleName('Standard');
  await page.locator('[data-shelf=evolutions] [data-found=false]').first().tap();
  await expect(page.locator('.exhibit-note')).toContainText('Not found yet');

  await page.getByTestId('history').tap();
  await page.getByTestId('past-run').tap();
  await page.getByTestId('send-seed').tap();
  await expect(page.getByRole('textbox')).toHaveValue(new RegExp(`#seed=${writeSeed(battle.data)}$`));
});

test('a link lends its tank, rank and cards for one run, and a damaged one says so', async ({ page }) => {
  const pool = Object.keys(LATEST_CATALOGUE.upgrades);
  const sent = startExpedition({ seed: 99, rank: 6, crews: [{ hull: 'crab' }], pool });
  await page.goto(`./?inspect#seed=${writeSeed(sent).slice(0, -3)}`);
  await expect(page.getByRole('alert')).toContainText('cut off or damaged');
  await page.goto(`./?inspect#seed=${writeSeed(sent)}`);
  await page.getByTestId('play').tap();
  await expectScreen(page, 'battle');
  await expect.poll(() => storedRun(page)).toMatchObject({ ...sent, id: expect.any(String) });

  await page.goto('about:blank');
  await page.goto('./?inspect#expedition');
  await page.getByTestId('hull-crab').tap();
  await expect(page.locator('.hull-story [data-feat=crab]')).toContainText('Ricochet');
  await expect(page.getByTestId('hull-player')).toHaveAttribute('aria-pressed', 'true');
  await page.getByTestId('play').tap();
  await expect.poll(() => storedRun(page)).toMatchObject({ rank: 1, members: [{ seat: { hull: 'player' } }] });
  expect((await storedRun(page)).pool).not.toContain('prism');
});
