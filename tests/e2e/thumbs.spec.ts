import {
  battleOf,
  DUEL,
  expectAtRest,
  expectScreen,
  listenForSounds,
  openField,
  playerOf,
  playersOf,
  playLevel,
  PRACTICE,
  pressPlay,
  runTicks,
  screenOf,
  setHidden,
  until,
} from './support/battle.ts';
import { LARGE_PHONE, PHONE, PHONE_SIDEWAYS, TABLET } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { levelLink } from './support/game.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

const beside = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
const expectFacing = (page, facing) => until(async () => (await playerOf(page)).facing).toBe(facing);

async function withSettings(page, change) {
  await page.goto('./?inspect#settings');
  await change();
  await page.goto(levelLink(PRACTICE));
  await expectScreen(page, 'preview');
  await pressPlay(page);
}

test('the stick centres under the thumb, has a dead zone, holds on diagonals and follows', async ({ page }) => {
  await playLevel(page, PRACTICE);
  const touch = await fingers(page);
  const landing = beside(await centreOf(page.getByTestId('stick')), -30, -50);
  await touch.down(0, landing);
  const centre = await centreOf(page.locator('.ring'));
  expect(Math.hypot(centre.x - landing.x, centre.y - landing.y)).toBeLessThan(1);

  await touch.move(0, beside(landing, 0, 8));
  await expectAtRest(page);
  await touch.move(0, beside(landing, 30, 0));
  await expectFacing(page, 'right');
  await touch.move(0, beside(landing, 24, 28));
  await runTicks(page, 4);
  await expectFacing(page, 'right');
  await touch.move(0, beside(landing, 10, 30));
  await expectFacing(page, 'down');
  await touch.move(0, landing);
  await expectAtRest(page);

  // A tremor is ignored, but a slow slide adds up.
  for (let slid = 1; slid <= 16; slid++) await touch.move(0, beside(landing, -slid, 0));
  await expectFacing(page, 'left');

  // Far past the rim, the way back is still short.
  await touch.move(0, beside(landing, 200, 0));
  await expectFacing(page, 'right');
  await touch.move(0, beside(landing, 130, 0));
  await expectFacing(page, 'left');
});

test('a held thumb steers on through another finger’s brush and a resize, then hands over', async ({ page }) => {
  await playLevel(page, PRACTICE);
  const touch = await fingers(page);
  const stick = await centreOf(page.getByTestId('stick'));
  await touch.down(0, stick);
  await touch.move(0, beside(stick, 30, 0));
  await touch.tap(beside(stick, -60, 40));
  await touch.move(0, beside(stick, -30, 0));
  await expectFacing(page, 'left');

  await touch.down(1, page.getByTestId('fire'));
  await page.setViewportSize({ width: 390, height: 780 });
  const { shotsFired } = await battleOf(page);
  await until(async () => (await battleOf(page)).shotsFired).toBeGreaterThan(shotsFired + 1);
  await touch.move(0, beside(stick, -33, 0));
  await runTicks(page, 4);
  await expectFacing(page, 'left');
  await touch.move(0, beside(stick, 30, 0));
  await expectFacing(page, 'right');
  await touch.up(1);

  const other = beside(stick, -50, -30);
  await touch.down(1, other);
  await touch.up(0);
  await expectAtRest(page);
  for (const slid of [4, 34]) await touch.move(1, beside(other, 0, slid));
  await expectFacing(page, 'down');

  // A palm that only rests on the stick gives way.
  await touch.move(1, beside(other, 0, 4));
  await touch.down(0, stick);
  await touch.move(0, beside(stick, -30, 0));
  await expectFacing(page, 'left');
});

test('half a split screen has a field with tanks of 18 px, and controls clear of it', async ({ page }) => {
  for (const [width, height] of [
    [412, 360],
    [360, 412],
    [412, 450],
    [520, 360],
    [280, 653],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto('about:blank');
    await playLevel(page, PRACTICE);
    const field = (await page.getByTestId('field').boundingBox())!;
    expect(field.width / 13, `${width} by ${height}`).toBeGreaterThanOrEqual(18);
    for (const control of ['.ring', '.fire']) {
      const box = (await page.locator(control).boundingBox())!;
      expect(box.width).toBeGreaterThan(70);
      expect(box.y >= field.y + field.height || box.x + box.width <= field.x || box.x >= field.x + field.width).toBe(
        true,
      );
    }
  }
});

test('no held input outlives a cancel, a blur, a hide or a rotation', async ({ page }) => {
  await playLevel(page, PRACTICE);
  const touch = await fingers(page);
  const resume = async () => {
    await expectScreen(page, 'paused');
    await touch.tap(page.getByTestId('resume'));
  };
  const interruptions = {
    cancel: () => touch.cancel(),
    blur: () => page.evaluate(() => dispatchEvent(new Event('blur'))).then(resume),
    hide: () =>
      setHidden(page, true)
        .then(() => setHidden(page, false))
        .then(resume),
    rotation: () => page.setViewportSize(PHONE_SIDEWAYS.viewport).then(resume),
  };

  let way = 1;
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await test.step(name, async () => {
      way = -way;
      const stick = await centreOf(page.getByTestId('stick'));
      const { shotsFired } = await battleOf(page);
      await touch.down(0, stick);
      await touch.move(0, beside(stick, 30 * way, 0));
      await touch.down(1, page.getByTestId('fire'));
      await expectFacing(page, way < 0 ? 'left' : 'right');
      await until(async () => (await battleOf(page)).shotsFired).toBeGreaterThan(shotsFired);
      await interrupt();
      if (name !== 'cancel') await touch.move(0, beside(stick, 31 * way, 1));
      await expectAtRest(page);
      // Long enough for the bullet to land, so that a held trigger would fire again.
      const afterwards = (await battleOf(page)).shotsFired;
      await runTicks(page, 70);
      expect((await battleOf(page)).shotsFired).toBe(afterwards);
      if (name !== 'cancel') await touch.cancel();
    });
  }
});

