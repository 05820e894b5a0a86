import { expect, type Page } from '@playwright/test';
import { expectScreen, runTicks } from '../../e2e/support/battle.ts';
import { atStop, beforeDoor, lateRun, tallestHand } from '../../e2e/support/runs.ts';
import { button } from '../../e2e/support/workshop.ts';
import { BOSS_FIGHT, CHALLENGE, SEED_LINK, SIZES } from './sample-inputs.ts';
import { inAnyLanguage } from './words.ts';

interface Visitor {
  offline: boolean;
  /** Call once the saves have been changed behind the game's back. */
  trustSaves(): Promise<void>;
}

type Entrance = (page: Page, run: Visitor) => Promise<unknown>;

const tapNamed = (page: Page, english: RegExp) => button(page, inAnyLanguage(english)).tap();

async function visit(page: Page, hash: string, screen: string) {
  await page.evaluate((link) => void (location.hash = link), hash);
  await expectScreen(page, screen);
}

/** Presses Play, and agrees to lose a saved battle if that is asked. */
async function play(page: Page) {
  await page.getByTestId('play').tap();
  const confirm = page.getByTestId('confirm');
  await confirm.or(page.getByTestId('field')).first().waitFor();
  if (await confirm.isVisible()) await confirm.tap();
}

let runsGiven = 0;

/** Puts this battle and its run in the place of the saved Expedition, and continues it. */
const continuing =
  (saved: () => any): Entrance =>
  async (page, run) => {
    const battle = saved();
    const id = `given ${++runsGiven}`;
    await page.evaluate(
      async (json) => {
        const answer = (request) => new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await answer(indexedDB.open('tank-battle'));
        const table = database.transaction('records', 'readwrite').objectStore('records');
        for (const [key, given] of Object.entries({ battles: [JSON.parse(json)], runs: [] })) {
          const record = await answer(table.get(key));
          const others = record.data.filter(({ mode }) => mode !== 'expedition');
          table.put({ ...record, data: [...given, ...others] }, key);
        }
        await new Promise((written) => (table.transaction.oncomplete = written));
      },
      JSON.stringify({ ...battle, id, data: { ...battle.data, id } }),
    );
    await run.trustSaves();
    await page.reload();
    await page.getByTestId('expedition').tap();
    await expectScreen(page, 'expedition');
    await page.getByTestId('continue').tap();
  };

async function createRoom(page: Page, run: Visitor) {
  await page.context().setOffline((run.offline = false));
  await page.getByTestId('online').tap();
  await page.getByTestId('create-room').tap();
  await page.getByTestId('room-link').waitFor();
}

/**
 * The ways from the title to places that chance alone seldom finds, by the names that a scan gives them. A run takes
 * each in turn. The first is while the older release's Expedition that it was given is still on its cards.
 */
export const ENTRANCES: Record<string, Entrance> = {
  async 'hand (straight route)'(page) {
    await visit(page, '#expedition', 'expedition');
    await page.getByTestId('continue').tap();
  },
  hand: continuing(tallestHand),
  map: continuing(() => beforeDoor('elite', { from: 7 })),
  shop: continuing(() => atStop('shop', { from: 6 })),
  event: continuing(() => atStop('event', { people: 2 })),
  repair: continuing(() => atStop('repair')),
  'ending (won)': continuing(() => lateRun(15, 'won')),
  'ending (lost)': continuing(() => lateRun(7, 'lost')),
  async 'battle (dash)'(page, run) {
    await continuing(() => lateRun(1, null))(page, run);
    await page.getByTestId('resume').tap();
    await runTicks(page, 40);
    await page.getByTestId('dash').tap();
    await expect(page.getByTestId('dash')).toHaveAttribute('data-ready', 'false');
  },
  expedition: (page) => page.getByTestId('expedition').tap(),
  daily: (page) => page.getByTestId('daily').tap(),
  async weekly(page) {
    await page.getByTestId('daily').tap();
    await page.getByTestId('weekly').tap();
  },
  seed: (page) => visit(page, SEED_LINK, 'seed'),
  'garage (tank)': (page) => page.getByTestId('garage').tap(),
  'garage (collection)': (page) => visit(page, '#garage=collection', 'garage'),
  'garage (history)': (page) => visit(page, '#garage=history', 'garage'),
  async 'past-run'(page) {
    await visit(page, '#garage=history', 'garage');
    await page.getByTestId('past-run').first().tap();
  },
  friends: (page) => page.getByTestId('online').tap(),
  async 'battle (challenge)'(page) {
    await page.evaluate((link) => void (location.hash = link), CHALLENGE);
    await page.getByTestId('challenger').waitFor();
    await play(page);
  },
  async 'battle (teams)'(page) {
    await visit(page, '#arena', 'arena');
    await page.getByTestId('teams').tap();
    await play(page);
  },
  async 'battle (boss)'(page) {
    await visit(page, BOSS_FIGHT, 'preview');
    await play(page);
  },
  async 'battle (two)'(page) {
    await page.setViewportSize(SIZES[0]!);
    await visit(page, '#skirmish', 'skirmish');
    await tapNamed(page, /^2 players$/);
    await play(page);
  },
  async editor(page) {
    await page.getByTestId('more').tap();
    await page.getByTestId('editor').tap();
    for (const name of [/^New level$/, /^Random map$/, /^Edit$/]) await tapNamed(page, name);
  },
  room: createRoom,
  async 'battle (room)'(page, run) {
    await createRoom(page, run);
    await tapNamed(page, /^Expedition$/);
    await page.getByTestId('start-match').tap();
  },
};
