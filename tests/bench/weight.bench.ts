// What is stored for offline play, and how many taps stand between a new player and a battle.
import { expectScreen } from '../e2e/support/battle.ts';
import { PRECACHE_BUDGET, precacheBytes } from '../e2e/support/weight.ts';
import { startPhone } from './support/phone.ts';
import { atMost, report } from './support/report.ts';

const phone = await startPhone();
const taps = await phone.visit(async (page) => {
  await page.goto('./?inspect');
  const touches = await page.evaluateHandle(() => {
    const heard: string[] = [];
    addEventListener('pointerdown', ({ type }) => heard.push(type), true);
    return heard;
  });
  await page.getByTestId('play').tap();
  await expectScreen(page, 'battle');
  return (await touches.jsonValue()).length;
});
await phone.stop();

report([
  atMost('Bytes stored for offline play', precacheBytes(), PRECACHE_BUDGET),
  atMost('Taps from the title to a battle', taps, 1),
]);
