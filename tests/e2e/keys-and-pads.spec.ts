import {
  battleOf,
  expectAtRest,
  expectScreen,
  openField,
  playerOf,
  playersOf,
  playLevel,
  PRACTICE,
  pressPlay,
  screenOf,
  until,
} from './support/battle.ts';
import { DESKTOP } from './support/devices.ts';
import { storeOwnLevel } from './support/rooms.ts';
import { expect, test } from './support/test.ts';

test.use({ ...DESKTOP, viewport: { width: 800, height: 500 }, serviceWorkers: 'block', hasSound: false });

test('a remapped key swaps with the one it clashes with, shows on screen and drives', async ({ page }) => {
  await page.goto('./?inspect#settings');
  await page.getByRole('button', { name: 'Change keys' }).click();
  await page.getByTestId('key-left1-0').click();
  await page.keyboard.press('Space');
  await expect(page.getByTestId('key-left1-0')).toContainText(/Space$/);
  await expect(page.getByRole('status')).toContainText('Player 1 · Fire is now A');

  await playLevel(page, PRACTICE);
  await expect(page.locator('.legend.right kbd').first()).toHaveText('A');
  await page.keyboard.press('Space');
  await page.keyboard.press('KeyA');
  await until(async () => [(await playerOf(page)).facing, (await battleOf(page)).shotsFired]).toEqual(['left', 1]);
});

test('the menus work by keyboard, with the focus in sight, and a key held across a blur lets go', async ({ page }) => {
  await page.goto('./?inspect');
  await expect(page.getByTestId('play')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByTestId('expedition')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByTestId('more')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('skirmish')).toBeFocused();
  await expect(page.getByTestId('skirmish')).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'skirmish');
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('play')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('[aria-live]')).toContainText('Stage 1');

  const start = await playerOf(page);
  await page.keyboard.down('KeyW');
  await until(async () => (await playerOf(page)).y).toBeLessThan(start.y);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(page.getByTestId('resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectAtRest(page);
});

test('a gamepad that arrives late works the menus, drives the second tank and pauses when unplugged', async ({
  page,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const pad = {
      index: 0,
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    let plugged = false;
    let onPoll = () => {};
    navigator.getGamepads = () => (onPoll(), [plugged ? pad : null]) as any;
    const polled = () => new Promise<void>((resolve) => (onPoll = resolve));
    (window as any).gamepad = {
      async plug(value) {
        plugged = value;
        dispatchEvent(Object.assign(new Event(value ? 'gamepadconnected' : 'gamepaddisconnected'), { gamepad: pad }));
        if (value) await polled();
      },
      async hold(button, pressed) {
        pad.buttons[button].pressed = pressed;
        await polled();
      },
    };
  });
  const gamepad = (method, ...parameters) =>
    page.evaluate(([name, rest]) => (window as any).gamepad[name](...rest), [method, parameters] as const);
  const press = (button) => gamepad('hold', button, true).then(() => gamepad('hold', button, false));
  const [A, B, DOWN, RIGHT] = [0, 1, 13, 15];

  await page.goto('./?inspect');
  await expect(page.getByTestId('play')).toBeFocused();
  await gamepad('plug', true);
  for (const button of [DOWN, DOWN, RIGHT, RIGHT, RIGHT, A]) await press(button);
  await expect(page.getByTestId('skirmish')).toBeFocused();
  await press(A);
  await expectScreen(page, 'skirmish');
  await page.getByRole('button', { name: 'Wingman' }).focus();
  await press(RIGHT);
  await press(A);
  await expect(page.getByRole('button', { name: '2 players' })).toHaveAttribute('aria-pressed', 'true');
  await press(B);
  await expectScreen(page, 'title');

  await storeOwnLevel(page, openField('name: Mine'));
  await page.getByTestId('more').click();
  await page.getByTestId('arena').click();
  await page.getByRole('combobox').focus();
  await press(RIGHT);
  await expect(page.getByRole('button', { name: 'Mine' })).toHaveAttribute('aria-pressed', 'true');
  await press(B);

  await page.getByTestId('more').click();
  await page.getByTestId('skirmish').click();
  await expectScreen(page, 'skirmish');
  await pressPlay(page);
  await gamepad('hold', RIGHT, true);
  await until(async () => (await playersOf(page)).map((tank) => tank.facing)).toEqual(['up', 'right']);
  await gamepad('hold', RIGHT, false);

  // A, tapped on from the battle, is not yet meant for the menu.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  const tapA = async () => {
    for (const pressed of [true, false]) {
      await page.evaluate(([button, held]) => void (window as any).gamepad.hold(button, held), [A, pressed]);
      await page.clock.runFor(100);
    }
  };
  await tapA();
  await page.keyboard.press('Escape');
  for (let taps = 0; taps < 8; taps++) await tapA();
  expect(await screenOf(page)).toBe('paused');
  await page.clock.runFor(600);
  await tapA();
  await expectScreen(page, 'battle');

  await gamepad('plug', false);
  await expectScreen(page, 'paused');
});

test('going back past a reload’s old entries leaves the game only from the title', async ({ page }) => {
  await page.goto('./?inspect');
  await page.getByTestId('more').click();
  await page.getByTestId('skirmish').click();
  await expectScreen(page, 'skirmish');
  await page.reload();
  await page.getByTestId('more').click();
  await page.getByTestId('skirmish').click();
  await expectScreen(page, 'skirmish');
  await page.evaluate(() => history.go(-2));
  await expectScreen(page, 'title');
  await page.getByTestId('more').click();
  await page.getByTestId('skirmish').click();
  await expectScreen(page, 'skirmish');
});
