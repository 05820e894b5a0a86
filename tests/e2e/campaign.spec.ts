import { formatTicks } from '../../src/play/clock.ts';
import { playKeys, rehearseWin, showFrames, takeOverFrames } from './support/autoplay.ts';
import {
  battleOf,
  expectOfflineReady,
  expectScreen,
  openField,
  playersOf,
  pressPlay,
  screenOf,
  until,
} from './support/battle.ts';
import { DESKTOP, PHONE } from './support/devices.ts';
import { levelLink } from './support/game.ts';
import { ironKing, savedBattle, storeBattle } from './support/runs.ts';
import { expect, test } from './support/test.ts';

test.use({ ...DESKTOP, viewport: { width: 800, height: 500 }, serviceWorkers: 'block', hasSound: false });

async function goOffline(page, site) {
  await page.goto('./?inspect');
  await expectOfflineReady(page);
  await site.stop();
  await page.reload();
}

const isStored = (page, key: string) =>
  page.evaluate(async (wanted) => {
    const done = (request) => new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('tank-battle'));
    return (await done(database.transaction('records').objectStore('records').count(wanted))) > 0;
  }, key);

test.describe('with the server gone', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a stage won offline unlocks the next, and its score carries over a reload', async ({ page, site }) => {
    const { seed, keys, state } = rehearseWin('src/levels/stages/01.txt');
    const score = state.seats[0].score.toLocaleString('en');
    await takeOverFrames(page, seed);
    await goOffline(page, site);
    await page.getByTestId('play').click();
    await expect(page.getByText('Hold a direction key to drive')).toBeVisible();
    await playKeys(page, keys);
    await expect(page.getByRole('dialog', { name: 'Stage clear' })).toContainText(`Stage best ${score}`);
    await expect(page.locator('.coach')).toHaveCount(0);
    const points = await page.locator('.tally :is(tbody tr, .extra) td:last-child').allTextContents();
    expect(points.reduce((sum, figure) => sum + Number(figure.replace(',', '')), 0)).toBe(state.seats[0].score);

    await page.setViewportSize({ width: 568, height: 320 });
    for (const id of ['next', 'menu']) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });

    const time = formatTicks(state.outcome!.tick);
    await expect(page.getByRole('dialog')).toContainText(`Time ${time}`);
    const medal = page.locator('.achievements li').first();
    await expect(medal).toHaveCSS('animation-name', 'pop');
    await page.getByTestId('watch').click();
    await page.getByRole('slider').press('End');
    await expect(page.locator('.replay-position')).toContainText(time);
    await page.getByTestId('back').click();
    await expect(medal).toHaveCSS('animation-name', 'none');

    await page.getByTestId('menu').click();
    await expect(page.getByTestId('continue')).toContainText('Stage 2');
    await page.reload();
    await expect(page.getByTestId('continue')).toContainText('Stage 2');
    await page.getByTestId('stages').click();
    await expect(page.getByTestId('stage-1')).toContainText(new RegExp(`${score}.*Cleared`));
    await expect(page.getByTestId('stage-2')).toBeEnabled();
    await expect(page.getByTestId('stage-3')).toBeDisabled();
    await page.getByRole('button', { name: 'Easy', exact: true }).click();
    await expect(page.getByTestId('stage-1')).toContainText('Cleared');
    await expect(page.getByText('This applies from the next start')).toBeVisible();

    await page.getByTestId('stage-1').click();
    await page.getByTestId('cancel').click();
    await page.getByTestId('continue').click();
    await page.getByRole('button', { name: 'Restart' }).click();
    await expect(page.getByRole('alertdialog')).toContainText('from earlier stages');
    await expect(page.locator('.score')).toContainText(score);
    await page.getByTestId('confirm').click();
    await expect(page.locator('.score b')).toHaveText('0');
    await expect(page.getByRole('img', { name: /^Lives: 5/ })).toBeVisible();
  });

  test('a Skirmish is fought to its end offline', async ({ page, site }) => {
    const { seed, keys } = rehearseWin('src/levels/fields/skirmish.txt');
    await takeOverFrames(page, seed);
    await goOffline(page, site);
    await page.getByTestId('more').click();
    await page.getByTestId('skirmish').click();
    await expectScreen(page, 'skirmish');
    await page.getByTestId('play').click();
    await expectScreen(page, 'battle');
    await playKeys(page, keys);
    await expect(page.getByRole('dialog', { name: 'Victory!' })).toContainText(/Kills\s*20.*New best!/);
    await page.getByTestId('menu').click();
    await expect(page.getByTestId('best')).toContainText('Fastest win');
  });

  test('two people drive two tanks at once from one keyboard, offline', async ({ page, site }) => {
    await goOffline(page, site);
    await page.getByTestId('stages').click();
    await page.getByRole('button', { name: '2 players' }).click();
    await page.getByTestId('back').click();
    await pressPlay(page);
    const [first, second] = await playersOf(page);
    for (const key of ['KeyW', 'KeyJ', 'ArrowRight']) await page.keyboard.down(key);
    await until(async () => (await playersOf(page))[1].x).toBeGreaterThan(second.x + 8);
    const [firstNow, secondNow] = await playersOf(page);
    expect(firstNow.y).toBeLessThan(first.y);
    expect([firstNow.x, secondNow.y]).toEqual([first.x, second.y]);
    expect((await battleOf(page)).shotsFired).toBeGreaterThan(0);
  });
});

