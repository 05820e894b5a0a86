import './fields.css';
import { useId } from 'preact/hooks';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/** One of a few options, each named in `options`. */
export function Choice<Value extends string>({
  label,
  value,
  options,
  onChange,
}: FieldProps<Value> & { options: Record<Value, string> }) {
  return (
    <div class="choice" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <div>
        {(Object.keys(options) as Value[]).map((option) => (
          <button aria-pressed={option === value} onClick={() => onChange(option)}>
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
  /** When the thumb lets go. */
  onSettle?(): void;
}

export function Slider({ label, value, min, max, step, format, onChange, onSettle }: SliderProps) {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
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
      <span aria-hidden="true">{format(value)}</span>
    </div>
  );
}

export const asPercent = (share: number) => `${Math.round(share * 100)}%`;
