// No screen or dialog acts on a press that was meant for what came before it.
import type { Page } from '@playwright/test';
import { DUEL, expectAtRest, expectScreen, playLevel, PRACTICE, screenOf, until } from './support/battle.ts';
import { DESKTOP, PHONE } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', hasSound: false });

/** From here on time passes only by `page.clock.runFor`, so a burst is a burst however busy the machine is. */
async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
}

/** Returns what lists the buttons pressed from now on. */
async function watchPresses(page: Page) {
  const pressed = await page.evaluateHandle(() => {
    const labels: string[] = [];
    document.addEventListener('click', ({ target }) => {
      const button = (target as Element).closest('button');
      if (button) labels.push(button.textContent);
    });
    return labels;
  });
  return () => pressed.jsonValue();
}

async function tapFor(page: Page, taps: number, tap: () => Promise<unknown>) {
  for (let count = 0; count < taps; count++) {
    await tap();
    await page.clock.runFor(250);
  }
}

test.beforeEach(({ page }) => page.clock.install());

test.describe('by touch', () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 }, deviceScaleFactor: 1 });

  test('a double tap on Continue leaves the battle paused, and another place answers at once', async ({ page }) => {
    const hand = await fingers(page);
    await page.goto('./?inspect');
    await page.getByTestId('play').tap();
    await page.getByTestId('pause').tap();
    await page.getByRole('button', { name: 'Quit' }).tap();
    const place = await centreOf(page.getByTestId('continue'));
    await stopClock(page);

    await hand.tap(place);
    await page.getByTestId('resume').waitFor();
    const pressed = await watchPresses(page);
    await tapFor(page, 2, () => hand.tap(place));
    expect(await pressed()).toEqual([]);
    expect(await screenOf(page)).toBe('paused');

    const mute = page.getByRole('button', { name: 'Mute' });
    await hand.tap(mute);
    await expect(mute).toHaveAttribute('aria-pressed', 'true');
  });

  test('a thumb that fires on over a new button presses it only after a rest', async ({ page }) => {
    const hand = await fingers(page);
    await playLevel(page, PRACTICE);
    await page.keyboard.press('Escape');
    const place = await centreOf(page.getByTestId('resume'));
    await page.keyboard.press('Escape');
    await stopClock(page);

    await hand.down(0, place);
    await page.keyboard.press('Escape');
    await hand.up(0);
    await tapFor(page, 8, () => hand.tap({ x: place.x + 30, y: place.y }));
    expect(await screenOf(page)).toBe('paused');
    await page.clock.runFor(600);
    await hand.tap(place);
    await expectScreen(page, 'battle');
  });

  test('any button works once under a second finger, while the first is still on the stick', async ({ page }) => {
    const hand = await fingers(page);
    await playLevel(page, PRACTICE);
    await hand.down(0, page.getByTestId('stick'));
    await hand.tap(page.getByTestId('pause'));
    await expectScreen(page, 'paused');
    const pressed = await watchPresses(page);
    await hand.tap(page.getByRole('button', { name: 'Settings' }));
    await expectScreen(page, 'settings');
    await hand.up(0);
    expect(await pressed()).toEqual(['Settings']);
  });
});

test.describe('by keyboard', () => {
  test.use({ ...DESKTOP, viewport: { width: 800, height: 500 } });

  test('a pause holds while the other player keeps Down held and taps Enter', async ({ page }) => {
    await playLevel(page, PRACTICE);
    await stopClock(page);
    await page.keyboard.down('ArrowDown');
    await page.keyboard.press('KeyP');
    await tapFor(page, 8, () => page.keyboard.down('ArrowDown').then(() => page.keyboard.press('Enter')));
    expect(await screenOf(page)).toBe('paused');
    await expect(page.getByTestId('resume')).toBeFocused();

    await page.clock.runFor(600);
    await page.keyboard.press('Enter');
    await expectScreen(page, 'battle');
  });

  test('a result stays until the firing has stopped', async ({ page }) => {
    await playLevel(page, DUEL);
    await stopClock(page);
    const fire = () => page.keyboard.press('Space');
    await expect
      .poll(() => tapFor(page, 4, fire).then(() => screenOf(page)), { intervals: [0], timeout: 40_000 })
      .toBe('result');
    await page.getByTestId('retry').waitFor();
    const pressed = await watchPresses(page);
    await tapFor(page, 8, fire);
    expect(await pressed()).toEqual([]);

    await page.clock.runFor(600);
    await fire();
    expect(await pressed()).toHaveLength(1);
  });

  test('with Pause on Enter the menu still works, and a release lost under Cmd stops the tank', async ({ page }) => {
    await page.goto('./?inspect#settings');
    await page.getByTestId('keys').click();
    await page.getByTestId('key-pause-1').click();
    await page.keyboard.press('Enter');
    await playLevel(page, PRACTICE);

    await page.keyboard.down('KeyW');
    await page.keyboard.press('Meta');
    await expectAtRest(page);

    await page.keyboard.down('Enter');
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await screenOf(page)).toBe('paused');
    await page.getByRole('button', { name: 'Quit' }).press('Enter');
    await until(() => screenOf(page)).toBe('preview');
  });
});
