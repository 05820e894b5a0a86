import { createClock, ticksDue } from '../../play/clock.ts';

export interface FrameWork {
  /** 1 is real time. */
  speed(): number;
  tick(): void;
  /** `fraction` is how far time has run towards the next tick. */
  draw(fraction: number): void;
}

/** Ticks at a fixed rate and draws at the display's. Returns what stops it. */
export function runFrames({ speed, tick, draw }: FrameWork): () => void {
  const clock = createClock();
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    for (let due = ticksDue(clock, now, speed()); due > 0; due--) tick();
    draw(clock.fraction);
  });
  return () => cancelAnimationFrame(request);
}
