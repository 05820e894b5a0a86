import { generateMap } from '../../src/levels/generator/generate.ts';
import { defencePlan, defenceSetup } from '../../src/modes/defence.ts';
import { expectScreen, playerOf, until } from './support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { savedBattle, storeBattle } from './support/runs.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block' });

/** A tall field with no enemies on it. */
async function openTall(page, run?: object) {
  const level = generateMap({ seed: 1, scenery: 0, shape: 'tall' });
  const setup = { ...defenceSetup(level, { difficulty: 'normal', partner: 'none', seed: 1 }), ...(run && { run }) };
  await page.goto('./?inspect');
  await expectScreen(page, 'title');
  await storeBattle(page, savedBattle(defencePlan('level', setup), null));
  await page.goto('./?inspect');
  await page.getByTestId('continue-other').tap();
}

async function resume(page) {
  await page.getByTestId('resume').tap();
  await expectScreen(page, 'battle');
}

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
  for (const id of ['stick', 'fire']) {
    const { x, y, width } = await page.getByTestId(id).boundingBox();
    expect(y >= field.y + field.height || x + width <= field.x || x >= field.x + field.width, id).toBe(true);
  }
}

test('a run’s tall field fills the phone both ways up, and the controls follow it as the phone turns', async ({
  page,
}) => {
  await openTall(page, { battle: 1, scenery: 0, figures: {} });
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
