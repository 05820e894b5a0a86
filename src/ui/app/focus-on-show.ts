/** A ref for the element that should take the focus when it comes on screen. */
export function focusOnShow(element: HTMLElement | null): void {
  // Refs are set before what was inert, or not yet attached, can take the focus.
  queueMicrotask(() => element?.focus({ preventScroll: true }));
}
