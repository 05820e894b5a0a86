// What the game costs while nothing moves.
import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { expectScreen, pressPlay, runTicks, until } from '../e2e/support/battle.ts';
import { watchWakeUps } from '../e2e/support/wake-ups.ts';
import { watchCpu } from './support/cpu.ts';
import { startPhone } from './support/phone.ts';
import { atMost, report, rounded } from './support/report.ts';

const SECONDS = 5;

async function measureRests(page: Page) {
  const wakeUps = await watchWakeUps(page);
  const cpuDuring = await watchCpu(page);
  async function rest(screen: string) {
    await expectScreen(page, screen);
    await until(wakeUps).toBe(0);
    const { script, all } = await cpuDuring(() => page.waitForTimeout(SECONDS * 1000));
    return { screen, 'script ms/s': rounded(script), 'main thread ms/s': rounded(all), wakeUps: await wakeUps() };
  }

  await page.goto('./?inspect');
  await pressPlay(page);
  // By then every sound has been rendered.
  await runTicks(page, SECONDS * TICKS_PER_SECOND);
  await page.getByTestId('pause').tap();
  const paused = await rest('paused');
  await page.getByRole('button', { name: 'Settings' }).tap();
  return [paused, await rest('settings')];
}

const phone = await startPhone();
const rests = await phone.visit(measureRests);
await phone.stop();

console.table(rests);
report(rests.map(({ screen, wakeUps }) => atMost(`Frames, timers and animations waiting: ${screen}`, wakeUps, 0)));
