import './fields.css';
import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';

/** The icon of an option that is not yet open. */
export const LOCK = 'M6 11h12v9H6zm2 0V8a4 4 0 0 1 8 0v3';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  options: Record<Value, string>;
  pictureOf?(option: Value): ComponentChildren;
  /** The language of an option that is not in the page's. */
  langOf?(option: Value): string | undefined;
}

/** One of a few options, each named in `options`. With pictures, they need no label on screen. */
export function Choice<Value extends string>({
  label,
  value,
  options,
  pictureOf,
  langOf,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <div class={pictureOf ? 'choice pictured' : 'choice'} role="group" aria-label={label}>
      {!pictureOf && <span aria-hidden="true">{label}</span>}
      <div>
        {(Object.keys(options) as Value[]).map((option) => (
          <button lang={langOf?.(option)} aria-pressed={option === value} onClick={() => onChange(option)}>
            {pictureOf && <span>{pictureOf(option)}</span>}
            {options[option]}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Switch({ label, note, value, onChange }: FieldProps<boolean> & { note?: string }) {
  return (
    <button class="switch" role="switch" aria-checked={value} onClick={() => onChange(!value)}>
      <span>
        {label}
        {note && <small class="note">{note}</small>}
      </span>
    </button>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step: number;
  format(value: number): string;
  /** Before the label. */
  picture?: ComponentChildren;
  /** When the thumb lets go. */
  onSettle?(): void;
}

/** How far a thumb goes, in CSS pixels, before it is clear whether it drags or scrolls. */
const SLOP = 8;

/**
 * Changes on a tap or a sideways drag. A native slider jumps as soon as it is touched, even by a thumb that goes on to
 * scroll, so here it serves only keys, gamepads and screen readers, and the track round it takes the pointer.
 */
export function Slider({ label, value, min, max, step, format, picture, onChange, onSettle }: SliderProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const press = useRef<{ x: number; y: number; gesture: 'tap' | 'drag' | 'scroll' }>({ x: 0, y: 0, gesture: 'tap' });

  function slideTo(x: number) {
    const range = input.current!;
    const { left, width, height } = range.getBoundingClientRect();
    // The knob's centre stops short of each end by its radius, about a quarter of the input's height.
    const inset = height / 4;
    const before = range.valueAsNumber;
    // The input clamps the value and rounds it to a step.
    range.valueAsNumber = min + ((x - left - inset) / (width - 2 * inset)) * (max - min);
    if (range.valueAsNumber !== before) onChange(range.valueAsNumber);
  }
  function onPointerDown({ currentTarget, pointerId, pointerType, button, x, y }: PointerEvent) {
    if (button !== 0) return;
    (currentTarget as Element).setPointerCapture(pointerId);
    press.current = { x, y, gesture: pointerType === 'mouse' ? 'drag' : 'tap' };
    if (pointerType === 'mouse') slideTo(x);
  }
  function onPointerMove({ currentTarget, pointerId, x, y }: PointerEvent) {
    if (!(currentTarget as Element).hasPointerCapture(pointerId)) return;
    const across = Math.abs(x - press.current.x);
    const along = Math.abs(y - press.current.y);
    if (press.current.gesture === 'tap' && Math.hypot(across, along) > SLOP)
      press.current.gesture = across > 2 * along ? 'drag' : 'scroll';
    if (press.current.gesture === 'drag') slideTo(x);
  }
  // Chrome would take a quick drag for a fling, and drop the tap that follows it.
  function onTouchMove(event: TouchEvent) {
    if (press.current.gesture === 'drag' && event.cancelable) event.preventDefault();
  }
  function settle() {
    input.current!.focus({ preventScroll: true });
    onSettle?.();
  }
  // A touch that only stops a scrolling page makes no click. A click on the label arrives by way of the input.
  function onClick({ target, x }: MouseEvent) {
    if (target === input.current || press.current.gesture !== 'tap') return;
    slideTo(x);
    settle();
  }

  return (
    <div class="slider">
      {picture}
      <label for={id}>{label}</label>
      <div class="slider-row">
        <div
          class="slider-track"
          role="presentation"
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onTouchMove={onTouchMove}
          onLostPointerCapture={() => press.current.gesture === 'drag' && settle()}
          onClick={onClick}
        >
          <input
            ref={input}
            id={id}
            type="range"
            min={min}
            max={max}
            step={step}
            value={value}
            aria-valuetext={format(value)}
            style={{ '--filled': (value - min) / (max - min) }}
            onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
            onChange={onSettle}
          />
        </div>
        <span aria-hidden="true">{format(value)}</span>
      </div>
    </div>
  );
}

export const asPercent = (share: number) => `${Math.round(share * 100)}%`;
