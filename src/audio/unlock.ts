import { Howler } from 'howler';
import { createLimiter, MASTER_VOLUME } from './limiter.ts';

/** A running context's clock moves many times in this long. */
const STALL_MS = 250;

interface Listeners {
  /** There is a new context, and nothing made for an earlier one plays. */
  onOpen(): void;
  /** Sound may have become audible, or ceased to be. */
  onChange(): void;
}

/** Keeps howler's context running while sound is wanted, and replaces one that has broken at the next tap. */
export function keepUnlocked({ onOpen, onChange }: Listeners) {
  // howler's own unlocking works only once, and its suspending keeps a timer.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  let muted = false;
  let isBroken = false;
  let clock = { time: -1, since: 0 };

  const isWanted = () => !muted && !document.hidden;

  function open() {
    // `Howler.unload` would do this, but leaves a rejection unhandled if the context has closed by itself.
    if (Howler.ctx && Howler.ctx.state !== 'closed') void Howler.ctx.close();
    Object.assign(Howler, { ctx: null });
    Howler.volume(MASTER_VOLUME);
    const { ctx: context, masterGain } = Howler;
    // The browser has refused to make one.
    if (!context) return;
    // While it thinks otherwise, howler queues sounds and starts them all at the unlock. They are dropped instead.
    Object.assign(Howler, { state: 'running' });
    masterGain.disconnect();
    masterGain.connect(createLimiter(context)).connect(context.destination);
    context.addEventListener('statechange', onChange);
    context.addEventListener('error', () => markBroken(context));
    isBroken = false;
    onOpen();
  }

  const markBroken = (context: AudioContext) => (isBroken ||= context === Howler.ctx);

  function hasStalled({ currentTime: time, state }: AudioContext): boolean {
    const now = performance.now();
    if (time !== clock.time || state !== 'running') clock = { time, since: now };
    if (now - clock.since < STALL_MS) return false;
    clock.since = now;
    return true;
  }

  function wakeOrSleep() {
    if (isWanted() && (!Howler.ctx || isBroken || Howler.ctx.state === 'closed')) open();
    const context = Howler.ctx;
    if (!context) return;
    // After a switch of apps, iOS can call a context running while its clock stands still. A restart revives it.
    if (hasStalled(context) || !isWanted()) context.suspend().catch(() => markBroken(context));
    if (isWanted()) context.resume().catch(() => markBroken(context));
  }

  // A touch unlocks sound when it lifts, not when it lands.
  for (const type of ['pointerup', 'touchend', 'click', 'keydown', 'visibilitychange']) {
    document.addEventListener(type, wakeOrSleep, true);
  }

  return {
    wakeOrSleep,
    isAudible: () => Howler.ctx?.state === 'running' && isWanted(),
    setMuted(next: boolean) {
      if (next === muted) return;
      muted = next;
      if (Howler.ctx) Howler.mute(muted);
      wakeOrSleep();
    },
  };
}
