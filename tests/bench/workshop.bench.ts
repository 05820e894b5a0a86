// What opening the Workshop costs as its levels add up.
import type { Page } from '@playwright/test';
import { expectScreen, openField } from '../e2e/support/battle.ts';
import { storedRecords } from '../e2e/support/workshop.ts';
import { startPhone } from './support/phone.ts';
import { atMost, median, report, rounded } from './support/report.ts';

const RUNS = 7;

/** From a tap on the title's Workshop to the frame after its first map is painted, in milliseconds. */
async function timeOpening(page: Page): Promise<number> {
  await page.getByTestId('more').click();
  return page.getByTestId('editor').evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector('.level-tile canvas')) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

async function measure(page: Page, count: number) {
  await page.goto('./?inspect#editor');
  await expectScreen(page, 'workshop');
  const levels = Array.from({ length: count }, (_, id) => ({
    id: `${id}`,
    updatedAt: id,
    text: openField(`name: L${id}`),
  }));
  await storedRecords(page, { levels });
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.goto(`./?inspect&run=${run}`);
    await expectScreen(page, 'title');
    times.push(await timeOpening(page));
  }
  return { levels: count, ms: rounded(median(times)) };
}

const phone = await startPhone();
const [few, many] = [await phone.visit((page) => measure(page, 500)), await phone.visit((page) => measure(page, 5000))];
await phone.stop();

console.table([few, many]);
report([atMost('Opening the Workshop with 5,000 levels, against 500', many.ms / few.ms, 2)]);