test('a second finger pauses, Back pauses and then leaves, and a resume waits for the thumb', async ({ page }) => {
  await page.goto('./?inspect');
  await pressPlay(page);
  const touch = await fingers(page);
  await touch.down(0, page.getByTestId('stick'));
  await touch.tap(page.getByTestId('pause'));
  await expectScreen(page, 'paused');
  await touch.up(0);

  const { tick } = await battleOf(page);
  const tickAtReady = page.waitForFunction(
    () => document.querySelector('.banner')?.textContent === 'Ready…' && (window as any).tankBattle.inspect().battle,
  );
  await page.getByTestId('resume').tap();
  expect((await (await tickAtReady).jsonValue()).tick).toBe(tick);
  await runTicks(page, 2);

  await page.goBack();
  await expectScreen(page, 'paused');
  await page.goBack();
  await expectScreen(page, 'title');
  await expect(page.getByTestId('continue')).toBeVisible();
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('turning the phone pauses, and Back answers a question with no', async ({ page }) => {
  await playLevel(page, DUEL.replace('1 basic', '9 basic'));
  const touch = await fingers(page);
  await touch.down(0, page.getByTestId('fire'));
  await until(async () => (await battleOf(page)).enemiesLeft).toBeLessThan(9);
  await touch.up(0);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    ...PHONE_SIDEWAYS.viewport,
    deviceScaleFactor: 2,
    mobile: true,
    screenOrientation: { type: 'landscapePrimary', angle: 90 },
  });
  await expectScreen(page, 'paused');
  const { tick } = await battleOf(page);

  await page.getByRole('button', { name: 'Restart' }).tap();
  await page.getByTestId('confirm').waitFor();
  await page.goBack();
  await expect(page.getByTestId('confirm')).toHaveCount(0);
  expect(await screenOf(page)).toBe('paused');
  expect((await battleOf(page)).tick).toBe(tick);
});

test('a left-handed fixed pad steers from its own centre, and auto-fire needs no thumb', async ({ page }) => {
  await withSettings(page, async () => {
    await page.getByRole('button', { name: 'Fixed pad' }).tap();
    for (const name of ['Left-handed', 'Auto-fire']) await page.getByRole('switch', { name }).tap();
  });
  const pad = await centreOf(page.locator('.ring'));
  expect(pad.x).toBeGreaterThan((await centreOf(page.getByTestId('fire'))).x);
  const touch = await fingers(page);
  await touch.down(0, beside(pad, -50, 0));
  await expectFacing(page, 'left');
  await touch.move(0, beside(pad, 0, 50));
  await expectFacing(page, 'down');
  expect((await battleOf(page)).shotsFired).toBeGreaterThan(0);
});

const TWO_STARTS = openField('enemies: none', { '10,6': '1', '16,18': '2' });

