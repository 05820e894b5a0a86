import { hurryFrames } from './support/autoplay.ts';
import {
  battleOf,
  DUEL,
  expectOfflineReady,
  expectScreen,
  listenForSounds,
  playerOf,
  playLevel,
  pressPlay,
  runTicks,
  SIEGE,
  until,
} from './support/battle.ts';
import { DESKTOP, PHONE } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { levelLink } from './support/game.ts';
import { expect, test } from './support/test.ts';

test('a phone that has seen the title once can install, and plays offline with two thumbs and sound', async ({
  launchProfile,
  site,
}) => {
  const phone = await launchProfile({ ...PHONE, deviceScaleFactor: 1 });
  const visit = await phone.newPage();
  await visit.goto('./');
  await expectOfflineReady(visit);
  const devtools = await phone.newCDPSession(visit);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await visit.close();
  await site.stop();

  const page = await phone.newPage();
  const sounds = await listenForSounds(page);
  await page.goto('./?inspect');
  await pressPlay(page);
  const start = await playerOf(page);
  const touch = await fingers(page);
  const stick = await centreOf(page.getByTestId('stick'));
  async function driveAndFire() {
    await touch.down(0, stick);
    await touch.move(0, { x: stick.x, y: stick.y - 40 });
    await touch.down(1, page.getByTestId('fire'));
  }
  await driveAndFire();
  await until(async () => (await playerOf(page)).y).toBeLessThan(start.y - 8);
  await until(async () => (await battleOf(page)).shotsFired).toBeGreaterThan(1);
  await until(sounds).toBeGreaterThan(1);
  await touch.cancel();

  // A stage's enemies go where they please, so the kill is made on a field where one cannot get away.
  await page.goto(levelLink(DUEL));
  await pressPlay(page);
  await driveAndFire();
  await until(async () => (await battleOf(page)).enemiesLeft).toBe(0);
});

test.describe('on a desktop', () => {
  test.use({ ...DESKTOP, viewport: { width: 800, height: 500 }, serviceWorkers: 'block', hasSound: false });

  test('a level is won by keyboard alone', async ({ page }) => {
    await playLevel(page, DUEL);
    await expect(page.getByTestId('fire')).toBeHidden();
    await expect(page.locator('kbd', { hasText: 'Space' })).toBeVisible();
    await page.keyboard.down('ArrowUp');
    await page.keyboard.down('Space');
    await expectScreen(page, 'result');
    await expect(page.getByRole('dialog', { name: 'Victory!' })).toContainText(/Kills\s*1.*Score\s*100/);

    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await page.keyboard.up('ArrowUp');
    await expectScreen(page, 'result');
    await page.keyboard.press('Enter');
    await until(async () => (await battleOf(page)).enemiesLeft).toBe(1);
  });

  test('a lost base shows kills and score, is announced, and one press tries again', async ({ page }) => {
    await playLevel(page, SIEGE);
    await hurryFrames(page);
    await expect(page.getByRole('dialog', { name: 'Game over' })).toContainText(
      /Base destroyed · 1 left\s+Last hit: Power\s*Kills\s*0\s*Score\s*0/,
    );
    await expect(page.locator('[aria-live]')).toHaveText('Base destroyed');
    await page.getByTestId('retry').click();
    await expectScreen(page, 'battle');
  });
});

test.describe('with sound', () => {
  test.use({ ...DESKTOP, viewport: { width: 800, height: 500 }, serviceWorkers: 'block' });

  test('mute is remembered, and a muted battle makes no sound', async ({ page }) => {
    const sounds = await listenForSounds(page);
    await page.goto('./?inspect');
    await expectScreen(page, 'title');
    await page.keyboard.press('KeyM');
    await page.getByRole('button', { name: 'Settings' }).click();
    await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
    await page.reload();
    await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true');
    await pressPlay(page);
    await page.keyboard.down('Space');
    await runTicks(page, 20);
    expect(await sounds()).toBe(0);
    await page.keyboard.press('KeyM');
    await until(sounds).toBeGreaterThan(0);
  });
});

test.describe('in a Chinese browser on an iPhone', () => {
  test.use({
    ...PHONE,
    serviceWorkers: 'block',
    hasSound: false,
    locale: 'zh-CN',
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1',
  });

  test('the game speaks Chinese, and Install gives the Home Screen steps', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByTestId('play')).toContainText('开始游戏');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await page.getByRole('button', { name: '安装' }).tap();
    await expect(page.getByRole('heading', { name: '添加到主屏幕' })).toBeVisible();
  });
});
