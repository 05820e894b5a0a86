import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { DX, DY, LEFT, RIGHT, UP } from '../../../src/game/geometry.ts';
import { fingers } from '../../e2e/support/fingers.ts';

export type Controls = Record<'stick' | 'fire', { x: number; y: number }>;

const BEAT_MS = 100;
const BEATS_A_TURN = 8;
const BEATS_A_SHOT = 5;
/** In CSS pixels. The drift is more than the stick takes for a tremor, so that every move costs in full. */
const PUSH = 30;
const DRIFT = 2;
/** Never down, where the player's own base is. */
const ROUTE = [UP, UP, UP, LEFT, UP, RIGHT, UP, RIGHT, UP, LEFT] as const;

/** Plays by real touch events. One thumb stays on the stick and never quite rests; the other taps Fire. */
export async function playByTouch(page: Page, { stick, fire }: Controls, seconds: number): Promise<void> {
  const thumbs = await fingers(page);
  const start = performance.now();
  await thumbs.down(0, stick);
  for (let beat = 0; performance.now() < start + seconds * 1000; beat++) {
    const direction = ROUTE[Math.floor(beat / BEATS_A_TURN) % ROUTE.length]!;
    const drift = (beat % 2) * DRIFT;
    await thumbs.move(0, { x: stick.x + DX[direction] * PUSH + drift, y: stick.y + DY[direction] * PUSH + drift });
    if (beat % BEATS_A_SHOT === 0) await thumbs.tap(fire);
    await sleep(Math.max(0, start + (beat + 1) * BEAT_MS - performance.now()));
  }
  await thumbs.up(0);
}
