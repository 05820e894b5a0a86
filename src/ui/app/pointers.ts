import type { ReadonlySignal } from '@preact/signals';
import { BURST_GAP_MS, STILL_FIGHTING_MS } from '../../input/bursts.ts';
import type { App } from './app.ts';

/** A run of taps in one place: how far they stray in CSS pixels, and in milliseconds how it ends. */
interface Run {
  radius: number;
  /** It is over after a rest this long, or this long after the screen came. */
  gap: number;
  limit: number;
  /** A tap this long before a screen comes may still be followed by another. */
  memory: number;
}

const DOUBLE_TAP: Run = { radius: 24, gap: 350, limit: 1000, memory: 350 };
const FIRING: Run = { radius: 56, gap: BURST_GAP_MS, limit: Infinity, memory: STILL_FIGHTING_MS };

const PRESSABLE = 'button, a[href], label, summary';
/** A finger that moves farther than this many CSS pixels is not tapping. */
const TAP_SLOP = 16;
/** A browser's click comes within this long of the release. */
const CLICK_DELAY_MS = 300;

interface Press {
  x: number;
  y: number;
  run: Run;
  /** The arrival that it began under, or null if it was meant for an earlier screen. */
  under: number | null;
}

/** Keeps stray taps from a screen that has just come, and makes buttons work under any finger. */
export function routePointers(app: App, arrivals: ReadonlySignal<number>): void {
  const down = new Map<number, Press>();
  const covers = new Map<EventTarget | null, Run>();
  let released: (Press & { at: number })[] = [];
  let arrivedAt = 0;

  /** An unseen element takes the taps, so that nothing beneath it lights up or takes the focus. */
  function cover({ x, y, run }: Press, milliseconds: number) {
    if (milliseconds <= 0 || app.battle?.controls) return;
    const element = document.body.appendChild(document.createElement('i'));
    element.className = 'tap-cover';
    element.style.cssText = `left:${x}px;top:${y}px;--reach:${run.radius}px`;
    element.onmousedown = (event) => event.preventDefault();
    covers.set(element, run);
    setTimeout(uncover, milliseconds, element);
  }

  function uncover(element: EventTarget | null) {
    (element as Element).remove();
    covers.delete(element);
  }

  arrivals.subscribe(() => {
    arrivedAt = performance.now();
    for (const element of covers.keys()) if (app.battle?.controls) uncover(element);
    for (const tap of released) {
      const age = arrivedAt - tap.at;
      if (age < tap.run.memory) cover(tap, tap.run === FIRING ? FIRING.gap : tap.run.gap - age);
    }
  });

  function onDown({ pointerId, pointerType, x, y, target, timeStamp }: PointerEvent) {
    const fights = app.battle?.controls && pointerType !== 'mouse' && !(target as Element).closest('.icon-button');
    const run = covers.get(target) ?? (fights ? FIRING : DOUBLE_TAP);
    // A slow phone reports a touch only once it has drawn the screen that the touch was too early for.
    const isStray = covers.has(target) || timeStamp < arrivedAt;
    down.set(pointerId, { x, y, run, under: isStray ? null : arrivals.peek() });
  }

  function onUp({ pointerId, pointerType, isPrimary, x, y, target }: PointerEvent) {
    const press = down.get(pointerId);
    if (!press) return;
    down.delete(pointerId);
    const now = performance.now();
    const tap = { ...press, x, y, at: now };
    released = [...released.filter(({ at, run }) => now - at < run.memory), tap];

    if (press.under !== arrivals.peek()) {
      cover(tap, Math.min(tap.run.gap, arrivedAt + tap.run.limit - now));
    } else if (pointerType === 'touch' && !isPrimary && Math.hypot(x - press.x, y - press.y) < TAP_SLOP) {
      // Browsers make no click while another finger is down. One that does must not press twice.
      tap.under = null;
      (target as Element).closest<HTMLElement>(PRESSABLE)?.click();
    }
  }

  function onClick(event: MouseEvent) {
    const tap = released.at(-1);
    // Keys, pads and screen readers click with no tap before.
    if (!event.detail || !tap || performance.now() - tap.at > CLICK_DELAY_MS || tap.under === arrivals.peek()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('pointercancel', ({ pointerId }) => down.delete(pointerId), true);
  addEventListener('click', onClick, true);
}
