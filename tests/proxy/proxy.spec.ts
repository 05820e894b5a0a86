import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test, type Page } from '@playwright/test';
import { expectScreen, playersOf, runTicks, until } from '../e2e/support/battle.ts';
import { PHONE } from '../e2e/support/devices.ts';
import { centreOf, fingers } from '../e2e/support/fingers.ts';
import { quickLaunch } from '../e2e/support/launch.ts';
import { createRoom } from '../e2e/support/rooms.ts';
import { startSite } from '../e2e/support/site.ts';
import { deploy } from './deployment.ts';

const stops: (() => unknown)[] = [];
test.afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});

/** A phone with a browser of its own, which notes every address that it asks for. */
async function openPhone(trustFlag: string) {
  const browser = await chromium.launch({ ...quickLaunch, args: [...quickLaunch.args, trustFlag] });
  stops.push(() => browser.close());
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 1, locale: 'en-US' });
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(request.url()));
  page.on('websocket', (socket) => requests.push(socket.url()));
  return { page, requests };
}

/** Passes once the other phone has seen the driver's tank turn left or right, as the thumb asks. */
async function expectTurnSeen(driver: Page, seat: number, other: Page, facing: 'left' | 'right') {
  const thumb = await fingers(driver);
  const { x, y } = await centreOf(driver.getByTestId('stick'));
  await thumb.down(0, { x, y });
  await thumb.move(0, { x: x + (facing === 'left' ? -40 : 40), y });
  await until(async () => (await playersOf(other)).sort((a, b) => a.id - b.id)[seat]?.facing).toBe(facing);
  await thumb.up(0);
}

test('two phones play through nginx, in rooms of both processes, one of them from a site that names the server', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tank-proxy-'));
  stops.push(() => rmSync(folder, { recursive: true }));
  const { url, trustFlag, processes } = await deploy(folder, (stop) => stops.push(stop));

  const env = { ...process.env, ROOM_SERVER: url };
  execFileSync('npx', ['vite', 'build', '--logLevel', 'warn', '--outDir', join(folder, 'site'), '--emptyOutDir'], {
    env,
  });
  const site = await startSite(join(folder, 'site'));
  stops.push(site.stop);
  const [ada, bo] = [await openPhone(trustFlag), await openPhone(trustFlag)];

  await bo.page.goto(`${site.url}?inspect#online`);
  await expect(bo.page.getByTestId('create-room')).toBeVisible();
  await expect(bo.page.getByTestId('server-address')).toBeHidden();
  expect(bo.requests.filter((address) => /^(http|ws)/.test(address) && !address.startsWith(site.url))).toEqual([]);

  // Each makes a room. A new room goes to the process with the fewest, so Bo leaves one process for the other.
  const link = await createRoom(ada.page, url);
  const homeOf = ({ requests }) =>
    /^wss:\/\/[^/]+\/(one|two)\//.exec(requests.findLast((each) => each.startsWith('ws')))![1];
  await expect(async () => {
    if (await bo.page.getByTestId('room-link').isVisible()) {
      await bo.page.getByTestId('back').tap();
      await bo.page.getByTestId('confirm').tap();
    }
    await bo.page.getByTestId('create-room').tap();
    await expect(bo.page.getByTestId('room-link')).toHaveAttribute('href', /\/games\/tank\/\?inspect#room=\d{8}$/);
    expect(homeOf(bo)).not.toBe(homeOf(ada));
  }).toPass();

  await bo.page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await bo.page.getByTestId('confirm').tap();
  await expect(ada.page.getByTestId('players').locator('li')).toHaveCount(2);
  expect(homeOf(bo)).toBe(homeOf(ada));
  await ada.page.getByTestId('start-match').tap();
  for (const { page } of [ada, bo]) await expectScreen(page, 'battle');
  await expectTurnSeen(ada.page, 0, bo.page, 'left');
  await expectTurnSeen(bo.page, 1, ada.page, 'left');

  // The other process goes, and a reload still finds the seat.
  const [home, other] = homeOf(ada) === 'one' ? processes : processes.toReversed();
  await other.stop('SIGKILL');
  await bo.page.reload();
  await expectScreen(bo.page, 'battle');
  await expectTurnSeen(bo.page, 1, ada.page, 'right');
  await runTicks(ada.page, 60);

  expect(await home.stop()).toEqual([0, null]);
  for (const { page } of [ada, bo]) await expect(page.getByRole('alert')).toContainText('The server is shutting down');
  expect(processes.map(({ errors }) => errors())).toEqual(['', '']);
});
