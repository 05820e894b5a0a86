import { create } from 'nipplejs';
import type { Direction } from '../game/geometry.ts';
import { steer } from './steering.ts';

export interface StickOptions {
  /** A fixed pad stays where it rests; otherwise the stick centres under the thumb and follows it. */
  fixed: boolean;
  /** How far the knob must go to count, in CSS pixels. */
  deadZone: number;
  onSteer(direction: Direction | null): void;
}

/** The knob's travel, as a share of the ring's width. */
const TRAVEL = 0.3;
/** A resting thumb trembles by less than this many CSS pixels, at the screen's full rate. */
const TREMOR = 2;

/**
 * Puts a nipplejs stick in `zone`. The style sheet draws it and gives it its place of rest, as a `.joystick` that holds
 * a `.ring` and a `.knob`. Returns what removes it, and ends any drag under way.
 */
export function attachStick(zone: HTMLElement, { fixed, deadZone, onSteer }: StickOptions): () => void {
  // Static even when it floats, because a dynamic stick shows nothing until it is touched.
  const collection = create({ zone, mode: 'static', follow: !fixed, fadeTime: 0, restOpacity: 1 });
  const stick = collection.getJoystickByUid()!;
  const { el: base, back: ring, front: knob } = stick.ui;
  for (const part of [base, ring, knob]) part.removeAttribute('style');
  ring.classList.add('ring');
  knob.classList.add('knob');

  /** The last event of the thumb that has the stick. */
  let thumb: PointerEvent | null = null;
  let direction: Direction | null = null;
  let wasResized = false;

  function point(next: Direction | null) {
    if (next !== direction) onSteer((direction = next));
  }
  // The library's own `dir` flickers on diagonals, and never reports a return to the middle.
  collection.on('move', ({ data: { vector } }) => {
    const travel = stick.options.size / 2;
    point(steer(vector.x * travel, -vector.y * travel, Math.min(deadZone, travel * 0.7), direction));
  });
  collection.on('end', () => {
    thumb = null;
    base.style.left = base.style.top = '';
    point(null);
  });
  // The library polls the thumb's pressure, and `destroy` would leave that running.
  collection.on('attached', () => stick.stopPressureInterval());

  /** Floats the stick to this point, and has the library measure it, since its zone may have moved. */
  function settle(x: number, y: number) {
    const { left, top } = zone.getBoundingClientRect();
    if (!fixed) Object.assign(base.style, { left: `${x - left}px`, top: `${y - top}px` });
    stick.options.size = 2 * TRAVEL * ring.offsetWidth;
    collection.reposition();
    wasResized = false;
  }

  /** A thumb that steers keeps the stick. One that only rests on it gives way. */
  function press(event: PointerEvent) {
    zone.setPointerCapture(event.pointerId);
    if (direction !== null) return event.stopImmediatePropagation();
    if (thumb) stick.end();
    thumb = event;
    settle(event.x, event.y);
  }

  function move(event: PointerEvent) {
    const { pointerId, x, y, screenX, screenY } = event;
    // A finger that had to wait takes the stick once it is free.
    if (!thumb && zone.hasPointerCapture(pointerId)) zone.dispatchEvent(new PointerEvent('pointerdown', event));
    if (pointerId !== thumb?.pointerId) return;
    // When a browser's bar comes or goes, the page slides under a thumb that has not moved on the screen.
    const { frontPosition } = stick;
    if (wasResized)
      settle(x - (screenX - thumb.screenX) - frontPosition.x, y - (screenY - thumb.screenY) - frontPosition.y);
    if (Math.hypot(x - thumb.x, y - thumb.y) < TREMOR) event.stopPropagation();
    else thumb = event;
  }

  const listening = new AbortController();
  // Capturing, so as to come before the library's listeners.
  const options = { signal: listening.signal, capture: true };
  zone.addEventListener('pointerdown', press, options);
  zone.addEventListener('pointermove', move, options);
  addEventListener('resize', () => (wasResized = true), options);
  return () => {
    listening.abort();
    collection.destroy();
    point(null); // `destroy` reports no end.
  };
}
