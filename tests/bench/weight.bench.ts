// What stands between a new player and a battle.
import { expectScreen } from '../e2e/support/battle.ts';
import { PRECACHE_BUDGET, precacheBytes, totalOf, weighFirstBattle } from '../e2e/support/weight.ts';
import { startPhone } from './support/phone.ts';
import { atMost, report } from './support/report.ts';

const phone = await startPhone();
const english = await phone.visit(weighFirstBattle, { locale: 'en-US' });
const chinese = await phone.visit(weighFirstBattle, { locale: 'zh-CN' });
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

console.table({
  ...english,
  ...chinese,
  'A first battle in English': totalOf(english),
  'A first battle in Chinese': totalOf(chinese),
});
report([
  atMost('Bytes in the precache', precacheBytes(), PRECACHE_BUDGET),
  atMost('Taps from the title to a battle', taps, 1),
]);