for (const [name, { viewport }] of Object.entries({ 'a large phone': LARGE_PHONE, 'a tablet': TABLET })) {
  const seatings = { 'face to face': viewport, 'side by side': { width: viewport.height, height: viewport.width } };
  for (const [seating, size] of Object.entries(seatings)) {
    test(`two play ${seating} on ${name}, and each of four fingers lets go by itself`, async ({ page }) => {
      await page.setViewportSize(size);
      await page.goto(levelLink(TWO_STARTS));
      await page.getByRole('button', { name: '2 players' }).tap();
      await pressPlay(page);
      const [stick, fire, stick2, fire2, field] = await Promise.all(
        ['stick', 'fire', 'stick-2', 'fire-2', 'field'].map((id) => centreOf(page.getByTestId(id))),
      );
      // Each has the stick under their left hand.
      const inOrder = seating === 'face to face' ? [fire2.x, stick2.x] : [stick.x, fire.x, field.x, stick2.x, fire2.x];
      expect(inOrder).toEqual(inOrder.toSorted((a, b) => a - b));
      expect(stick2.y < field.y).toBe(seating === 'face to face');

      const touch = await fingers(page);
      for (const [id, point] of [stick, fire, stick2, fire2].entries()) await touch.down(id, point);
      await touch.move(0, beside(stick, 30, 0));
      await touch.move(2, beside(stick2, -30, 0));
      await until(async () => (await playersOf(page)).map(({ facing }) => facing)).toEqual(['right', 'left']);

      /** Which of the four are in force: each tank's driving and each fire button. */
      async function held() {
        await runTicks(page, 6);
        const before = await playersOf(page);
        await runTicks(page, 2);
        const driving = (await playersOf(page)).map(({ x }, person) => x !== before[person]!.x);
        const firing = await page.locator('.fire').evaluateAll((all) => all.map((one) => one.matches('.held')));
        return [driving[0], firing[0], driving[1], firing[1]];
      }
      await touch.up(1);
      expect(await held()).toEqual([true, false, true, true]);
      await touch.up(2);
      expect(await held()).toEqual([true, false, false, true]);
      await touch.up(0);
      expect(await held()).toEqual([false, false, false, true]);

      // The second player's finger is still down, and fires their gun alone.
      const shots = () => battleOf(page).then(({ shotsFired }) => shotsFired);
      const before = await shots();
      expect(before).toBeGreaterThan(0);
      await runTicks(page, 60);
      expect(await shots()).toBe(before);
      await touch.up(3);
      await expect(page.locator('.held')).toHaveCount(0);
    });
  }
}

test('folding the phone under two players pauses and says why, and unfolding brings both sticks back', async ({
  page,
}) => {
  await page.goto(levelLink(TWO_STARTS));
  await page.getByRole('button', { name: '2 players' }).tap();
  await pressPlay(page);
  await page.setViewportSize({ width: 280, height: 653 });
  await expectScreen(page, 'paused');
  await expect(page.getByRole('alert')).toContainText('too small for two');
  await page.setViewportSize(PHONE.viewport);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByTestId('resume').tap();
  // Only nipplejs gives a stick an id.
  await expect(page.locator('.joystick[id^=joystick_]')).toHaveCount(2);
});

test('a battle keeps the screen awake, pulses on a press, shrugs off gestures and gives way to keys', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const log = ((window as any).log = [] as string[]);
    navigator.vibrate = (pattern) => log.push(`vibrate ${pattern}`) > 0;
    const lock = Object.assign(new EventTarget(), { release: async () => log.push('asleep') });
    navigator.wakeLock.request = async () => (log.push('awake'), lock as any);
  });
  await playLevel(page, PRACTICE);
  const touch = await fingers(page);
  await touch.tap(page.getByTestId('fire'));
  await until(async () => (await battleOf(page)).shotsFired).toBe(1);

  const field = await centreOf(page.getByTestId('field'));
  await touch.down(0, beside(field, -20, 0));
  await touch.down(1, beside(field, 20, 0));
  for (const spread of [60, 110, 160])
    await Promise.all([touch.move(0, beside(field, -spread, 40)), touch.move(1, beside(field, spread, 40))]);
  await touch.cancel();
  await page.getByRole('heading').dblclick();
  const effects = await page.evaluate(() => ({
    scale: visualViewport!.scale,
    selected: getSelection()!.toString(),
    menuOpens: document
      .querySelector('h1')!
      .dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true })),
    overscroll: getComputedStyle(document.documentElement).overscrollBehaviorY,
  }));
  expect(effects).toEqual({ scale: 1, selected: '', menuOpens: false, overscroll: 'none' });

  await page.keyboard.press('KeyD');
  await expect(page.getByTestId('fire')).toBeHidden();
  await touch.tap(field);
  await expect(page.getByTestId('fire')).toBeVisible();
  await touch.tap(page.getByTestId('pause'));
  await until(() => page.evaluate(() => (window as any).log)).toEqual(['awake', 'vibrate 10', 'asleep']);
});

test.describe('with sound', () => {
  test.use({ hasSound: true });

  test('sound returns after an interruption with no backlog, and a lost canvas returns while paused', async ({
    page,
  }) => {
    const sounds = await listenForSounds(page);
    await withSettings(page, () => page.getByRole('switch', { name: 'Auto-fire' }).tap());
    await until(sounds).toBeGreaterThan(1);
    await page.evaluate(() => (window as any).speaker.suspend());
    const heard = await sounds();
    await runTicks(page, 150);
    expect(await sounds()).toBe(heard);
    await page.getByTestId('pause').tap();
    await until(() => page.evaluate(() => (window as any).speaker.state)).toBe('running');
    expect(await sounds()).toBeLessThanOrEqual(heard + 1);

    const field = page.getByTestId('field');
    const brightness = () =>
      field.evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')!.getImageData(9, 9, 1, 1).data[1]);
    const ground = await brightness();
    await field.evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')!.reset());
    expect(await brightness()).toBe(0);
    await field.dispatchEvent('contextrestored');
    expect(await brightness()).toBe(ground);

    await page.getByTestId('resume').tap();
    await until(sounds).toBeGreaterThan(heard + 2);
  });
});
