// What the game costs while nothing moves.
import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { expectScreen, pressPlay, runTicks } from '../e2e/support/battle.ts';
import { atStop, beforeDoor, lateRun, storeBattle } from '../e2e/support/runs.ts';
import { putRecord } from '../e2e/support/storage.ts';
import { watchWakeUps } from '../e2e/support/wake-ups.ts';
import { watchCpu } from './support/cpu.ts';
import { startPhone } from './support/phone.ts';
import { atMost, report, rounded } from './support/report.ts';

const SECONDS = 2;
/** How long a screen's entrance, and the sounds that are rendered for it, may take. */
const SETTLING_SECONDS = 15;

async function measureRests(page: Page) {
  const wakeUps = await watchWakeUps(page);
  const cpuDuring = await watchCpu(page);
  async function rest(screen: string) {
    const givesUpAt = performance.now() + SETTLING_SECONDS * 1000;
    do await page.waitForTimeout(500);
    while ((await wakeUps()) > 0 && performance.now() < givesUpAt);
    const { script, all } = await cpuDuring(() => page.waitForTimeout(SECONDS * 1000));
    return { screen, 'script ms/s': rounded(script), 'main thread ms/s': rounded(all), wakeUps: await wakeUps() };
  }

  await page.goto('./?inspect');
  await pressPlay(page);
  await runTicks(page, TICKS_PER_SECOND);
  await page.getByTestId('pause').tap();
  await expectScreen(page, 'paused');
  const rests = [await rest('paused')];
  await page.getByRole('button', { name: 'Settings' }).tap();
  await expectScreen(page, 'settings');
  rests.push(await rest('settings'));

  // A run's screens play their tune three times before they rest, which would take minutes.
  await putRecord(page, 'settings', { musicVolume: 0 });
  for (const [screen, battle, shown] of [
    ['cards', lateRun(3, 'won'), '[data-testid=upgrade]'],
    ['map', beforeDoor('shop'), '[data-testid=door]'],
    ['shop', atStop('shop'), '[data-ware]'],
    ['ending', lateRun(15, 'won'), '[data-testid=same-seed]'],
  ] as const) {
    await storeBattle(page, battle);
    await page.goto('./?inspect#expedition');
    await page.getByTestId('continue').tap();
    await page.locator(shown).first().waitFor();
    rests.push(await rest(screen));
  }
  return rests;
}

const phone = await startPhone();
const rests = await phone.visit(measureRests);
await phone.stop();

console.table(rests);
report(rests.map(({ screen, wakeUps }) => atMost(`Frames, timers and animations waiting: ${screen}`, wakeUps, 0)));
