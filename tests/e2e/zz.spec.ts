import { atStop, beforeDoor, lateRun, storeBattle, tallestHand } from './support/runs.ts';
import { PHONE } from './support/devices.ts';
import { test } from './support/test.ts';
test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce', locale: process.env.LOC ?? 'en-US' });
const sizes = JSON.parse(process.env.SIZES ?? '[[390,844],[844,390]]');
test('shots', async ({ page }) => {
  test.setTimeout(200000);
  let n = 0;
  const shot = async () => {
    for (const [i, [width, height]] of sizes.entries()) {
      await page.setViewportSize({ width, height });
      await page.waitForTimeout(120);
      await page.screenshot({ path: `/tmp/stops-scratch/s${i}-${String(n).padStart(2, '0')}.png` });
    }
    n++;
  };
  const open = async (b) => {
    await storeBattle(page, b);
    await page.goto('./?inspect#expedition');
    await page.getByTestId('continue').dispatchEvent('click');
    await page.getByRole('dialog').waitFor();
  };
  await page.goto('./?inspect#help');
  await open(lateRun(1, 'won'));
  await shot();
  await page.getByTestId('upgrade').first().dispatchEvent('click');
  await shot();
  await open(beforeDoor('elite', { from: 7 }));
  await shot();
  await open(atStop('shop', { from: 6 }));
  await shot();
  await open(atStop('event'));
  await shot();
  await open(atStop('repair'));
  await shot();
  await open(tallestHand());
  await shot();
  await page.getByTestId('upgrade').first().dispatchEvent('click');
  await shot();
  await page.getByTestId('cancel').dispatchEvent('click');
  await page.getByTestId('build').dispatchEvent('click');
  await shot();
  await open(lateRun(15, 'won'));
  await shot();
  const d = page.waitForEvent('download');
  await page.getByTestId('share-picture').dispatchEvent('click');
  await (await d).saveAs('/tmp/stops-scratch/pic.jpg');
  await open(lateRun(7, 'lost', 2));
  await shot();
  await open(beforeDoor('curse', { rank: 5 }));
  await shot();
});
