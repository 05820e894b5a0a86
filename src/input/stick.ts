import type { Direction } from '../game/geometry.ts';
import { steer } from './steering.ts';

export interface StickOptions {
  /** A fixed pad stays where it rests; otherwise the stick centres under the thumb and follows it. */
  fixed: boolean;
  /** How far the knob must go to count, in CSS pixels. */
  deadZone: number;
  onSteer(direction: Direction | null): void;
}

interface Point {
  x: number;
  y: number;
}

/** The knob's travel, as a share of the ring's width. */
const TRAVEL = 0.3;
/** A resting thumb trembles by less than this many CSS pixels, at the screen's full rate. */
const TREMOR = 2;

/**
 * Makes `zone` take a steering thumb, and moves the ring that it holds and the knob in that. The newest thumb steers.
 * Returns what ends this, and with it any drag under way.
 */
export function attachStick(zone: HTMLElement, { fixed, deadZone, onSteer }: StickOptions): () => void {
  const ring = zone.firstElementChild as HTMLElement;
  const knob = ring.firstElementChild as HTMLElement;
  let drag: { pointerId: number; travel: number; rest: Point; centre: Point; thumb: Point } | null = null;
  let direction: Direction | null = null;

  function point(next: Direction | null) {
    if (next !== direction) onSteer((direction = next));
  }
  function release() {
    drag = null;
    ring.style.translate = knob.style.translate = '';
    point(null);
  }
  function push(thumb: Point) {
    const { travel, rest, centre } = drag!;
    drag!.thumb = thumb;
    const shortened = Math.min(1, travel / Math.hypot(thumb.x - centre.x, thumb.y - centre.y));
    const x = (thumb.x - centre.x) * shortened;
    const y = (thumb.y - centre.y) * shortened;
    // Past the rim the ring is pulled along, so that the way back stays short.
    if (!fixed) Object.assign(centre, { x: thumb.x - x, y: thumb.y - y });
    ring.style.translate = `${centre.x - rest.x}px ${centre.y - rest.y}px`;
    knob.style.translate = `${x}px ${y}px`;
    point(steer(x, y, Math.min(deadZone, travel * 0.7), direction));
  }
  function press({ pointerId, x, y }: PointerEvent) {
    release();
    zone.setPointerCapture(pointerId);
    const { left, top, width } = ring.getBoundingClientRect();
    const rest = { x: left + width / 2, y: top + width / 2 };
    drag = { pointerId, travel: width * TRAVEL, rest, centre: fixed ? rest : { x, y }, thumb: { x, y } };
    push({ x, y });
  }
  function move({ pointerId, x, y }: PointerEvent) {
    if (pointerId === drag?.pointerId && Math.hypot(x - drag.thumb.x, y - drag.thumb.y) >= TREMOR) push({ x, y });
  }
  function lift({ pointerId }: PointerEvent) {
    if (pointerId === drag?.pointerId) release();
  }

  const listening = new AbortController();
  const { signal } = listening;
  zone.addEventListener('pointerdown', press, { signal });
  zone.addEventListener('pointermove', move, { signal });
  zone.addEventListener('pointerup', lift, { signal });
  zone.addEventListener('pointercancel', lift, { signal });
  return () => {
    listening.abort();
    release();
  };
}
