import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import {
  battleOf,
  DUEL,
  expectOfflineReady,
  expectScreen,
  playerOf,
  playLevel,
  PRACTICE,
  pressPlay,
  runTicks,
  setHidden,
  until,
} from './support/battle.ts';
import { DESKTOP, PHONE } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { levelLink } from './support/game.ts';
import { quickLaunch } from './support/launch.ts';
import { readRecord } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const RELEASED_BACKUP = 'tests/released/1.0.0/backup-midway.json';

test.use({ ...DESKTOP, viewport: { width: 800, height: 500 }, serviceWorkers: 'block', hasSound: false });

async function restore(page, buffer) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Restore' }).click();
  await (await choosing).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

const savedStages = (page) =>
  readRecord(page, 'battles').then((battles = []) =>
    battles.filter(({ mode }) => mode === 'campaign').map(({ snapshot }) => snapshot.setup.stage),
  );

test('after a crash, Continue returns paused to within two seconds of it, offline', async ({ launchProfile, site }) => {
  const profile = await launchProfile({ ...DESKTOP, serviceWorkers: 'allow' });
  const doomed = await profile.newPage();
  await doomed.goto('./?inspect');
  await expectOfflineReady(doomed);
  await site.stop();
  await pressPlay(doomed);
  await runTicks(doomed, 170);
  const devtools = await profile.newCDPSession(doomed);
  const { tick } = await battleOf(doomed);
  await Promise.all([doomed.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})]);
  await doomed.close();

  const page = await profile.newPage();
  await page.goto('./?inspect');
  await expect(page.getByTestId('continue')).toBeVisible();
  await expect(page.getByTestId('play')).toHaveCount(0);
  await page.getByTestId('continue').click();
  await expectScreen(page, 'paused');
  expect((await battleOf(page)).tick).toBeGreaterThanOrEqual(tick - 120);
  await page.getByTestId('resume').click();
  await runTicks(page, 5);
});

test('hiding stores the very moment, and a friend’s level never costs the campaign its battle', async ({ page }) => {
  await page.goto('./?inspect');
  await pressPlay(page);
  await setHidden(page, true);
  await expectScreen(page, 'paused');
  const campaign = await battleOf(page);
  await setHidden(page, false);
  await playLevel(page, PRACTICE);
  await page.keyboard.press('KeyP');
  await expectScreen(page, 'paused');
  const other = await battleOf(page);

  await page.reload();
  for (const [button, battle] of [
    ['continue', campaign],
    ['continue-other', other],
  ] as const) {
    await page.getByTestId(button).click();
    await expectScreen(page, 'paused');
    expect(await battleOf(page)).toEqual(battle);
    await page.getByRole('button', { name: 'Quit' }).click();
  }
});

test('a tab that was left paused never deletes the battle that another has played since', async ({ page, context }) => {
  await page.goto('./?inspect');
  await pressPlay(page);
  await page.keyboard.press('KeyP');
  await expectScreen(page, 'paused');
  await expect.poll(() => savedStages(page)).toEqual([1]);

  const other = await context.newPage();
  await other.goto('./?inspect#settings');
  await restore(other, await readFile(RELEASED_BACKUP));
  await other.getByRole('button', { name: 'Use the backup’s battle' }).click();
  await other.getByTestId('confirm').click();
  await expect.poll(() => savedStages(other)).toEqual([17]);
  await other.close();

  // Making a backup reads the other tab's saves, as regaining the focus does, and shows when it has.
  await page.getByRole('button', { name: 'Settings' }).click();
  await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Back up' }).click()]);
  await page.getByTestId('back').click();
  await page.getByTestId('resume').click();
  await expect.poll(() => savedStages(page)).toEqual([1, 17]);
});

test('Play, pressed before slow storage has answered, continues the saved battle', async ({ page, site }) => {
  await page.goto(`${site.url}?inspect`);
  await pressPlay(page);
  await expect.poll(() => savedStages(page)).toEqual([1]);
  await page.goto('about:blank');

  // Storage answers only once Play has been pressed, and no time passes but what the game waits for it at first.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => {
      const held: any = (window.heldRequest = {});
      const answer = () =>
        (open(name).onsuccess = ({ target }: any) => Object.assign(held, { result: target.result }).onsuccess());
      addEventListener('click', answer, { once: true, capture: true });
      return held;
    };
  });
  await page.goto(`${site.url}?inspect`);
  await expect.poll(() => page.evaluate(() => 'heldRequest' in window)).toBe(true);
  await page.clock.runFor(1500);
  await page.getByTestId('play').click();
  await expectScreen(page, 'paused');
});

test('a backup carries a battle to another profile, and its settings if asked, and a wrong file is refused', async ({
  page,
  launchProfile,
}) => {
  await page.goto('./?inspect');
  await pressPlay(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: 'Left-handed' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Back up' }).click(),
  ]);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'paused');

  const elsewhere = await (await launchProfile(DESKTOP)).newPage();
  await elsewhere.goto('./?inspect#settings');
  await restore(elsewhere, Buffer.from('{"shopping":[]}'));
  await expect(elsewhere.getByRole('alert')).toContainText('not a Tank Battle backup');
  await restore(elsewhere, await readFile(await download.path()));
  await expect(elsewhere.getByRole('listitem')).toHaveText(['1 saved battle']);
  await elsewhere.getByRole('button', { name: 'Done' }).click();
  await expect(elsewhere.getByRole('switch', { name: 'Left-handed' })).not.toBeChecked();
  await restore(elsewhere, await readFile(await download.path()));
  await elsewhere.getByRole('button', { name: 'Use the backup’s settings' }).click();
  await elsewhere.getByRole('button', { name: 'Done' }).click();
  await expect(elsewhere.getByRole('switch', { name: 'Left-handed' })).toBeChecked();
  await elsewhere.getByTestId('back').click();
  await elsewhere.getByTestId('continue').click();
  await expectScreen(elsewhere, 'paused');
  expect(await battleOf(elsewhere)).toEqual(await battleOf(page));
});

