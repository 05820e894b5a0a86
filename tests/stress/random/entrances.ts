import type { Page } from '@playwright/test';
import { expectScreen } from '../../e2e/support/battle.ts';
import { CHALLENGE } from './sample-inputs.ts';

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

/**
 * The ways from the title to places that chance alone seldom finds, by the names that a scan gives them. A run takes
 * each in turn. The cards come first, while the Expedition that it was given is still on them.
 */
export const ENTRANCES: Record<string, (page: Page) => Promise<unknown>> = {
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
};
