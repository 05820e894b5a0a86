import type { Page } from '@playwright/test';
import type { Level } from '../../../src/game/setup.ts';
import { GROUND } from '../../../src/game/terrain.ts';
import { generateMap } from '../../../src/levels/generator/generate.ts';
import { defencePlan, defenceSetup } from '../../../src/modes/defence.ts';
import { expectScreen } from './battle.ts';
import { savedBattle, storeBattle } from './runs.ts';
import { putRecord } from './storage.ts';

export const IN_A_RUN = { battle: 1, scenery: 0, figures: { dashRecharge: 150 } };

interface Options {
  run?: object;
  level?: Partial<Level>;
  partner?: 'none' | 'person';
  settings?: object;
}

/** Opens a battle, paused, on a bare tall field with no enemies. The player starts near its middle. */
export async function openTall(page: Page, { run, level: changes, partner = 'none', settings }: Options = {}) {
  const map = generateMap({ seed: 1, scenery: 0, shape: 'tall' });
  const starts = [6, 12].map((column) => ({ column, row: 20 }));
  const level = { ...map, cells: map.cells.map(() => GROUND), starts, ...changes };
  const setup = { ...defenceSetup(level, { difficulty: 'normal', partner, seed: 1 }), ...(run && { run }) };
  await page.goto('./?inspect');
  await expectScreen(page, 'title');
  if (settings) await putRecord(page, 'settings', settings);
  await storeBattle(page, savedBattle(defencePlan('level', setup), null));
  await page.goto('./?inspect');
  await page.getByTestId('continue-other').click();
}

export async function resume(page: Page) {
  await page.getByTestId('resume').tap();
  await expectScreen(page, 'battle');
}
