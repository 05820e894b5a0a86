import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../widgets/icon.tsx';
import { CROSS } from '../widgets/icons.ts';
import type { App, Notice } from './app.ts';
import { controlsOnShow } from './focus.ts';
import { useWindowEvent } from './hooks.ts';

/** In CSS pixels: the steps in which a place is looked for, and the room kept from a control. */
const STEP = 4;

export function Toast({ app, notice, dismiss }: { app: App; notice: Notice; dismiss(): void }) {
  const { text, role, action } = notice;
  const ref = useRef<HTMLDivElement>(null);
  const place = () => moveOffControls(ref.current!);
  useLayoutEffect(() => {
    // It reports once at the start, and again when larger text makes the toast grow.
    const observer = new ResizeObserver(place);
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [app.screens]);
  useWindowEvent('resize', place);

  function act() {
    dismiss();
    action?.run();
  }
  return (
    <div
      ref={ref}
      class="toast"
      role={role}
      onAnimationEnd={({ animationName }) => animationName === 'expire' && dismiss()}
    >
      <p>{text}</p>
      {action && <button onClick={act}>{action.label}</button>}
      <IconButton icon={CROSS} label={app.text.dismiss} onClick={dismiss} />
    </div>
  );
}

/**
 * Moves the toast down from where the style sheet puts it, to the nearest place where it hides no control.
 * On a full screen it hides the least: a part of a large control, before the whole of a small one.
 */
function moveOffControls(toast: HTMLElement): void {
  toast.style.translate = '';
  const { top, bottom, left, right } = toast.getBoundingClientRect();
  const controls = controlsOnShow()
    .filter((control) => !toast.contains(control))
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.left < right && box.right > left && box.height > 0);
  const hiddenAt = (shift: number) =>
    controls.reduce((hidden, box) => {
      const overlap = Math.min(box.bottom, bottom + shift + STEP) - Math.max(box.top, top + shift - STEP);
      return hidden + (Math.max(overlap, 0) / box.height) ** 2;
    }, 0);

  let best = 0;
  for (let shift = STEP; bottom + shift < innerHeight; shift += STEP)
    if (hiddenAt(shift) < hiddenAt(best)) best = shift;
  toast.style.translate = `0 ${best}px`;
}
