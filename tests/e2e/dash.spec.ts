import { battleOf, playerOf, playersOf, playLevel, PRACTICE, runTicks, until } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { IN_A_RUN, openTall, resume } from './support/tall-field.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

/** Returns what tells how many dashes each player has made straight ahead. */
async function playRun(page, options = {}) {
  await openTall(page, { run: IN_A_RUN, ...options });
  await resume(page);
  await runTicks(page, 40);
  const starts = await playersOf(page);
  return async () => (await playersOf(page)).map(({ y }, seat) => (starts[seat]!.y - y) / 24);
}

test('a thumb slides from Fire onto the dash and back, and the button shows its recharge', async ({ page }) => {
  const dashes = await playRun(page);
  const touch = await fingers(page);
  const [fire, dash] = [page.getByTestId('fire'), page.getByTestId('dash')];
  await touch.down(0, fire);
  await until(async () => (await battleOf(page)).shotsFired).toBeGreaterThan(0);
  expect(await dashes()).toEqual([0]);

  await touch.move(0, dash);
  await expect(dash).toHaveAttribute('data-ready', 'false');
  await until(dashes).toEqual([1]);
  await expect(fire).toHaveClass(/held/);
  await touch.move(0, fire);
  await expect(dash).toHaveAttribute('data-ready', 'true');
  await touch.move(0, dash);
  await until(dashes).toEqual([2]);
});

test('with Auto-fire, the whole side dashes, left-handed too', async ({ page }) => {
  const dashes = await playRun(page, { settings: { autoFire: true, leftHanded: true } });
  await (await fingers(page)).tap({ x: 8, y: 836 });
  await until(dashes).toEqual([1]);
});

test('two on one screen each have their own, by thumb and by key', async ({ page }) => {
  await page.setViewportSize(PHONE_SIDEWAYS.viewport);
  const dashes = await playRun(page, { partner: 'person' });
  await (await fingers(page)).tap(page.getByTestId('dash-2'));
  await until(dashes).toEqual([0, 1]);
  await page.keyboard.press('ShiftLeft');
  await until(dashes).toEqual([1, 1]);
});

test('a pad’s B dashes', async ({ page }) => {
  const dashes = await playRun(page);
  await page.evaluate(() => {
    const pad = { index: 0, mapping: 'standard', axes: [0, 0], buttons: [{ pressed: false }, { pressed: true }] };
    navigator.getGamepads = () => [pad as any];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await until(dashes).toEqual([1]);
});

test('it is taught as an enemy comes near, until the player has dashed', async ({ page }) => {
  const level = { enemies: [{ kind: 'basic', count: 1 }], gates: [{ column: 14, row: 16 }], overrides: { lives: 9 } };
  await playRun(page, { level, run: { ...IN_A_RUN, figures: { ...IN_A_RUN.figures, baseHits: 9 } } });
  await expect(page.getByTestId('dash-lesson')).toContainText('» button');
  await (await fingers(page)).tap(page.getByTestId('dash'));
  await expect(page.getByTestId('dash-lesson')).toBeHidden({ timeout: 3000 });
});

test('its button can be moved, but not onto Fire, and only a run shows it', async ({ page }) => {
  await page.goto('./?inspect#settings');
  await page.getByRole('button', { name: 'Size and position' }).tap();
  await page.getByRole('switch', { name: 'With the dash' }).tap();
  const touch = await fingers(page);
  const [start, fire] = await Promise.all(['.dash', '.fire'].map((button) => centreOf(page.locator(button))));
  await touch.down(0, start!);
  await touch.move(0, { x: start!.x, y: start!.y + 70 });
  await touch.move(0, fire!);
  await touch.up(0);
  await until(async () => Math.round((await centreOf(page.locator('.dash'))).y - start!.y)).toBe(70);
  await page.getByTestId('back').tap();

  await playLevel(page, PRACTICE);
  await page.keyboard.press('ShiftLeft');
  const { y } = await playerOf(page);
  await runTicks(page, 10);
  expect([await page.getByTestId('dash').count(), (await playerOf(page)).y]).toEqual([0, y]);

  await playRun(page);
  expect((await centreOf(page.getByTestId('dash'))).y - start!.y).toBeCloseTo(70, 0);
});
