import type { Page } from '@playwright/test';
import { PRICES } from '../../src/modes/expedition/prices.ts';
import { startProxy } from '../online/support/proxy.ts';
import { battleOf, DUEL, expectScreen, openField, playersOf, runTicks, SIEGE, until } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { expectSoundScreen } from './support/layout.ts';
import { createRoom, startQuickRuns } from './support/rooms.ts';
import { readRecord } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const cardsOn = (page: Page) =>
  page.getByTestId('upgrade').evaluateAll((cards) => cards.map((card) => card.dataset.upgrade));

test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce', serviceWorkers: 'block', hasSound: false });

test('two phones win an Expedition’s battle, and each picks their own upgrade and votes for the next door', async ({
  page: ada,
  launchProfile,
}) => {
  test.slow();
  const rooms = await startQuickRuns(DUEL, SIEGE);
  const bo = await (await launchProfile({ viewport: PHONE_SIDEWAYS.viewport })).newPage();
  try {
    const link = await createRoom(ada, rooms.url);
    await ada.getByRole('button', { name: 'Expedition' }).tap();

    let sockets = 0;
    bo.on('websocket', () => sockets++);
    await bo.goto(link);
    await expect(ada.getByTestId('players').locator('li')).toHaveCount(2);
    await expect(bo.getByText('Rank 1')).toBeVisible();
    expect(sockets).toBe(1);

    await ada.getByTestId('start-match').tap();
    await expectScreen(ada, 'battle');
    // A press on the spot of the last would be taken for a double tap.
    await runTicks(ada, 30);
    const thumb = await fingers(ada);
    await thumb.down(0, ada.getByTestId('fire'));
    for (const page of [ada, bo]) await expect(page.getByTestId('upgrade')).toHaveCount(3);
    await thumb.up(0);
    for (const page of [ada, bo]) await expectSoundScreen(page, 'cards in a room');

    const [adas, dealt] = [await cardsOn(ada), await cardsOn(bo)];
    await bo.getByTestId('reroll').tap();
    await expect(bo.getByTestId('reroll')).toHaveText(`Reroll${2 * PRICES.reroll}`);
    const bos = await cardsOn(bo);
    expect(bos.filter((card) => dealt.includes(card))).toEqual([]);
    await bo.reload();
    await until(() => cardsOn(bo)).toEqual(bos);
    expect(await cardsOn(ada)).toEqual(adas);

    const taken: string[] = [];
    async function take(page: Page) {
      taken.push(await page.getByTestId('upgrade').last().locator('strong').innerText());
      await page.getByTestId('upgrade').last().tap();
    }
    await take(ada);
    await ada.getByTestId('door').first().tap();
    await expect(ada.getByText('Player 2 is choosing')).toBeVisible();
    await expect(bo.getByRole('timer')).toHaveText(/^[123]\d s$/);
    await take(bo);
    await expect(bo.getByTestId('door').first()).toContainText('Player 1');
    await bo.getByTestId('door').first().tap();
    for (const page of [ada, bo]) await until(async () => (await battleOf(page)).level).not.toContain('Duel');

    await ada.getByTestId('pause').tap();
    await ada.getByTestId('end-battle').tap();
    await ada.getByTestId('confirm').tap();
    for (const [seat, page] of [ada, bo].entries()) {
      await expect(page.locator('.lobby .build-list')).toContainText(taken[seat]);
    }
    await expectSoundScreen(ada, 'a lobby in mid-run');

    await ada.getByTestId('start-over').tap();
    await ada.getByTestId('confirm').tap();
    await expect(ada.getByTestId('start-over')).toHaveCount(0);
    await ada.getByTestId('start-match').tap();
    for (const page of [ada, bo]) {
      const result = page.getByRole('dialog', { name: 'Run over' });
      await expect(result.locator('.run-stats p')).toContainText(['Score 0', 'Battles won 0/15']);
      await expect(result.locator('.ending-seats button')).toHaveText(['Player 1', 'Player 2']);
      await expect(result.locator('.build-list li')).toHaveCount(1);
      await expectSoundScreen(page, 'a lost run in a room');
      const battlesWon = async () => (await readRecord(page, 'history'))?.map(({ summary }) => summary.battles);
      await until(battlesWon).toEqual([0, 1]);
      await expect(page.getByTestId('share-clip')).toBeVisible();
      expect((await readRecord(page, 'garage')).found).toContain('tanks player');
    }
    expect(rooms.errors()).toBe('');
  } finally {
    await rooms.stop();
  }
});

/** Two dashes up from the first start, a shot to the left reaches the only enemy. */
const AMBUSH = openField('name: Ambush\nenemies: 1 basic', {
  '2,0': '@@@@',
  '3,0': 'E.~~',
  '4,0': '..~~',
  '5,0': '@@@@',
  '9,12': '1',
  '16,18': '2',
});

test('on a slow line each dash is made once and ends in one place for both, and the run goes on', async ({
  page: ada,
  launchProfile,
}) => {
  const rooms = await startQuickRuns(AMBUSH);
  const line = await startProxy(rooms.url, { roundTrip: 200, jitter: 20 });
  const bo = await (await launchProfile()).newPage();
  const both = [ada, bo];
  try {
    await bo.goto(await createRoom(ada, line.url));
    await ada.getByRole('button', { name: 'Expedition' }).tap();
    await expect(bo.getByText('Rank 1')).toBeVisible();
    await ada.getByTestId('start-match').tap();
    for (const page of both) await expectScreen(page, 'battle');
    await runTicks(ada, 60);
    await expect(bo.getByTestId('signal')).toHaveAccessibleName(/Delay: (1[6-9]\d|[2-9]\d\d|[\d,]{4,}) ms/);

    const starts = await playersOf(ada);
    const dashesOn = async (page: Page) => (await playersOf(page)).map(({ y }, seat) => (starts[seat]!.y - y) / 24);
    async function expectDashes(counts: number[]) {
      // A dash that only its own page believed in would be undone by the time both have recharged.
      for (const page of both) await until(() => dashesOn(page)).toEqual(counts);
      for (const page of both) await expect(page.getByTestId('dash')).toHaveAttribute('data-ready', 'true');
      expect(await Promise.all(both.map(dashesOn))).toEqual([counts, counts]);
    }
    const [adas, bos] = await Promise.all(both.map(fingers));
    await adas.down(0, ada.getByTestId('fire'));
    await adas.move(0, ada.getByTestId('dash'));
    await bos.tap(bo.getByTestId('dash'));
    await expectDashes([1, 1]);
    await adas.up(0);

    line.stall(1000);
    await adas.tap(ada.getByTestId('dash'));
    await expectDashes([2, 1]);

    const stick = await centreOf(ada.getByTestId('stick'));
    await adas.down(0, stick);
    await adas.move(0, { ...stick, x: stick.x - 40 });
    await adas.down(1, ada.getByTestId('fire'));
    await expect(ada.getByTestId('upgrade').first()).toBeVisible();
    await adas.cancel();
    for (const page of both) await page.getByTestId('upgrade').first().tap();
    for (const page of both) await page.getByTestId('door').first().tap();
    for (const page of both) await expect(page.getByRole('heading', { level: 1 })).toContainText('Battle 2');
    expect((await battleOf(ada)).level).toBe((await battleOf(bo)).level);
    expect(rooms.errors()).toBe('');
  } finally {
    line.stop();
    await rooms.stop();
  }
});
