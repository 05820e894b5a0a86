import { playerOf, until } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { IN_A_RUN, openTall, resume } from './support/tall-field.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block' });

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
