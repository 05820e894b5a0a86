import { botInput, createBot } from '../../src/bot/bot.ts';
import { createBattle, snapshotOf } from '../../src/game/battle.ts';
import { isOver } from '../../src/game/outcome.ts';
import { step } from '../../src/game/step.ts';
import { createRecording, record } from '../../src/replay/recording.ts';
import { PHONE } from './support/devices.ts';
import { ironKing, lateRun, savedBattle, storeBattle } from './support/runs.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

/** A run's eighth battle, in which the player fights for ten seconds, lets go and loses. */
function lostRun(seed = 1) {
  const saved = lateRun(8, null, 1, seed);
  const state = createBattle(saved.snapshot.setup);
  const [bot, recording] = [createBot(0, 'regular', 1), createRecording(1)];
  while (!isOver(state)) {
    const inputs = [state.tick < 600 ? botInput(bot, state) : 0];
    record(recording, inputs);
    step(state, inputs);
  }
  return state.outcome!.result === 'lost' ? { ...saved, snapshot: snapshotOf(state), recording } : lostRun(seed + 1);
}

async function openSaved(page, battle, address) {
  await page.goto('./');
  await expect(page.getByTestId('play')).toBeVisible();
  await storeBattle(page, battle);
  await page.goto(`./#${address}`);
  await page.getByTestId('continue').tap();
}

test('a run’s ending makes a clip of six seconds, which plays and can be saved', async ({ page }, { outputDir }) => {
  test.slow();
  await openSaved(page, lostRun(), 'expedition');
  await page.getByTestId('share-clip').tap();
  await expect(page.getByRole('progressbar')).toBeVisible();
  const video = page.getByTestId('clip');
  await expect(video).toBeVisible({ timeout: 200_000 });
  await expect.poll(() => video.evaluate((clip: HTMLVideoElement) => clip.currentTime)).toBeGreaterThan(0.5);
  expect(
    await video.evaluate((clip: HTMLVideoElement) => [clip.videoWidth, clip.videoHeight, Math.round(clip.duration)]),
  ).toEqual([720, 1280, 6]);

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByTestId('save-clip').tap()]);
  expect(download.suggestedFilename()).toMatch(/^tank-battle-.+\.(mp4|webm)$/);
  await download.saveAs(`${outputDir}/${download.suggestedFilename()}`);
});

test('a browser that can encode nothing is offered the picture', async ({ page }) => {
  await openSaved(page, lostRun(), 'expedition');
  await page.evaluate(() => void (VideoEncoder.isConfigSupported = async (config) => ({ supported: false, config })));
  await page.getByTestId('share-clip').tap();
  await expect(page.getByRole('alert')).toContainText('cannot make a video');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByTestId('share-picture').tap()]);
  expect(download.suggestedFilename()).toMatch(/\.jpg$/);
});

test('a commander taunts as its boss enters, takes no tap, and is gone before the fight', async ({ page }) => {
  await openSaved(page, savedBattle(ironKing(1), null), 'stages');
  await page.getByTestId('resume').tap();
  const speech = page.getByTestId('speech');
  await expect(speech).toContainText('King Clank');
  await expect(speech).toHaveCSS('pointer-events', 'none');
  await expect(speech).toBeHidden();
});
