import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { botInput, createBot } from '../../../src/bot/bot.ts';
import { createBattle, freshSeat } from '../../../src/game/battle.ts';
import { LATEST_EDITION } from '../../../src/game/editions.ts';
import { DASH, directionOf, isDashPressed, isFiring, makeInput } from '../../../src/game/input.ts';
import { isOver } from '../../../src/game/outcome.ts';
import type { Setup } from '../../../src/game/setup.ts';
import { step } from '../../../src/game/step.ts';
import { readLevelText } from '../../../src/levels/text.ts';

export const DRIVING_KEYS = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
const SEEDS_TO_TRY = 30;
/** More than the last blow's slow motion adds. */
const SLOWED_FRAMES = 60;

/** Has the computer win a level file here in Node. */
export function rehearseWin(file: string) {
  const level = readLevelText(readFileSync(file, 'utf8'));
  const seats = [freshSeat(level, 'normal')];
  return rehearse((seed) => ({
    edition: LATEST_EDITION,
    level,
    seed,
    overrides: {},
    difficulty: 'normal',
    stage: 0,
    seats,
  }));
}

/** Tries seeds until the computer wins, and returns the seed, the keys held at each tick and the final state. */
export function rehearse(setupWith: (seed: number) => Setup) {
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const state = createBattle(setupWith(seed));
    const bot = createBot(0, 'veteran', seed);
    const keys: string[][] = [];
    while (!isOver(state) && state.tick < 20_000) {
      // The page slows its clock once the battle is decided, so from then on no key is held.
      const input = state.outcome ? 0 : botInput(bot, state);
      const direction = directionOf(input);
      const buttons = [...(isFiring(input) ? ['Space'] : []), ...(isDashPressed(input) ? ['KeyK'] : [])];
      keys.push([...(direction === null ? [] : [DRIVING_KEYS[direction]!]), ...buttons]);
      step(state, [makeInput(direction, isFiring(input), true) | (input & DASH)]);
    }
    if (state.outcome?.result === 'won') return { seed, keys: [...keys, ...Array(SLOWED_FRAMES).fill([])], state };
  }
  throw new Error(`The computer won with none of ${SEEDS_TO_TRY} seeds`);
}

/** Call before the page loads. Its battles then get this seed, and its frames come only from `showFrames` and `playKeys`. */
export function takeOverFrames(page: Page, seed = 1): Promise<unknown> {
  return page.addInitScript((fixedSeed) => {
    const waiting = new Map<number, FrameRequestCallback>();
    let now = 0;
    let requests = 0;
    crypto.getRandomValues = (array: any) => array.fill(fixedSeed);
    window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => void waiting.delete(request);
    (window as any).showFrame = (milliseconds: number) => {
      now += milliseconds;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    };
    // The game still draws, but through an empty clip, which spares the browser the pixels.
    (window as any).unseen = async (show: () => Promise<void>) => {
      const ctx = document.querySelector<HTMLCanvasElement>('[data-testid=field]')?.getContext('2d');
      ctx?.save();
      ctx?.clip(new Path2D());
      await show();
      const camera = ctx?.getTransform();
      ctx?.restore();
      ctx?.setTransform(camera);
    };
  }, seed);
}

/** Only the last one reaches the field's pixels. */
export function showFrames(page: Page, count: number, perSecond = 60): Promise<void> {
  return page.evaluate(
    async ([frames, rate]) => {
      const { showFrame, unseen } = window as any;
      await unseen(async () => {
        for (let frame = 1; frame < frames!; frame++) await showFrame(1000 / rate!);
      });
      if (frames! > 0) await showFrame(1000 / rate!);
    },
    [count, perSecond],
  );
}

/** Plays a battle that has just begun, holding these keys at each tick. */
export function playKeys(page: Page, keys: string[][]): Promise<void> {
  return page.evaluate(async (ticks) => {
    const send = (type: string, code: string) =>
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    let held: string[] = [];
    const { showFrame, unseen } = window as any;
    showFrame(0);
    await unseen(async () => {
      for (let tick = 0; tick < ticks.length;) {
        const wanted = ticks[tick]!;
        for (const code of held) if (!wanted.includes(code)) send('keyup', code);
        for (const code of wanted) if (!held.includes(code)) send('keydown', code);
        held = wanted;
        // Up to six like ticks share a frame, which spares most of the drawing.
        let run = 1;
        while (run < 6 && ticks[tick + run]?.join() === wanted.join()) run++;
        await showFrame((run * 1000) / 60);
        tick += run;
      }
    });
    for (const code of held) send('keyup', code);
  }, keys);
}

/** From here on each real frame runs six ticks, for a test that only waits for a battle to end. */
export function hurryFrames(page: Page): Promise<void> {
  return page.evaluate(() => {
    const { requestAnimationFrame } = window;
    let now = performance.now();
    window.requestAnimationFrame = (callback) => requestAnimationFrame(() => callback((now += 100)));
  });
}
