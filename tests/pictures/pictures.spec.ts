// Makes the README's film and the manifest's screenshots, by playing a stage of the built game by touch.
import { writeFileSync } from 'node:fs';
import { DIRECTION_NAMES, DX, DY } from '../../src/game/geometry.ts';
import { DRIVING_KEYS, playKeys, rehearseWin, showFrames, takeOverFrames } from '../e2e/support/autoplay.ts';
import { battleOf, expectScreen, until } from '../e2e/support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from '../e2e/support/devices.ts';
import { centreOf, fingers } from '../e2e/support/fingers.ts';
import { expect, test } from '../e2e/support/test.ts';
import { encodeFilm } from './film.ts';

const STAGE = 12;
const FIRST_TICK = 360;
const FILM_TICKS = 540;
const TICKS_A_FRAME = 3;

const { seed, keys } = rehearseWin(`src/levels/stages/${STAGE}.txt`);

/** Opens the stage by restoring a backup in which the one before it is cleared. */
async function openStage(page) {
  const cleared = { [STAGE - 1]: { bestScore: 0, bestTicks: 0, flawless: false, underPar: false } };
  const progress = { version: 1, data: { easy: {}, normal: cleared, hard: {} }, setAside: [] };
  const backup = JSON.stringify({ kind: 'tank-battle-backup', version: 1, records: { progress } });
  await takeOverFrames(page, seed);
  await page.goto('./?inspect#settings');
  page.once('filechooser', (chooser) =>
    chooser.setFiles({ name: 'backup.json', mimeType: 'text/plain', buffer: Buffer.from(backup) }),
  );
  await page.getByRole('button', { name: 'Restore' }).tap();
  await page.getByRole('button', { name: 'Done' }).tap();
  await page.goto('./?inspect#stages');
  await page.getByTestId(`stage-${STAGE}`).tap();
  await expectScreen(page, 'battle');
  await playKeys(page, keys.slice(0, FIRST_TICK));
}

/** Plays on with two thumbs, and calls `onFrame` after every few ticks. */
async function playByTouch(page, ticks, onFrame = async () => {}) {
  const touch = await fingers(page);
  await touch.tap(page.getByTestId('field'));
  const [stick, fire] = [await centreOf(page.locator('.ring')), await centreOf(page.getByTestId('fire'))];
  await touch.down(0, stick);
  let firing = false;
  for (const [tick, held] of keys.slice(FIRST_TICK, FIRST_TICK + ticks).entries()) {
    const direction = DRIVING_KEYS.indexOf(held[0]);
    await touch.move(0, { x: stick.x + 34 * (DX[direction] ?? 0), y: stick.y + 34 * (DY[direction] ?? 0) });
    if (firing !== held.includes('Space')) await (firing ? touch.up(1) : touch.down(1, fire));
    firing = held.includes('Space');
    await expect(page.locator('.fire.held')).toHaveCount(firing ? 1 : 0);
    await until(async () => (await page.getByTestId('stick').getAttribute('data-direction')) ?? '').toBe(
      DIRECTION_NAMES[direction] ?? '',
    );
    await showFrames(page, 1);
    if (tick % TICKS_A_FRAME === 0) await onFrame();
  }
  expect((await battleOf(page)).tick).toBe(FIRST_TICK + ticks);
}

test.describe('film', () => {
  test.use({ ...PHONE_SIDEWAYS, deviceScaleFactor: 1 });
  test('for the README', async ({ page }) => {
    const frames: Buffer[] = [];
    await openStage(page);
    await playByTouch(
      page,
      FILM_TICKS,
      async () => void frames.push(await page.screenshot({ animations: 'disabled' })),
    );
    writeFileSync('docs/play.gif', encodeFilm(frames, (1000 * TICKS_A_FRAME) / 60));
  });
});

for (const [name, viewport] of Object.entries({ narrow: PHONE.viewport, wide: { width: 800, height: 420 } })) {
  test.describe(name, () => {
    test.use({ ...PHONE, viewport });
    test('screenshot', async ({ page }) => {
      await openStage(page);
      await playByTouch(page, 300);
      await page.screenshot({ path: `public/screenshots/${name}.jpg`, quality: 85, animations: 'disabled' });
    });
  });
}
