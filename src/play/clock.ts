import { TICKS_PER_SECOND } from '../game/units.ts';

/** After a stall the game slows down rather than leaps ahead. */
const MAX_TICKS_A_FRAME = 6;

/** Turns frames, at whatever rate the display delivers them, into ticks. */
export interface Clock {
  lastFrame: number | null;
  /** How far time has run towards the next tick, from 0 to 1. */
  fraction: number;
}

// Half a tick in hand, so that a 60 Hz display's jitter does not alternate between no tick and two.
export const createClock = (): Clock => ({ lastFrame: null, fraction: 0.5 });

/** The ticks due at a frame shown at `now` milliseconds. */
export function ticksDue(clock: Clock, now: number, speed: number): number {
  const elapsed = now - (clock.lastFrame ?? now);
  const owed = clock.fraction + (elapsed * speed * TICKS_PER_SECOND) / 1000;
  clock.lastFrame = now;
  clock.fraction = owed % 1;
  return Math.min(Math.floor(owed), MAX_TICKS_A_FRAME);
}

/** As minutes and seconds, rounded down, as a stopwatch shows it. */
export function formatTicks(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Rounded up, so that it shows 0:00 only once the time has run out. */
export const formatCountdown = (ticks: number) => formatTicks(Math.max(ticks, 0) + TICKS_PER_SECOND - 1);
