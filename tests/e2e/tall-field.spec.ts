import { playerOf, until } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { layoutFaults, onEveryDisplay } from './support/layout.ts';
import { IN_A_RUN, openTall, resume } from './support/tall-field.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', reducedMotion: 'reduce', hasSound: false });

const fieldBox = (page) => page.getByTestId('field').boundingBox();
const expectFacing = (page, facing) => until(async () => (await playerOf(page))?.facing).toBe(facing);

async function pushStickLeft(page, facingOnField: string) {
  const touch = await fingers(page);
  const { x, y } = await centreOf(page.getByTestId('stick'));
  await touch.down(0, { x, y });
  await touch.move(0, { x: x - 40, y });
  await expectFacing(page, facingOnField);
  await touch.up(0);
}

async function expectFillsPhone(page, size: object) {
  await until(() => fieldBox(page)).toMatchObject(size);
  const field = await fieldBox(page);
  expect((field.width * field.height) / (390 * 844)).toBeGreaterThan(0.6);
  for (const id of ['stick', 'fire', 'dash']) {
    const { x, y, width } = await page.getByTestId(id).boundingBox();
    expect(y >= field.y + field.height || x + width <= field.x || x >= field.x + field.width, id).toBe(true);
  }
}

test('a run’s tall field fills the phone both ways up, and the controls follow it as the phone turns', async ({
  page,
}) => {
  await openTall(page, { run: IN_A_RUN });
  await resume(page);
  await expectFillsPhone(page, { width: 20 * 18, height: 32 * 18 });
  await pushStickLeft(page, 'left');

  await page.getByTestId('pause').tap();
  await page.setViewportSize(PHONE_SIDEWAYS.viewport);
  await resume(page);
  await expectFillsPhone(page, { width: 32 * 18, height: 20 * 18 });
  await pushStickLeft(page, 'down');
  await page.keyboard.down('ArrowRight');
  await expectFacing(page, 'up');
});

test('a player’s own tall level is never turned', async ({ page }) => {
  await page.setViewportSize(PHONE_SIDEWAYS.viewport);
  await openTall(page);
  await resume(page);
  const { width, height } = await fieldBox(page);
  expect(width).toBeLessThan(height);
  await pushStickLeft(page, 'left');
});

/** A phone's sides, and a tank's width on a standard field in 2.1.0, upright and sideways. */
const PHONES = [
  [320, 568, 24, 22],
  [375, 553, 20, 18],
  [360, 640, 26, 26],
  [360, 800, 26, 26],
  [390, 664, 28, 26],
  [412, 915, 30, 30],
  [430, 932, 32, 32],
  [673, 841, 40, 40],
] as const;

test('on no phone is a tank smaller than it was on a standard field', async ({ page }) => {
  await openTall(page, { run: IN_A_RUN });
  for (const [narrow, long, upright, sideways] of PHONES) {
    for (const [width, height, least] of [
      [narrow, long, upright],
      [long, narrow, sideways],
    ] as const) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      // Only the field's long side is ever cut off, and its short one is ten tanks wide.
      const field = await fieldBox(page);
      expect.soft(Math.min(field.width, field.height) / 10, `${width}×${height}`).toBeGreaterThanOrEqual(least);
    }
  }
});

/** The controls that lie over the field, and whatever lies over a button. */
const coverings = (page) =>
  page.evaluate(() => {
    const boxes = (parts: string) =>
      [...document.querySelectorAll(parts)].map((part) => ({
        name: part.className,
        box: part.getBoundingClientRect(),
      }));
    const pairs = (over: string, under: string) =>
      boxes(over).flatMap((a) =>
        boxes(under)
          .filter(({ box }) => Math.min(a.box.right, box.right) - Math.max(a.box.left, box.left) > 1)
          .filter(({ box }) => Math.min(a.box.bottom, box.bottom) - Math.max(a.box.top, box.top) > 1)
          .map((b) => `${a.name} covers ${b.name}`),
      );
    const hud = '.hud-main > *, .hud-side, .coach';
    return [...pairs(`.ring, .fire, .dash, ${hud}`, '.field'), ...pairs(hud, '.fire, .dash')];
  });

for (const partner of ['none', 'person'] as const) {
  test(`on every display, thumbs and the HUD keep off the field and its base (partner: ${partner})`, async ({
    page,
  }) => {
    await openTall(page, { run: IN_A_RUN, partner });
    await resume(page);
    const faults = await onEveryDisplay(page, async (display) => {
      // Turning the phone pauses, and the layout behind the menu is what is to be checked.
      await page.evaluate(() => {
        document.querySelector('.battle-layout')!.removeAttribute('inert');
        document.querySelector('dialog')?.setAttribute('inert', '');
      });
      return [...(await layoutFaults(page, display)), ...(await coverings(page))];
    });
    expect(faults).toEqual([]);
  });
}