test('on a first visit, a stage won after the network has gone has its tally and its record', async ({
  page,
  context,
}) => {
  const { seed, keys } = rehearseWin('src/levels/stages/01.txt');
  await takeOverFrames(page, seed);
  await page.goto('./?inspect');
  await page.getByTestId('play').click();
  await expectScreen(page, 'battle');
  await context.setOffline(true);
  await playKeys(page, keys);
  await expect(page.getByRole('dialog', { name: 'Stage clear' })).toContainText(/Kills\s*10/);

  // The whole battle ran in one task, so its writes have only just begun.
  await until(() => isStored(page, 'campaign-records')).toBe(true);

  await context.setOffline(false);
  await page.goto('./?inspect&again#stages');
  await expect(page.getByTestId('stage-1')).toContainText('Cleared');
  await page.getByTestId('continue').click();
  await page.getByTestId('next').click();
  await expect(page.getByRole('heading', { name: /Stage 2/ })).toBeVisible();
});

test('each mode keeps its own battle and its own choices', async ({ page }) => {
  await takeOverFrames(page);
  const ticks = {};
  for (const mode of ['skirmish', 'arena']) {
    await page.goto(`./?inspect&${mode}#${mode}`);
    if (mode === 'skirmish') await page.getByRole('button', { name: '2 players' }).click();
    await page.getByTestId('play').click();
    await expectScreen(page, 'battle');
    await showFrames(page, 15, 10);
    await page.getByTestId('pause').click();
    ticks[mode] = (await battleOf(page)).tick;
    await page.getByRole('button', { name: 'Quit' }).click();
  }
  await page.getByTestId('back').click();
  await expect(page.getByTestId('continue-other')).toContainText('Arena');
  await page.getByTestId('play').click();
  await expectScreen(page, 'battle');
  expect(await playersOf(page)).toHaveLength(1);

  for (const mode of ['skirmish', 'arena']) {
    await page.goto(`./?inspect&again-${mode}#${mode}`);
    await page.getByTestId('continue').click();
    await expectScreen(page, 'paused');
    expect((await battleOf(page)).tick).toBe(ticks[mode]);
  }
});

test('a goal is introduced once, and the HUD counts towards it', async ({ page }) => {
  await takeOverFrames(page);
  await page.goto(levelLink(openField('goal: hold 30\nenemies: 5 basic')));
  await page.getByTestId('play').click();
  await expectScreen(page, 'battle');
  await showFrames(page, 25, 10);
  await expect(page.getByTestId('goal')).toHaveText('Hold 0:28');
  await expect(page.getByTestId('introduction')).toContainText('Keep the flag until time is up');

  await page.getByTestId('pause').click();
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(page.getByTestId('goal')).toHaveText('Hold 0:30');
  await showFrames(page, 25, 10);
  await expect(page.getByTestId('goal')).toHaveText('Hold 0:28');
  await expect(page.getByTestId('introduction')).toHaveCount(0);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`the last kill is seen slowly, unless motion is reduced: ${reducedMotion}`, async ({ page }) => {
    const { seed, keys, state } = rehearseWin('src/levels/stages/01.txt');
    const decidedAt = state.outcome!.tick;
    await page.emulateMedia({ reducedMotion });
    await takeOverFrames(page, seed);
    await page.goto('./?inspect');
    await page.getByTestId('play').click();
    await expectScreen(page, 'battle');
    await playKeys(page, keys.slice(0, decidedAt + 1));
    await expect(page.locator('.banner.won')).toBeVisible();

    async function ticksIn(frames: number) {
      const { tick } = await battleOf(page);
      await showFrames(page, frames);
      return (await battleOf(page)).tick - tick;
    }
    // A frame may end on either side of a tick.
    expect(Math.abs((await ticksIn(30)) - (reducedMotion === 'reduce' ? 30 : 9))).toBeLessThanOrEqual(1);
    await showFrames(page, 30);
    expect(Math.abs((await ticksIn(30)) - 30)).toBeLessThanOrEqual(1);
  });
}

