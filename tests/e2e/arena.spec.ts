import type { Page } from '@playwright/test';
import { showFrames, takeOverFrames } from './support/autoplay.ts';
import { battleOf, expectScreen, openField, playersOf, pressPlay, until } from './support/battle.ts';
import { LARGE_PHONE, PHONE } from './support/devices.ts';
import { centreOf, fingers } from './support/fingers.ts';
import { levelLink } from './support/game.ts';
import { createRoom, test } from './support/rooms.ts';
import { expect } from './support/test.ts';

test.use({ ...LARGE_PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const names = (page: Page, team: number) => page.getByTestId(`team-${team}`).locator('bdi');

test('a team match is set up, outlasts a reload, ends with a team’s win, and can be watched', async ({ page }) => {
  await takeOverFrames(page);
  await page.goto('./?inspect#arena');
  await page.getByTestId('teams').tap();
  await button(page, '3 v 3').tap();
  await page.getByTestId('switch-team').tap();
  await expect(names(page, 1)).toHaveText(['Player 1', 'Cinder', 'Ember']);
  await button(page, 'Veteran').tap();
  await page.getByTestId('play').tap();
  await expectScreen(page, 'battle');

  await showFrames(page, 20, 10);
  await expect(page.getByTestId('bases').locator('p')).toHaveText(['Red team 20', 'Your base 20']);
  await expect(page.getByTestId('crate')).toHaveAccessibleName(/lands in (9|10|11)$/);
  await page.getByTestId('pause').tap();
  await expectScreen(page, 'paused');
  const paused = await battleOf(page);
  await page.goto('about:blank');
  await page.goto('./?inspect#arena');
  await page.getByTestId('continue').tap();
  await expectScreen(page, 'paused');
  expect(await battleOf(page)).toEqual(paused);
  await page.getByTestId('resume').tap();

  const hasEnded = async () => (await showFrames(page, 100, 10), page.getByTestId('team-standings').isVisible());
  await expect.poll(hasEnded, { intervals: [0], timeout: 90_000 }).toBe(true);
  await expect(page.getByRole('heading', { name: /^(Red team wins|Your team wins!)$/ })).toBeVisible();
  await expect(page.getByTestId('team-standings').locator('bdi')).toHaveCount(6);
  await button(page, 'Watch').tap();
  await expectScreen(page, 'replay');
  await expect(page.getByTestId('bases').locator('b')).toHaveText(['20', '20']);
});

test('two by touch take opposite sides, and each drives and fires for their own', async ({ page }) => {
  // The first start of each side faces the other's base.
  await page.goto(levelLink(openField('rules: teams', { '24,2': 'H', '0,2': '2', '24,22': '1' })));
  await button(page, 'Arena').tap();
  await expectScreen(page, 'arena');
  await page.getByRole('group', { name: 'People' }).getByRole('button', { name: '2' }).tap();
  await page.getByTestId('switch-team').tap();
  await expect(names(page, 0).first()).toHaveText('Player 1');
  await expect(names(page, 1).first()).toHaveText('Player 2');
  await pressPlay(page);

  const touch = await fingers(page);
  const [stick, fire, stick2, fire2] = await Promise.all(
    ['stick', 'fire', 'stick-2', 'fire-2'].map((id) => centreOf(page.getByTestId(id))),
  );
  for (const [id, point] of [stick, fire, stick2, fire2].entries()) await touch.down(id, point);
  await expect(page.getByTestId('bases').locator('b')).not.toContainText(['20']);
  await expect(page.getByTestId('alarm')).toContainText('team’s base is under attack!');

  await touch.move(0, { ...stick, x: stick.x - 30 });
  await touch.move(2, { ...stick2, x: stick2.x + 30 });
  const people = async () => (await playersOf(page)).filter(({ kind }) => kind === 'ranger');
  await until(async () => (await people()).map(({ facing }) => facing)).toEqual(['left', 'right']);
});

test('in a room, two are dealt opposite sides, and one crosses over to fight beside the other', async ({
  page,
  rooms,
  launchProfile,
}) => {
  const link = await createRoom(page, rooms.url);
  const guest = await (await launchProfile({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block' })).newPage();
  await guest.goto(link);
  await page.getByTestId('teams').tap();
  await expect(names(guest, 1).first()).toHaveText('Player 2');
  await guest.getByTestId('switch-team').tap();
  await expect(names(page, 0)).toHaveText(['Player 1', 'Player 2']);
  await page.getByTestId('start-match').tap();
  for (const each of [page, guest]) {
    await expect(each.getByTestId('bases').locator('span')).toHaveText(['Your base', 'Blue team']);
  }
});
