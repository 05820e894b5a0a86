import type { Page } from '@playwright/test';
import { battleOf, expectScreen, runTicks, until } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { fingers } from './support/fingers.ts';
import { expectSoundScreen } from './support/layout.ts';
import { createRoom, startQuickRuns } from './support/rooms.ts';
import { readRecord } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const cardsOn = (page: Page) =>
  page.getByTestId('upgrade').evaluateAll((cards) => cards.map((card) => card.dataset.upgrade));

test('two phones win an Expedition’s battle, and each picks their own upgrade and votes for the next door', async ({
  browser,
}) => {
  test.slow();
  const rooms = await startQuickRuns();
  const [ada, bo] = await Promise.all(
    [PHONE, PHONE_SIDEWAYS].map((phone) =>
      browser.newPage({ ...phone, deviceScaleFactor: 1, reducedMotion: 'reduce' }),
    ),
  );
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
    await expect(bo.getByTestId('reroll')).toHaveText('Reroll12');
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
      await expect.poll(async () => (await readRecord(page, 'history'))[0].summary.battles).toBe(0);
      expect((await readRecord(page, 'garage')).found).toContain('tanks player');
    }
    expect(rooms.errors()).toBe('');
  } finally {
    await Promise.all([ada.close(), bo.close(), rooms.stop()]);
  }
});
