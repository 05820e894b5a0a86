import { battleOf, expectScreen, until } from './support/battle.ts';
import { DESKTOP, PHONE } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { expect, test } from './support/test.ts';
import { button, openBlankLevel, rowsDrawn, sharedLink, textIn } from './support/workshop.ts';

test.use({
  ...PHONE,
  deviceScaleFactor: 1,
  contextOptions: { reducedMotion: 'reduce' },
  serviceWorkers: 'block',
  hasSound: false,
});

test('a pinch zooms and pans without painting, and a finger then paints the cell under it', async ({ page }) => {
  const at = await openBlankLevel(page);
  const touch = await fingers(page);
  const whole = (await page.getByTestId('map').boundingBox())!;
  await touch.down(0, at(10, 12));
  await touch.move(0, at(9, 12));
  await touch.down(1, at(15, 12));
  await touch.move(0, at(6, 12));
  await touch.move(1, at(18, 12));
  await touch.up(1);
  await touch.move(0, at(8, 14));
  await touch.up(0);
  await until(async () => (await page.getByTestId('map').boundingBox())!.width / whole.width).toBeCloseTo(2, 1);
  await expect(button(page, 'Undo')).toBeDisabled();

  await button(page, 'Small brush').tap();
  const { x, y, width } = (await page.getByTestId('map').boundingBox())!;
  await touch.tap({ x: x + (11.5 * width) / 26, y: y + (10.5 * width) / 26 });
  expect((await rowsDrawn(page)).slice(2, 23).join('').replaceAll('.', '')).toBe('#');
  expect((await rowsDrawn(page))[10].indexOf('#')).toBe(11);
});

test('a tap right after a quick stroke is not lost', async ({ page }) => {
  const at = await openBlankLevel(page);
  const touch = await fingers(page);
  for (const terrain of ['Steel', 'Water', 'Forest', 'Ice']) {
    const target = await centreOf(button(page, terrain));
    await touch.down(0, at(5, 20));
    for (const row of [15, 10, 5]) await touch.move(0, at(5, row));
    await touch.up(0);
    await touch.tap(target);
    await expect(button(page, terrain)).toHaveAttribute('aria-pressed', 'true', { timeout: 5000 });
  }
});

test('a walled-in gate is marked, the bot fails on it, and Try returns to the same work', async ({ page }) => {
  const at = await openBlankLevel(page);
  const touch = await fingers(page);
  await expect(page.getByTestId('problem')).toHaveCount(0);
  await button(page, 'Tree').tap();
  await touch.down(0, at(0, 2));
  await touch.move(0, at(25, 2));
  await touch.up(0);
  await expect(page.getByRole('status')).toContainText('walled in');
  await expect(page.getByTestId('problem')).toHaveCount(5);

  await button(page, 'Bot test').tap();
  await expect(page.getByTestId('verdict')).toContainText('won 0 of 12', { timeout: 60_000 });
  await button(page, 'Back').tap();
  await page.getByTestId('try').tap();
  await page.getByTestId('pause').tap();
  await button(page, 'Quit').tap();
  await button(page, 'Undo').tap();
  await expect(page.getByTestId('problem')).toHaveCount(0);
});

test('the setup reaches the level, and an Arena level is tried against bots', async ({ page }) => {
  await openBlankLevel(page);
  await button(page, 'Setup').tap();
  await page.getByLabel('Name').fill('Wide');
  await button(page, '+ Armour').tap();
  await page.getByLabel('How many').last().fill('999');
  await page.getByLabel('Enemy speed').fill('150');
  for (const width of ['16', '40']) await page.getByLabel('Width').fill(width);
  await button(page, 'Arena').tap();
  await button(page, 'Back').tap();
  expect(textIn(await sharedLink(page))).toMatch(
    /^name: Wide\nrules: arena\nenemies: 20 basic, 180 armour\nenemy-speed: 150\n\n.{40}\n/,
  );
  await page.getByTestId('try').tap();
  await expectScreen(page, 'battle');
  expect((await battleOf(page)).tanks.map(({ side }) => side)).toEqual(Array(4).fill('player'));
});

