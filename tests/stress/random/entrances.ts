import type { Page } from '@playwright/test';
import { expectScreen } from '../../e2e/support/battle.ts';
import { button } from '../../e2e/support/workshop.ts';
import { BOSS_FIGHT, CHALLENGE, SIZES } from './sample-inputs.ts';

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

async function createRoom(page: Page, run: { offline: boolean }) {
  await page.context().setOffline((run.offline = false));
  await page.getByTestId('online').tap();
  await page.getByTestId('create-room').tap();
  await page.getByTestId('room-link').waitFor();
}

/**
 * The ways from the title to places that chance alone seldom finds, by the names that a scan gives them. A run takes
 * each in turn. The cards come first, while the Expedition that it was given is still on them.
 */
export const ENTRANCES: Record<string, (page: Page, run: { offline: boolean }) => Promise<unknown>> = {
  async cards(page) {
    await visit(page, '#expedition', 'expedition');
    await page.getByTestId('continue').tap();
  },
  expedition: (page) => page.getByTestId('expedition').tap(),
  daily: (page) => page.getByTestId('daily').tap(),
  garage: (page) => page.getByTestId('garage').tap(),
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
    await button(page, /^(2 players|双人)$/).tap();
    await play(page);
  },
  async editor(page) {
    await page.getByTestId('more').tap();
    await page.getByTestId('editor').tap();
    for (const name of [/New level|新建关卡/, /Random map|随机地图/, /^(Edit|编辑)$/]) await button(page, name).tap();
  },
  room: createRoom,
  async 'battle (room)'(page, run) {
    await createRoom(page, run);
    await button(page, /^(Expedition|远征)$/).tap();
    await page.getByTestId('start-match').tap();
  },
};