test('a backup’s further run takes the place of a paused one if asked, and a damaged level gets a word', async ({
  page,
}) => {
  await page.goto('./?inspect');
  await pressPlay(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  const backup = JSON.parse(await readFile(RELEASED_BACKUP, 'utf8'));
  backup.records.levels.data[0].text = 'No map';
  await restore(page, Buffer.from(JSON.stringify(backup)));
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText(['1 level']);
  await page.getByRole('button', { name: 'Use the backup’s battle' }).click();
  await page.getByTestId('confirm').click();
  await expect(page.getByText('Now in use.')).toBeVisible();
  await page.getByRole('button', { name: 'Done' }).click();
  await expectScreen(page, 'title');
  await page.reload();
  await expect(page.getByTestId('continue')).toContainText('Stage 17');
});

test('inside WeChat, on plain http with no worker and no storage, the game plays and says once that it cannot save', async ({
  site,
  pageErrors,
}) => {
  // Loopback counts as secure, so the site gets a name of its own that leads there.
  const browser = await chromium.launch({
    ...quickLaunch,
    args: [...quickLaunch.args, '--host-resolver-rules=MAP tank.test 127.0.0.1', '--no-proxy-server'],
  });
  try {
    const page = await browser.newPage({
      ...PHONE,
      deviceScaleFactor: 1,
      locale: 'en',
      userAgent: 'Mozilla/5.0 (Linux; Android 13) Chrome/116.0 Mobile MicroMessenger/8.0',
    });
    page.on('pageerror', (error) => pageErrors.push(error.message));
    await page.addInitScript(() => {
      for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
    });
    await page.goto(`${site.url.replace('127.0.0.1', 'tank.test')}?inspect`);
    expect(await page.evaluate(() => [isSecureContext, 'serviceWorker' in navigator])).toEqual([false, false]);
    await expect(page.getByRole('alert')).toContainText('cannot save');
    await expect(page.getByText('Open in your browser')).toBeVisible();
    await page.getByRole('button', { name: 'Dismiss' }).tap();

    await pressPlay(page);
    const start = await playerOf(page);
    const touch = await fingers(page);
    const stick = await centreOf(page.getByTestId('stick'));
    await touch.down(0, stick);
    await touch.move(0, { x: stick.x, y: stick.y - 40 });
    await until(async () => (await playerOf(page)).y).toBeLessThan(start.y - 16);
    await touch.tap(page.getByTestId('pause'));
    await expectScreen(page, 'paused');
    await expect(page.getByRole('alert')).toHaveCount(0);
  } finally {
    await browser.close();
  }
});

test('a double tap saves one battle, which a renamed level still offers', async ({ page }) => {
  const tapTwice = (id: string) =>
    page.getByTestId(id).evaluate((button: HTMLElement) => void [button.click(), button.click()]);
  async function expectOneBattle(tick: number) {
    await runTicks(page, tick);
    await page.getByTestId('pause').click();
    const { tick: paused } = await battleOf(page);
    await until(async () => (await readRecord(page, 'battles')).map(({ snapshot }) => snapshot.tick)).toEqual([paused]);
  }
  await page.goto(levelLink(DUEL));
  await tapTwice('play');
  await expectScreen(page, 'battle');
  await expectOneBattle(5);

  await page.goto('about:blank');
  await page.goto(levelLink(DUEL.replace('Duel', 'Showdown')));
  await expect(page.getByRole('heading', { name: 'Showdown' })).toBeVisible();
  await tapTwice('continue');
  await page.getByTestId('resume').click();
  await expectOneBattle(5);

  await page.getByTestId('resume').click();
  await page.keyboard.down('Space');
  await page.getByTestId('retry').waitFor();
  await page.keyboard.up('Space');
  await expect(async () => {
    await tapTwice('retry');
    await expect(page.getByTestId('retry')).toHaveCount(0, { timeout: 500 });
  }).toPass();
  await expectOneBattle(5);
});

test('a friend’s backup brings only their levels, and an offered Daily is dated', async ({ page }) => {
  await page.goto('./?inspect#settings');
  await restore(page, await readFile('tests/released/2.0.0/backup-every-record.json'));
  await page.getByRole('button', { name: 'A friend’s' }).click();
  await expect(page.getByRole('listitem')).toHaveText([/level/, /draft/, /replay/]);
  await page.getByRole('button', { name: 'Done' }).click();

  const later = await readFile('tests/released/2.1.0/backup-edition-3.json', 'utf8');
  await restore(page, Buffer.from(later.replaceAll('"day":20850', '"day":20849')));
  await page.getByRole('button', { name: 'Done' }).click();
  await restore(page, Buffer.from(later));
  await expect(page.getByText(/February 1, 2027.*Yours: January 31, 2027/)).toBeVisible();
});
