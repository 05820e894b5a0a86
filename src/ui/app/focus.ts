import { DX, DY, isVertical, type Direction } from '../../game/geometry.ts';

const FOCUSABLE = 'button, a[href], input, select, textarea, [role=application]';
/** How much farther a control counts for being off to the side. */
const SIDEWAYS_PENALTY = 3;

export function controlsOnShow(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => !control.matches(':disabled, [inert] *') && control.getClientRects().length > 0,
  );
}

/** Moves the focus to the nearest control that lies this way. */
export function moveFocus(direction: Direction): void {
  const controls = controlsOnShow();
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) return controls[0]?.focus();

  const from = focused.getBoundingClientRect();
  let nearest: HTMLElement | undefined;
  let lowestCost = Infinity;
  for (const control of controls) {
    const cost = costOfMove(from, control.getBoundingClientRect(), direction);
    // Of two that are equally near, rounding must not choose the second.
    if (cost < lowestCost - 0.01) [nearest, lowestCost] = [control, cost];
  }
  if (nearest) nearest.focus();
  // Past the last control there may still be text to read.
  else
    focused
      .closest('main')
      ?.querySelector('.page-body')
      ?.scrollBy(0, (DY[direction] * innerHeight) / 3);
}

function costOfMove(from: DOMRect, to: DOMRect, direction: Direction): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const shiftX = to.left + to.width / 2 - (from.left + from.width / 2);
  const shiftY = to.top + to.height / 2 - (from.top + from.height / 2);
  const [ahead, aside] = isVertical(direction) ? [gapY, gapX] : [gapX, gapY];
  if (ahead < -2 || shiftX * DX[direction] + shiftY * DY[direction] <= 0) return Infinity;
  return ahead + SIDEWAYS_PENALTY * Math.max(aside, 0) + Math.hypot(shiftX, shiftY) / 100;
}

/** A ref for the element that should take the focus when it comes on screen. */
export function focusOnShow(element: HTMLElement | null): void {
  // Refs are set before what was inert, or not yet attached, can take the focus.
  queueMicrotask(() => element?.focus({ preventScroll: true }));
}
