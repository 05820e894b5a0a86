import type { Pause } from '../../replay/playback.ts';

/** How long a rerun may hold the page before it lets it draw and answer. */
const SLICE_MS = 30;

/** Gives way by time, since a tick of a full build costs many times a plain one. A rerun stops once `goesOn` is false. */
export function pauseByTime(goesOn = (_done: number) => true): Pause {
  let resumedAt = performance.now();
  return (done) => {
    if (performance.now() - resumedAt < SLICE_MS) return undefined;
    return new Promise((resume) => goesOn(done) && setTimeout(resume)).then(() => (resumedAt = performance.now()));
  };
}
