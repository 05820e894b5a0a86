import type { Page } from '@playwright/test';
import { battleOf, expectScreen, openField, playersOf, runTicks, setHidden, until } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { inspect } from './support/game.ts';
import { createRoom, storeOwnLevel, test } from './support/rooms.ts';
import { axeViolations, expectSoundScreen } from './support/layout.ts';
import { readRecord } from './support/storage.ts';
import { expect } from './support/test.ts';

/** The first two starts face each other. */
const HIGH_NOON = openField('name: High Noon\nrules: arena', { '2,12': '2', '14,12': '1' });

async function pushStick(page: Page, right: number, down: number) {
  const hand = await fingers(page);
  const { x, y } = await centreOf(page.getByTestId('stick'));
  await hand.down(0, { x, y });
  await hand.move(0, { x: x + right, y: y + down });
  return hand;
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('two phones fight, one reloads into its seat, and then they defend the base', async ({ rooms, launchProfile }) => {
  test.setTimeout(180_000);
  const [ada, bo] = await Promise.all(
    [PHONE, PHONE_SIDEWAYS].map(async (phone) =>
      (await launchProfile({ ...phone, deviceScaleFactor: 1, serviceWorkers: 'block' })).newPage(),
    ),
  );
  const both = [ada, bo];

  await ada.goto(`${rooms.url}?inspect`);
  await inspect(ada);
  await storeOwnLevel(ada, HIGH_NOON);
  const link = await createRoom(ada, rooms.url);
  expect(link).toMatch(/\/\?inspect#room=\d{8}$/);
  await bo.goto(link);
  await ada.getByLabel('Name').fill('<b>Ada</b>');
  await ada.getByLabel('One of my levels').selectOption({ label: 'High Noon' });
  await expect(bo.getByTestId('players').locator('bdi')).toHaveText(['<b>Ada</b>', 'Player 2']);
  await expect(bo.getByText('High Noon')).toBeInViewport({ ratio: 1 });
  await expect(bo.getByTestId('start-match')).toHaveCount(0);

  await ada.getByTestId('start-match').tap();
  for (const page of both) await expectScreen(page, 'battle');
  await expect(bo.getByTestId('signal')).toHaveAccessibleName(/Delay: \d+ ms/);
  const trigger = await fingers(ada);
  await trigger.down(0, ada.getByTestId('fire'));
  await Promise.all([
    expect(ada.getByTestId('feed')).toHaveText('You destroyed Player 2'),
    expect(bo.getByTestId('feed')).toHaveText('<b>Ada</b> destroyed you'),
  ]);
  await trigger.up(0);
  const board = ['<b>Ada</b> 1', 'Player 2 0'];
  for (const page of both) await expect(page.getByTestId('board').locator('li')).toHaveText(board);

  await until(async () => (await playersOf(ada)).length).toBe(2);
  const before = await playersOf(ada);
  await bo.goto('about:blank');
  await expect(ada.getByTestId('room-feed')).toHaveText('Player 2 lost connection');
  await bo.goto(link);
  await expect(ada.getByTestId('room-feed')).toContainText('Player 2 is back');
  await expectScreen(bo, 'battle');
  await expect(bo.getByTestId('board').locator('li')).toHaveText(board);
  await expect(bo.getByTestId('board').locator('.own')).toHaveText('Player 2 0');
  expect(await playersOf(bo)).toEqual(before);
  const thumb = await pushStick(bo, before[1].x > 96 ? -40 : 40, 0);
  await until(async () => (await playersOf(ada))[1].x).not.toBe(before[1].x);
  await thumb.up(0);
  expect((await playersOf(ada))[0]).toEqual(before[0]);

  await ada.getByTestId('pause').tap();
  await runTicks(ada, 10);
  await ada.getByTestId('end-battle').tap();
  await ada.getByTestId('confirm').tap();
  await expect(bo.getByRole('group', { name: 'Hull' })).toBeVisible();
  await button(ada, 'Campaign').tap();
  await button(ada, 'Hard').tap();
  await expect(bo.getByText('Stage 1 · Hard')).toBeVisible();
  await expect(bo.getByRole('group', { name: 'Hull' })).toHaveCount(0);
  await ada.getByTestId('start-match').tap();
  for (const page of both) await expectScreen(page, 'battle');
  await until(async () => (await battleOf(bo)).tanks.some(({ side }) => side === 'enemy')).toBe(true);

  // On Hard their own shots reach the base, which is the quickest way to the end of a stage.
  for (const [page, towardsBase] of [
    [ada, 40],
    [bo, -40],
  ] as const) {
    await (await pushStick(page, towardsBase, 0)).down(1, page.getByTestId('fire'));
  }
  // The owner is still tapping fire as the result comes up, and for a while after.
  const results = both.map((page) => page.getByRole('dialog', { name: 'Game over' }));
  for (let tapsOnResult = 0; tapsOnResult < 12; tapsOnResult += await results[0].count()) {
    await ada.keyboard.press('Space', { delay: 60 });
  }
  for (const result of results) await expect(result).toContainText('Base destroyed');
  expect(await battleOf(ada)).toEqual(await battleOf(bo));
  expect((await playersOf(ada)).map(({ facing }) => facing)).toEqual(['right', 'left']);
  expect(await ada.locator('.tally').textContent()).toBe(await bo.locator('.tally').textContent());
  expect(await axeViolations(bo)).toEqual([]);
  await expect(bo.getByTestId('watch')).toBeVisible();
  await expect(ada.locator('.garage-progress .entry'), 'the result says what it has earned').toBeVisible();

  const counted = Object.values<number[]>((await readRecord(ada, 'garage')).battles);
  expect(counted, 'both battles are in the Garage').toHaveLength(2);
  expect(Math.max(...counted.map(([, , kills]) => kills))).toBeGreaterThan(0);

  await bo.getByTestId('lobby').tap();
  await expect(bo.getByTestId('players')).toBeVisible();
  await bo.reload();
  await expect(bo.getByTestId('players')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce', hasSound: false });

  test('a static host says that it has no server, and takes the address of one', async ({ page, context, rooms }) => {
    await page.goto('./?inspect#online');
    await expect(page.getByText('this site has none')).toBeVisible();
    await expect(page.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
    await page.getByText('Use your own server').tap();
    await page.getByTestId('server-address').fill('not a server');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert').last()).toContainText('not a server address');
    await page.getByTestId('server-address').fill(new URL(rooms.url).host);
    await page.keyboard.press('Enter');
    await expect(page.getByText('The server is ready')).toBeVisible();
    await expectSoundScreen(page, 'online');
    await page.getByTestId('create-room').tap();
    const link = (await page.getByTestId('room-link').getAttribute('href'))!;

    // A friend who has not chosen that server is asked before anything is sent to it.
    const friend = await (await context.browser()!.newContext()).newPage();
    const requests: string[] = [];
    friend.on('request', (request) => requests.push(request.url()));
    await friend.goto(link);
    await expect(friend.getByText(new URL(rooms.url).host)).toBeVisible();
    expect(requests.filter((url) => url.startsWith(rooms.url))).toEqual([]);
    await friend.getByTestId('connect').click();
    await expect(page.getByTestId('players').locator('li')).toHaveCount(2);
    await expectSoundScreen(page, 'lobby');

    await button(page, 'Remove Player 2').tap();
    await page.getByTestId('confirm').tap();
    await expect(friend.getByRole('alert')).toContainText('You were removed');
    const newTab = await friend.context().newPage();
    await newTab.goto(link);
    await expect(newTab.getByRole('alert')).toContainText('You were removed');
    await friend.context().close();

    await page.getByRole('switch', { name: 'Lock the room' }).tap();
    await expect(page.getByRole('switch', { name: 'Lock the room' })).toBeChecked();
    const stranger = await context.browser()!.newPage();
    await stranger.goto(link);
    await stranger.getByTestId('connect').click();
    await expect(stranger.getByRole('alert')).toContainText('The room is locked');
    await stranger.context().close();
  });

  test('a room keeps the screen awake, follows its player to a new tab, and asks before another’s link ends it', async ({
    page,
    context,
    rooms,
  }) => {
    await context.addInitScript(() => {
      const locks = new Set<EventTarget>();
      const release = (lock: EventTarget) => locks.delete(lock) && lock.dispatchEvent(new Event('release'));
      document.addEventListener('visibilitychange', () => document.hidden && locks.forEach(release));
      const request = async () => {
        const lock: any = Object.assign(new EventTarget(), { release: async () => release(lock) });
        locks.add(lock);
        return lock;
      };
      Object.defineProperty(navigator, 'wakeLock', { value: { request } });
      Object.assign(window, { locks });
    });
    const isAwake = (tab: Page) => until(() => tab.evaluate(() => (window as any).locks.size > 0));

    const link = await createRoom(page, rooms.url);
    await isAwake(page).toBe(true);
    await setHidden(page, true);
    await setHidden(page, false);
    await isAwake(page).toBe(true);

    const tab = await context.newPage();
    await tab.goto(link);
    await expect(tab.getByTestId('players').locator('bdi')).toHaveText(['Player 1']);
    await expect(tab.getByTestId('start-match')).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('Playing elsewhere');
    await isAwake(page).toBe(false);

    const friend = await context.browser()!.newPage();
    const [code] = /\d{8}$/.exec(await createRoom(friend, rooms.url))!;
    const followLink = () => tab.evaluate((hash) => (location.hash = hash), `#room=${code}`);
    await followLink();
    await expect(tab.getByRole('alertdialog')).toContainText('The room will end');
    await tab.getByTestId('cancel').tap();
    await expect(tab).toHaveURL(link);
    await expect(tab.getByTestId('start-match')).toBeVisible();
    await followLink();
    await tab.getByTestId('confirm').tap();
    await expect(tab.getByTestId('room-link')).toHaveAttribute('href', new RegExp(code));
    await friend.context().close();
  });

  test('a wrong code, an old version and a shutdown each say so, and offer a way on', async ({ page, rooms }) => {
    await page.goto(`${rooms.url}?inspect#online`);
    await page.getByTestId('room-code').fill('0000 0000');
    await button(page, 'Join').tap();
    await expect(page.getByRole('alert')).toContainText('No such room');
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Back to Friends').tap();
    await expect(page.getByTestId('room-code')).toHaveValue('0000 0000');
    await button(page, 'Join').tap();

    const outdated = JSON.stringify({ version: 0 });
    await page.route('**/rooms', (route) => route.continue({ postData: outdated }), { times: 1 });
    await button(page, 'Create a new room').tap();
    await expect(page.getByRole('alert')).toContainText('Update to join');
    await button(page, 'Update').tap();
    await page.waitForEvent('load');

    await createRoom(page, rooms.url);
    // A phone may reload the page while the link is being sent from another app.
    await page.getByTestId('room-link').tap();
    await expectScreen(page, 'share');
    await page.reload();
    await page.getByTestId('start-match').tap();
    await expectScreen(page, 'battle');
    expect(await rooms.stop()).toEqual([0, null]);
    await expect(page.getByRole('alert')).toContainText('The server is shutting down');
    await button(page, 'Create a new room').tap();
    await expect(page.getByRole('alert')).toContainText('No server answers');
    await button(page, 'Back to Friends').tap();
    await expectScreen(page, 'friends');
  });

  test('an address with a slash too many opens the game and its rooms', async ({ page, rooms }) => {
    expect(await createRoom(page, `${rooms.url}/`)).toMatch(/#room=\d{8}$/);
    expect(page.url()).toContain(`${rooms.url}/`);
  });
});
