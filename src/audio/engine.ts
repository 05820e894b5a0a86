import type { Howl } from 'howler';

/** The engine gathers and loses speed over this many ticks, so it neither clicks nor stutters at corners. */
const FULL_REVS = 10;

/** Runs the engine for one tick, and returns its new revs. */
export function revEngine(howl: Howl, revs: number, moving: boolean, volume: number): number {
  if (revs === (moving ? FULL_REVS : 0)) return revs;
  const next = revs + (moving ? 1 : -1);
  const share = next / FULL_REVS;
  howl.volume(volume * share);
  howl.rate(0.7 + 0.3 * share);
  if (revs === 0) howl.loop(true).play();
  if (next === 0) howl.stop();
  return next;
}
