// Makes the README's film and the manifest's screenshots, by playing the built game by touch.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createBattle, snapshotOf } from '../../src/game/battle.ts';
import { DIRECTION_NAMES, DX, DY } from '../../src/game/geometry.ts';
import { DASH, makeInput } from '../../src/game/input.ts';
import type { State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import type { Plan } from '../../src/modes/mode.ts';
import { planOf } from '../../src/modes/runs/battles.ts';
import { isShownTurned, screenDirection } from '../../src/render/turning/quarter-turn.ts';
import { createRecording, record } from '../../src/replay/recording.ts';
import { DRIVING_KEYS, rehearse, showFrames, takeOverFrames } from '../e2e/support/autoplay.ts';
import { battleOf, expectScreen, until } from '../e2e/support/battle.ts';
import { PHONE, PHONE_SIDEWAYS } from '../e2e/support/devices.ts';
import { centreOf, fingers } from '../e2e/support/fingers.ts';
import { atStop, beforeDoor, lateRun, storeBattle } from '../e2e/support/runs.ts';
import { putRecord } from '../e2e/support/storage.ts';
import { expect, test } from '../e2e/support/test.ts';
import { holding } from '../modes/play-run.ts';
import { encodeFilm } from './film.ts';

const FILM_TICKS = 4.5 * TICKS_PER_SECOND;
const TICKS_A_FRAME = 4;
const MOST_FILM_BYTES = 2_500_000;
/** Long enough for tracks, smoke and sparks to be on the field. */
const SCREENSHOT_TICKS = TICKS_PER_SECOND;
const TITLE_TICKS = 9 * TICKS_PER_SECOND;

const { encounters, goals, traits } = JSON.parse(readFileSync('src/text/en.json', 'utf8'));
const EVERY_HINT = ['dash', ...Object.keys({ ...encounters, ...goals, ...traits }).map((name) => `met ${name}`)];

/** A battle of an Expedition, with each of these cards at its third level. */
const runBattle =
  (battle: number, cards: string) =>
  (seed: number): Plan => {
    const upgrades = cards.split(' ').flatMap((card) => [card, card, card]);
    return planOf('expedition', holding(lateRun(battle, null, 1, seed).data, upgrades));
  };

const lateBattle = runBattle(12, 'chain napalm twin flamer drone saws');
const bossBattle = runBattle(5, 'frost blast sides sentry');

const directionIn = (held: string[]) => DRIVING_KEYS.indexOf(held[0]!);
const inputOf = (held: string[]) =>
  makeInput(directionIn(held) < 0 ? null : directionIn(held), held.includes('Space'), true) |
  (held.includes('KeyK') ? DASH : 0);

/** How much there is to see. A moment without the player is of no use. */
const activityIn = ({ tanks, bullets, hazards, outcome }: State) =>
  outcome || !tanks.some(({ seat }) => seat === 0) ? -1000 : tanks.length + bullets.length + 2 * hazards.length;

/** The busiest `ticks` of a battle that the computer wins: the battle as saved before them, and their keys. */
function busiestPart(planWith: (seed: number) => Plan, ticks: number) {
  const { seed, keys } = rehearse((tried) => planWith(tried).setup);
  const { setup, ...plan } = planWith(seed);
  const whole = createBattle(setup);
  const activity = keys.map((held) => (step(whole, [inputOf(held)]), activityIn(whole)));
  const totals = activity.map((_, from) => activity.slice(from, from + ticks).reduce((sum, each) => sum + each));
  const first = totals.indexOf(Math.max(...totals));
  const [state, recording] = [createBattle(setup), createRecording(1)];
  for (const held of keys.slice(0, first)) {
    record(recording, [inputOf(held)]);
    step(state, [inputOf(held)]);
  }
  return {
    battle: { ...plan, id: 'pictured', snapshot: snapshotOf(state), recording },
    keys: keys.slice(first, first + ticks),
  };
}

/** Continues that part with two thumbs, and calls `onFrame` after every few ticks. */
async function playByTouch(page: Page, planWith: (seed: number) => Plan, ticks: number, onFrame = async () => {}) {
  const { battle, keys } = busiestPart(planWith, ticks);
  await takeOverFrames(page);
  await page.goto('./?inspect');
  await expectScreen(page, 'title');
  await putRecord(page, 'settings', { hintsSeen: EVERY_HINT });
  await storeBattle(page, battle);
  await page.goto(`./?inspect#expedition`);
  await page.getByTestId('continue').tap();
  await page.getByTestId('resume').tap();
  await expectScreen(page, 'battle');
  await expect(page.locator('.tap-cover')).toHaveCount(0);

  const touch = await fingers(page);
  const [stick, fire] = [await centreOf(page.locator('.ring')), await centreOf(page.getByTestId('fire'))];
  const dash = await centreOf(page.getByTestId('dash'));
  const isTurned = isShownTurned(battle.snapshot.setup, page.viewportSize()!);
  await touch.down(0, stick);
  let firing = false;
  for (const [tick, held] of keys.entries()) {
    const direction = isTurned && directionIn(held) >= 0 ? screenDirection(directionIn(held)) : directionIn(held);
    await touch.move(0, { x: stick.x + 34 * (DX[direction] ?? 0), y: stick.y + 34 * (DY[direction] ?? 0) });
    if (firing !== held.includes('Space')) await (firing ? touch.up(1) : touch.down(1, fire));
    firing = held.includes('Space');
    await expect(page.locator('.fire.held')).toHaveCount(firing ? 1 : 0);
    await until(async () => (await page.getByTestId('stick').getAttribute('data-direction')) ?? '').toBe(
      DIRECTION_NAMES[direction] ?? '',
    );
    if (held.includes('KeyK')) await touch.tap(dash);
    // Not every frame brings a tick: the battle takes a moment to resume, and slows for a heavy blow.
    while ((await battleOf(page)).tick <= battle.snapshot.tick + tick) await showFrames(page, 1);
    if (tick % TICKS_A_FRAME === 0) await onFrame();
  }
}

test.describe('film', () => {
  test.use({ ...PHONE_SIDEWAYS, deviceScaleFactor: 0.8 });
  test('for the README', async ({ page }) => {
    const frames: Buffer[] = [];
    await playByTouch(page, lateBattle, FILM_TICKS, async () => {
      frames.push(await page.screenshot({ animations: 'disabled' }));
    });
    const film = encodeFilm(frames, (1000 * TICKS_A_FRAME) / TICKS_PER_SECOND);
    writeFileSync('docs/play.gif', film);
    expect(film.length).toBeLessThan(MOST_FILM_BYTES);
  });
});

const showStop = (battle: () => object) => async (page: Page) => {
  await page.goto('./?inspect');
  await expectScreen(page, 'title');
  await storeBattle(page, battle());
  await page.goto('./?inspect#expedition');
  await page.getByTestId('continue').tap();
  await page.getByRole('dialog').waitFor();
};

/** With the battle behind it well under way. */
async function showTitle(page: Page) {
  await takeOverFrames(page);
  await page.goto('./?inspect');
  await expectScreen(page, 'title');
  await page.waitForResponse(/attract-mode/);
  const backdrop = () => page.locator('.backdrop canvas').evaluate((canvas: any) => canvas.toDataURL());
  const still = await backdrop();
  await until(() => showFrames(page, 1).then(backdrop)).not.toBe(still);
  await showFrames(page, TITLE_TICKS);
}

const WIDE = { width: 800, height: 420 };
const fight = (planWith: (seed: number) => Plan) => (page: Page) => playByTouch(page, planWith, SCREENSHOT_TICKS);

const SCREENSHOTS = {
  narrow: { viewport: PHONE.viewport, reach: fight(lateBattle) },
  'narrow-map': { viewport: PHONE.viewport, reach: showStop(() => beforeDoor('elite')) },
  'narrow-shop': { viewport: PHONE.viewport, reach: showStop(() => atStop('shop', { from: 6 })) },
  'narrow-title': { viewport: PHONE.viewport, reach: showTitle },
  wide: { viewport: WIDE, reach: fight(bossBattle) },
  'wide-cards': { viewport: WIDE, reach: showStop(() => lateRun(7, 'won')) },
  'wide-title': { viewport: WIDE, reach: showTitle },
};

for (const [name, { viewport, reach }] of Object.entries(SCREENSHOTS)) {
  test.describe(name, () => {
    test.use({ ...PHONE, viewport, serviceWorkers: 'block' });
    test('screenshot', async ({ page }) => {
      await reach(page);
      await page.screenshot({ path: `public/screenshots/${name}.jpg`, quality: 85, animations: 'disabled' });
    });
  });
}
