import type { Speaker, Voice } from './speaker.ts';

/** The engine gathers and loses speed at about this pace, so it neither clicks nor stutters at corners. */
const REV_SECONDS = 0.06;
const IDLE_RATE = 0.7;

export type Engine = ReturnType<typeof createEngine>;

export function createEngine({ context, play }: Speaker, buffer: AudioBuffer) {
  let running: Voice | undefined;
  let volume = 0;

  return {
    /** Revs up to this volume, or down to silence with 0. */
    rev(next: number) {
      if (next === volume) return;
      volume = next;
      const { source, gain } = (running ??= play({ buffer, loop: true, playbackRate: IDLE_RATE }, 0));
      gain.setTargetAtTime(volume, context.currentTime, REV_SECONDS);
      source.playbackRate.setTargetAtTime(volume > 0 ? 1 : IDLE_RATE, context.currentTime, REV_SECONDS);
    },
    stop() {
      running?.source.stop();
      running = undefined;
      volume = 0;
    },
  };
}
