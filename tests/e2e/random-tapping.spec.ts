import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { ACTIONS, pick, pickByWeight, type Run } from '../stress/actions.ts';
import { startFence } from '../stress/fence.ts';
import { allowHurry } from '../stress/hurry.ts';
import { countDeletions, createLedger, readHoldings } from '../stress/ledger.ts';
import { giveEyes, look, type Look } from '../stress/look.ts';
import { BACKUP, FILES } from '../stress/samples.ts';
import { expectOfflineReady, until } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { startSite } from './support/site.ts';
import { expect, test as base } from './support/test.ts';

const COUNT = Number(process.env.ACTIONS ?? 150);
const SEED = Number(process.env.SEED ?? 1985);

const test = base.extend({
  // The real command, so that there are rooms too.
  baseURL: async ({}, use) => {
    const server = spawn(process.execPath, ['dist/cli/main.js', '--port', '0']);
    const [line] = await once(server.stdout, 'data');
    await use(/http:\/\/127\.0\.0\.1:\d+\//.exec(line)![0]);
    server.kill();
  },
  contextOptions: async ({ baseURL }, use) => {
    const fence = await startFence(baseURL!);
    await use({ proxy: fence.proxy });
    await fence.stop();
  },
});

test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' });

/** Gives the run something to lose: progress, a level and a battle in hand. */
async function startWithSaves(page: Page) {
  await page.goto('./?inspect');
  await expectOfflineReady(page);
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByRole('button', { name: 'Restore' }).tap();
  await page.locator('input[type=file]').setInputFiles(BACKUP);
  await until(async () => (await readHoldings(page)).battles.length).toBe(1);
  await page.getByTestId('back').tap();
}

/** Waits out any loading, for a screen that shows a way out. */
async function expectWayOut(page: Page): Promise<Look> {
  let seen!: Look;
  await expect(async () => {
    seen = await look(page);
    const { screen, targets } = seen;
    const hasWayOut = screen === 'title' ? targets.length > 0 : targets.some(({ isExit }) => isExit);
    if (!hasWayOut) throw new Error(`No way out of “${screen}” at ${page.url()}: ${targets.map(({ label }) => label)}`);
  }).toPass({ intervals: [30], timeout: 20_000 });
  return seen;
}

test('the random run can reach its own server and no other', async ({ page }) => {
  const other = await startSite();
  await page.goto('./');
  const reaches = (url: string) =>
    page.evaluate((address) => fetch(address, { mode: 'no-cors' }).then(Boolean, () => false), url);
  expect([await reaches('./health'), await reaches(other.url)]).toEqual([true, false]);
  await other.stop();
});

test(`${COUNT} random actions raise no error, meet no dead end and lose no save`, async ({
  page,
  context,
  baseURL,
  pageErrors,
}) => {
  test.setTimeout(90_000 + COUNT * 2000);
  await Promise.all([giveEyes(page), allowHurry(page), countDeletions(page)]);
  page.on('filechooser', () => {}); // With a listener, no dialog opens.
  await startWithSaves(page);

  const devtools = await context.newCDPSession(page);
  const run: Run = {
    page,
    devtools,
    random: SEED,
    seen: await expectWayOut(page),
    uses: new Map(),
    offline: false,
    log: [],
  };
  // The field may be gone by then, with a reload.
  page.on('filechooser', (chooser) => chooser.setFiles(pick(run, FILES)).catch(() => {}));
  context.on('page', (popup) => popup.close());
  const strayRequests: string[] = [];
  const noteStray = (url: string) =>
    /^(http|ws)/.test(url) && new URL(url).host !== new URL(baseURL!).host && strayRequests.push(url);
  context.on('request', (request) => noteStray(request.url()));
  page.on('websocket', (socket) => noteStray(socket.url()));
  const lossesIn = createLedger(await readHoldings(page));
  const reached: Record<string, number> = {};

  for (let count = 1; count <= COUNT; count++) {
    const { name, act } = pickByWeight(run, ACTIONS, ({ weight, inBattle = weight }) =>
      run.seen.screen === 'battle' ? inBattle : weight,
    )!;
    run.log.push(`${count}. ${run.seen.place}: ${name}`);
    try {
      await act(run);
      const [seen, holdings] = await Promise.all([expectWayOut(page), readHoldings(page)]);
      expect({ lost: lossesIn(holdings), pageErrors, strayRequests }).toEqual({
        lost: [],
        pageErrors: [],
        strayRequests: [],
      });
      run.seen = seen;
    } catch (error) {
      console.log(`Seed ${SEED} failed after:\n${run.log.slice(-40).join('\n')}`);
      throw error;
    }
    reached[run.seen.place] = (reached[run.seen.place] ?? 0) + 1;
  }
  console.log(`Seed ${SEED} used ${run.uses.size} controls. Actions by screen:`, reached);
  expect(Object.keys(reached).length).toBeGreaterThan(3);
});