test('an Arena match against bots ends on a podium, and a rematch starts from nothing', async ({ page }) => {
  await takeOverFrames(page);
  await page.goto('./?inspect#arena');
  await page.getByLabel('Name').fill('<b>Ada</b> who talks too long');
  await page.getByRole('button', { name: 'Bulwark' }).click();
  await page.getByTestId('play').click();
  await expectScreen(page, 'battle');
  await expect(page.getByTestId('board')).toContainText('<b>Ada</b> who t 0');

  const isShown = (text) => async () => {
    await showFrames(page, 10, 10);
    return page.getByText(text).first().isVisible();
  };
  await expect.poll(isShown('Destroyed by'), { intervals: [0] }).toBe(true);
  await expect(page.getByTestId('feed')).toContainText('destroyed you');
  await showFrames(page, 2200, 10);
  await expect(page.getByTestId('podium').getByRole('listitem')).toHaveCount(4);
  await page.getByRole('button', { name: 'Rematch' }).click();
  await expect(page.getByTestId('board').locator('b')).toHaveText(['0', '0', '0', '0']);
});

test('the game runs at one speed at 30, 60 and 144 frames a second, and a press shows in the next frame', async ({
  page,
}) => {
  await takeOverFrames(page);
  await page.goto('./?inspect');
  await page.getByTestId('play').click();
  await expectScreen(page, 'battle');
  await showFrames(page, 1);
  for (const rate of [30, 60, 144]) {
    const { tick } = await battleOf(page);
    await showFrames(page, rate, rate);
    expect((await battleOf(page)).tick - tick).toBe(60);
  }

  // Without its shield the tank is still, and so is its corner of the field.
  await showFrames(page, 60);
  const aroundPlayer = async () => {
    const [{ x, y }] = await playersOf(page);
    return page.getByTestId('field').evaluate(
      (canvas: HTMLCanvasElement, corner) => {
        const scale = canvas.width / 208;
        return canvas
          .getContext('2d')!
          .getImageData(corner.x * scale, corner.y * scale, 16 * scale, 16 * scale)
          .data.join();
      },
      { x, y },
    );
  };
  const before = await aroundPlayer();
  await showFrames(page, 1);
  expect(await aroundPlayer()).toBe(before);
  await page.keyboard.press('KeyS');
  await showFrames(page, 1);
  expect((await playersOf(page))[0].facing).toBe('down');
  expect(await aroundPlayer()).not.toBe(before);
});

test('a stage lost on Normal can be tried again on Easy', async ({ page }) => {
  await takeOverFrames(page);
  await page.goto('./?inspect');
  await page.getByTestId('play').click();
  await expectScreen(page, 'battle');
  await expect.poll(() => showFrames(page, 300, 10).then(() => screenOf(page)), { intervals: [0] }).toBe('result');
  await expect(page.getByRole('dialog', { name: 'Game over' })).toContainText(/\d+ left\s+Last hit: (Basic|Fast)/);
  await page.getByRole('button', { name: 'Switch to Easy' }).click();
  await expect(page.getByRole('img', { name: /^Lives: 5/ })).toBeVisible();
});

test.describe('sideways', () => {
  test.use({ ...PHONE, viewport: { width: 568, height: 320 }, deviceScaleFactor: 1, reducedMotion: 'reduce' });

  test('a result keeps its tally, short or long, clear of the rewards', async ({ page }) => {
    for (const tally of [{ basic: 9 }, { basic: 9, fast: 3, armour: 2, sapper: 3, mortar: 6, sniper: 1, king: 1 }]) {
      const battle = { ...savedBattle(ironKing(1), 'won'), id: Object.keys(tally).join() };
      Object.assign(battle.snapshot.seats[0].tally, tally);
      await page.goto('./?inspect');
      await expectScreen(page, 'title');
      await storeBattle(page, battle);
      await page.goto('./?inspect#stages');
      await page.getByTestId('continue').tap();
      const rewards = (await page.locator('.garage-progress').boundingBox())!;
      const { x, y, width, height } = (await page.locator('.tally').boundingBox())!;
      expect(Math.min(x + width - rewards.x, y + height - rewards.y), 'overlap').toBeLessThanOrEqual(1);
    }
  });
});
