import type { Page } from '@playwright/test';
import { startCommand } from '../online/support/command.ts';
import { ACTIONS, entering, pick, pickByWeight, type Run } from '../stress/random/actions.ts';
import { startBlockingProxy } from '../stress/random/blocking-proxy.ts';
import { ENTRANCES } from '../stress/random/entrances.ts';
import { installFastForward } from '../stress/random/fast-forward.ts';
import { installPressLog, takePressLog } from '../stress/random/press-log.ts';
import { readStored, unaskedChanges } from '../stress/random/save-audit.ts';
import { installScanner, scan, type Scan } from '../stress/random/page-scan.ts';
import { BACKUP, FILES } from '../stress/random/sample-inputs.ts';
import { expectOfflineReady, until } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { startSite } from './support/site.ts';
import { expect, test as base } from './support/test.ts';

const COUNT = Number(process.env.ACTIONS ?? 108);
const PLACES = Object.keys(ENTRANCES);
/** The first actions are shared out among those places. A longer run then goes where it will. */
const ACTIONS_A_PLACE = Math.floor(Math.min(COUNT, 1000) / PLACES.length);
const SEED = Number(process.env.SEED ?? 1985);

const test = base.extend({
  // The real command, so that there are rooms too.
  baseURL: async ({}, use) => {
    const server = await startCommand();
    await use(server.url);
    await server.stop();
    expect(server.errors(), 'errors of the server').toBe('');
  },
  contextOptions: async ({ baseURL }, use) => {
    const blocker = await startBlockingProxy(baseURL!);
    await use({ proxy: blocker.proxy });
    await blocker.stop();
  },
});

// Each reload makes every sound anew, which only a long run has time for.
test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce', hasSound: 'ACTIONS' in process.env });

/** Gives the run something to lose: something in every record, and a saved battle in every mode. */
async function startWithSaves(page: Page) {
  await page.goto('./?inspect');
  await expectOfflineReady(page);
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByRole('button', { name: 'Restore' }).tap();
  await page.locator('input[type=file]').setInputFiles(BACKUP);
  await page.getByRole('button', { name: 'It’s mine' }).tap();
  await page.getByRole('button', { name: 'Done' }).tap();
  await until(async () => (await readStored(page)).battles.length).toBeGreaterThan(0);
  await page.getByTestId('back').tap();
}

/** Waits out any loading, for a screen that shows a way out. */
async function expectWayOut(page: Page): Promise<Scan> {
  let seen!: Scan;
  await expect(async () => {
    seen = await scan(page);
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

test(`${COUNT} random actions raise no error, meet no dead end and change no save unasked`, async ({
  page,
  context,
  baseURL,
  pageErrors,
}) => {
  test.setTimeout(90_000 + COUNT * 2000);
  await Promise.all([installScanner(page), installFastForward(page), installPressLog(page)]);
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
    trustSaves: async () => void (stored = await readStored(page)),
  };
  // The field may be gone by then, with a reload.
  page.on('filechooser', (chooser) => chooser.setFiles(pick(run, FILES)).catch(() => {}));
  context.on('page', (popup) => popup.close());
  const strayRequests: string[] = [];
  const noteStray = (url: string) =>
    /^(http|ws)/.test(url) && new URL(url).host !== new URL(baseURL!).host && strayRequests.push(url);
  context.on('request', (request) => noteStray(request.url()));
  page.on('websocket', (socket) => noteStray(socket.url()));

  let stored = await readStored(page);
  let removalAskedAt = -Infinity;
  async function audit(count: number, change: boolean) {
    const before = stored;
    stored = await readStored(page);
    const { strays, removal } = await takePressLog(page);
    if (removal) removalAskedAt = count;
    // The battle that takes another's place is stored only once it has loaded.
    const unasked = unaskedChanges(before, stored, { change, removal: count - removalAskedAt <= 2 });
    expect([
      ...unasked,
      ...strays.map((stray) => `a stray press on ${stray}`),
      ...pageErrors,
      ...strayRequests,
    ]).toEqual([]);
  }
  const weightHere = ({ weight, inBattle = weight }) => (run.seen.screen === 'battle' ? inBattle : weight);
  const reached: Record<string, number> = {};

  for (let count = 1; count <= COUNT; count++) {
    const place = PLACES[(count - 1) / ACTIONS_A_PLACE];
    const { name, idle, act } = place ? entering(place) : pickByWeight(run, ACTIONS, weightHere)!;
    run.log.push(`${count}. ${run.seen.place}: ${name}`);
    try {
      // A late write belongs to the action before.
      if (idle) await audit(count, true);
      await act(run);
      run.seen = await expectWayOut(page);
      await audit(count, !idle);
    } catch (error) {
      console.log(`Seed ${SEED} failed after:\n${run.log.slice(-40).join('\n')}`);
      throw error;
    }
    reached[run.seen.place] = (reached[run.seen.place] ?? 0) + 1;
  }
  console.log(`Seed ${SEED} used ${run.uses.size} controls. Actions by screen:`, reached);
  expect(Object.keys(reached)).toEqual(expect.arrayContaining(PLACES));
});