test('a goal, a boss, barrels and the new enemies reach the link and the battle', async ({ page }) => {
  const at = await openBlankLevel(page);
  const touch = await fingers(page);
  async function setUp(...choices: string[]) {
    for (const name of ['Setup', ...choices, 'Back']) await button(page, name).tap();
  }
  await setUp('Escort', '+ Sapper');
  await button(page, 'Barrel').tap();
  await touch.tap(at(4, 4));
  await button(page, 'Spawns').tap();
  await touch.down(0, at(24, 12));
  await touch.move(0, at(24, 6));
  await touch.up(0);
  await expect(page.getByTestId('road')).toHaveAttribute('points', /^1,13 .* 25,7$/);
  const escort = textIn(await sharedLink(page));
  expect(escort).toMatch(/^goal: escort\nenemies: 20 basic, 4 sapper\n/);
  expect(escort).toMatch(/^\.{4}\*\*\.+\n\.+DD$/m);

  await setUp('Boss', 'Gunboat');
  await expect(page.getByRole('status')).toContainText('needs a river');
  await setUp('Iron King');
  expect(textIn(await sharedLink(page))).toMatch(/^boss: king\n[^LD]+$/);
  await page.getByTestId('try').tap();
  await expectScreen(page, 'battle');
  expect((await battleOf(page)).tanks.map(({ kind }) => kind)).toContain('king');
});

test('a scroll over the size sliders cuts nothing, and shrinking asks before it does', async ({ page }) => {
  const at = await openBlankLevel(page);
  const touch = await fingers(page);
  await touch.tap(at(0, 12));
  await button(page, 'Setup').tap();
  const width = page.getByLabel('Width');
  async function drag(across: number, down: number) {
    await width.hover({ force: true });
    const { x, y } = await centreOf(width);
    await touch.down(0, { x: x - 60, y });
    for (const part of [0.3, 0.6, 1]) await touch.move(0, { x: x - 60 + across * part, y: y + down * part });
    await touch.up(0);
  }
  await drag(-50, 0);
  await page.getByTestId('cancel').click();
  await expect(width).toHaveValue('26');
  await drag(-50, 0);
  await page.getByTestId('confirm').click();
  await expect(width).toHaveValue('16');
  await drag(0, -80);
  await expect(width).toHaveValue('16');
  // The page may still be gliding, and a tap would only stop it.
  await button(page, 'Back').click();
  await button(page, 'Undo').tap();
  expect((await rowsDrawn(page))[12]).toBe(`##${'.'.repeat(24)}`);
});

test('a reload in Setup or Try returns there, and Back leads on to the same work', async ({ page }) => {
  const at = await openBlankLevel(page);
  await button(page, 'Setup').tap();
  await page.waitForURL(/from=.+\/setup$/);
  await page.reload();
  await expectScreen(page, 'level setup');
  await button(page, 'Back').tap();
  await page.getByTestId('map').tap({ trial: true });
  await page.touchscreen.tap(at(4, 4).x, at(4, 4).y);

  await page.getByTestId('try').tap();
  await page.waitForURL(/draft\/try$/);
  await page.reload();
  await page.getByTestId('pause').tap();
  await button(page, 'Quit').tap();
  expect((await rowsDrawn(page))[4]).toContain('##');
});

test.describe('on a desktop', () => {
  test.use(DESKTOP);

  test('keys alone draw, erase, undo and save', async ({ page }) => {
    await openBlankLevel(page);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press('r', '3', 'ArrowUp');
    await page.keyboard.down('Space');
    await press('ArrowRight', 'ArrowRight', 'ArrowDown');
    await page.keyboard.up('Space');
    await press('c', 'Delete', 'ArrowLeft', 'Delete', 'Control+z', 'Control+s');
    await expect(button(page, 'Saved')).toBeVisible();
    await page.reload();
    expect((await rowsDrawn(page)).slice(12, 16).map((row) => row.slice(12, 17))).toEqual([
      '.....',
      '.~~~.',
      '.~~..',
      '.....',
    ]);
  });

  test('a mouse paints, erases and zooms, and the patched picture equals a fresh one', async ({ page }) => {
    const at = await openBlankLevel(page);
    async function drag(from, to, held: 'left' | 'right' = 'left') {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down({ button: held });
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up({ button: held });
    }
    for (const [row, terrain] of ['Tree', 'Water', 'Forest'].entries()) {
      await button(page, terrain).click();
      await drag(at(2, 6 + 2 * row), at(21, 6 + 2 * row));
    }
    await button(page, 'Small brush').click();
    await drag(at(2, 6), at(2, 11), 'right');

    const picture = () => page.locator('[data-testid=map] canvas').evaluate((canvas: any) => canvas.toDataURL());
    const patched = await picture();
    expect((await rowsDrawn(page))[8]).toBe(`...${'~'.repeat(19)}....`);
    expect((await picture()) === patched).toBe(true);

    const { width } = (await page.getByTestId('map').boundingBox())!;
    await page.mouse.move(at(5, 5).x, at(5, 5).y);
    await page.mouse.wheel(0, -300);
    await until(async () => (await page.getByTestId('map').boundingBox())!.width / width).toBeCloseTo(2, 1);
  });
});
