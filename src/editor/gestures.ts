import type { Spot } from '../game/geometry.ts';
import { cellAt, moveView, type Frame, type Pixel, type View } from './camera.ts';

/** A finger that has drawn this far, in CSS pixels, was not the start of a pinch. */
const DELIBERATE_STROKE = 80;
const WHEEL_PIXELS_TO_DOUBLE = 300;
const PIXELS_A_WHEEL_LINE = 33;

/** What fingers, a mouse and keys can do to the map. */
export interface Surface {
  frame(): Frame;
  view(): View;
  setView(view: View): void;
  /** Where a mouse or the keys point. */
  setCursor(cell: Spot | null): void;
  begin(cell: Spot, erasing: boolean): void;
  drag(cell: Spot): void;
  end(keep: boolean): void;
}

const distance = (a: Pixel, b: Pixel) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Pixel, b: Pixel) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function pixelOf({ currentTarget, clientX, clientY }: MouseEvent): Pixel {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/**
 * One finger draws. A second takes back what the first began, and both then move the view until all have lifted.
 * While a pen is on the map or over it, a touch is the hand that holds it, and does nothing.
 */
export function pointerHandlers(surface: Surface) {
  const held = new Map<number, Pixel>();
  let drawing = false;
  let drawn = 0;
  let isPenNear = false;
  const cellUnder = (pixel: Pixel) => cellAt(surface.frame(), surface.view(), pixel);
  const move = (from: Pixel, to: Pixel, factor?: number) =>
    surface.setView(moveView(surface.frame(), surface.view(), from, to, factor));

  function stopDrawing(interrupted: boolean) {
    if (drawing) surface.end(!interrupted || drawn > DELIBERATE_STROKE);
    drawing = false;
  }
  function notePen({ pointerType }: PointerEvent) {
    if (pointerType !== 'pen' || isPenNear) return;
    isPenNear = true;
    // The palm often lands first.
    if (drawing) surface.end(false);
    drawing = false;
    held.clear();
  }
  function lift(event: PointerEvent) {
    if (held.delete(event.pointerId)) stopDrawing(event.type === 'pointercancel');
  }

  return {
    onPointerDown(event: PointerEvent) {
      notePen(event);
      if (isPenNear && event.pointerType === 'touch') return;
      const board = event.currentTarget as HTMLElement;
      board.setPointerCapture(event.pointerId);
      board.focus({ preventScroll: true });
      // No other finger is down, whatever releases went unheard.
      if (event.isPrimary) held.clear();
      stopDrawing(true);
      held.set(event.pointerId, pixelOf(event));
      if (event.pointerType === 'touch') surface.setCursor(null);
      drawing = held.size === 1 && event.button !== 1 && !event.shiftKey;
      drawn = 0;
      if (drawing) surface.begin(cellUnder(pixelOf(event)), event.button === 2);
    },
    onPointerMove(event: PointerEvent) {
      notePen(event);
      const [from, to] = [held.get(event.pointerId), pixelOf(event)];
      if (event.pointerType !== 'touch') surface.setCursor(cellUnder(to));
      if (!from) return;
      const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
      held.set(event.pointerId, to);
      drawn += distance(from, to);
      if (drawing) surface.drag(cellUnder(to));
      else if (!other) move(from, to);
      else move(between(from, other), between(to, other), distance(to, other) / (distance(from, other) || 1));
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave({ pointerType }: PointerEvent) {
      if (pointerType === 'pen') isPenNear = false;
      if (!isPenNear) surface.setCursor(null);
    },
    // Otherwise Chrome takes a quick stroke for a fling, and swallows the next tap to stop it.
    onTouchStart: (event: Event) => event.preventDefault(),
    onContextMenu: (event: Event) => event.preventDefault(),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE);
      move(pixelOf(event), pixelOf(event), 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE));
    },
  };
}
