import { expectScreen, pressPlay } from './support/battle.ts';
import { DESKTOP, PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { BATTLES } from './support/screens.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

test('a slider changes on a tap or a sideways drag, and a scroll that starts on it only scrolls', async ({ page }) => {
  await page.goto('./?inspect#settings');
  const speed = page.getByLabel('Game speed');
  const touch = await fingers(page);
  const middle = await centreOf(speed);

  await touch.tap(page.getByText('Game speed'));
  await expect(speed).toBeFocused();
  await expect(speed).toHaveValue('1');
  await touch.tap(middle);
  await expect(speed).toHaveValue('0.75');
  await touch.swipe(middle, -150, 15);
  await expect(speed).toHaveValue('0.5');
  await page.keyboard.press('ArrowRight');
  await expect(speed).toHaveValue('0.55');

  // The page is at its top, so the first has nowhere to scroll to.
  await touch.swipe(middle, 30, 120);
  await touch.swipe(middle, 50, -120);
  await expect.poll(async () => (await centreOf(speed)).y).toBeLessThan(middle.y - 50);
  await expect(speed).toHaveValue('0.55');
});

test('a tap counts straight after a flick along a slider', async ({ page }) => {
  await page.goto('./?inspect#settings');
  const autoFire = page.getByRole('switch', { name: 'Auto-fire' });
  const [{ x, y }, next] = await Promise.all([page.getByLabel('Game speed'), autoFire].map(centreOf));
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  // The time stamps give the flick its speed, however slow the machine.
  const touches = [
    ['touchStart', { x: x + 60, y }],
    ...[30, 0, -30, -60].map((dx) => ['touchMove', { x: x + dx, y }]),
    ['touchEnd'],
    ['touchStart', next],
    ['touchEnd'],
  ] as [any, { x: number; y: number }?][];
  for (const [index, [type, point]] of touches.entries()) {
    const timestamp = start + index * 0.012;
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [], timestamp });
  }
  await expect(autoFire).toBeChecked();
});

test.describe('with a mouse', () => {
  test.use(DESKTOP);

  test('a slider follows a drag in any direction until the button is let go', async ({ page }) => {
    await page.goto('./?inspect#settings');
    const speed = page.getByLabel('Game speed');
    const { x, y } = await centreOf(speed);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await expect(speed).toHaveValue('0.75');
    await page.mouse.move(0, y + 300);
    await page.mouse.up();
    await page.mouse.move(x, y);
    await expect(speed).toHaveValue('0.5');
  });
});

const boxesOf = (page) => Promise.all(['.ring', '.fire'].map((part) => page.locator(part).boundingBox()));

async function openPreview(page) {
  await page.goto('./?inspect#settings');
  await page.getByTestId('arrange').tap();
  await page.locator('.ring').waitFor();
}

/** Makes both controls smaller, and drags them up and to the left. */
async function rearrange(page) {
  const before = await boxesOf(page);
  await page.getByLabel('Size').fill('0.8');
  const touch = await fingers(page);
  for (const part of ['.ring', '.fire']) await touch.swipe(page.locator(part), -20, -45);
  await expect.poll(async () => (await boxesOf(page))[1].y).toBeLessThan(before[1].y - 20);
  return boxesOf(page);
}

for (const [way, { viewport }] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test(`${way}, the controls are exactly as previewed in every mode, and left-handed mirrors them`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await openPreview(page);
    const previewed = await rearrange(page);
    for (const name of ['an Arena of eight', 'a stage with a wingman', 'a boss on a wide field']) {
      await BATTLES[name](page);
      expect(await boxesOf(page), name).toEqual(previewed);
    }

    await page.goto('./?inspect#settings');
    await page.getByRole('switch', { name: 'Left-handed' }).tap();
    await page.getByTestId('arrange').tap();
    for (const [control, box] of (await boxesOf(page)).entries()) {
      expect(viewport.width - box.x - box.width).toBeCloseTo(previewed[control].x, 0);
      expect(box.y).toBe(previewed[control].y);
    }
  });
}

test('left-handed mirrors a dash that has been moved, and its Fire', async ({ page }) => {
  const pair = () => Promise.all(['.dash', '.fire'].map((part) => centreOf(page.locator(part))));
  const withDash = page.getByRole('switch', { name: 'With the dash' });
  await openPreview(page);
  await withDash.tap();
  const [usual] = await pair();
  await (await fingers(page)).swipe(usual, 0, 70);
  await expect.poll(async () => (await pair())[0].y).toBeGreaterThan(usual.y + 20);
  const arranged = await pair();

  await page.getByTestId('back').tap();
  await page.getByRole('switch', { name: 'Left-handed' }).tap();
  await page.getByTestId('arrange').tap();
  await withDash.tap();
  for (const [control, { x, y }] of (await pair()).entries()) {
    expect(PHONE.viewport.width - x).toBeCloseTo(arranged[control].x, 0);
    expect(y).toBeCloseTo(arranged[control].y, 0);
  }
});

test('Size stops where the stick stops growing', async ({ page }) => {
  await openPreview(page);
  const size = page.getByLabel('Size');
  for (const viewport of [PHONE_SIDEWAYS.viewport, { width: 320, height: 568 }]) {
    await page.setViewportSize(viewport);
    await page.getByText(viewport.width > viewport.height ? 'Sideways' : 'Upright').waitFor();
    await size.press('End');
    const [largest] = await boxesOf(page);
    await size.press('ArrowLeft');
    await expect.poll(async () => (await boxesOf(page))[0].width).toBeLessThan(largest.width);
  }
});

test('Reset leaves the other orientation as it was', async ({ page }) => {
  await openPreview(page);
  const upright = await rearrange(page);
  await page.setViewportSize(PHONE_SIDEWAYS.viewport);
  await page.getByText('Sideways').waitFor();
  const untouched = await boxesOf(page);
  await rearrange(page);
  await page.getByRole('button', { name: 'Reset' }).tap();
  await expect.poll(() => boxesOf(page)).toEqual(untouched);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => boxesOf(page)).toEqual(upright);
});

for (const leftHanded of [false, true]) {
  test(`sideways, the hint about the stick is on its side${leftHanded ? ', left-handed' : ''}`, async ({ page }) => {
    await page.setViewportSize(PHONE_SIDEWAYS.viewport);
    await page.goto('./?inspect#settings');
    if (leftHanded) await page.getByRole('switch', { name: 'Left-handed' }).tap();
    await page.getByTestId('back').tap();
    await expectScreen(page, 'title');
    await pressPlay(page);
    for (const part of [page.getByTestId('stick'), page.locator('[data-hint=drive]')])
      expect((await centreOf(part)).x > PHONE_SIDEWAYS.viewport.width / 2).toBe(leftHanded);
  });
}
