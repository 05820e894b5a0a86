import { DIRECTIONS, type Direction } from '../game/geometry.ts';
import { steer } from './steering.ts';

const POLL_MS = 8;
const DEAD_ZONE = 0.4;

// Buttons of the standard layout. On any other pad only the first two axes and the first buttons can be trusted.
const D_PAD = [12, 15, 13, 14];
const CONFIRM = [0];
const CANCEL = [1];
const FIRE = [0, 1, 2, 3, 5, 7];
const DASH = [1, 4, 6];
const START = [9];

export interface PadState {
  direction: Direction | null;
  fire: boolean;
  dash: boolean;
  confirm: boolean;
  cancel: boolean;
  start: boolean;
}

export interface PadChange {
  now: PadState;
  before: PadState;
  /** This pad's place among those connected, and their number. */
  place: number;
  pads: number;
}

const AT_REST: PadState = { direction: null, fire: false, dash: false, confirm: false, cancel: false, start: false };

/** A stick runs from -1 to 1. A hat switch that poses as one rests beyond that, at 1.29 or 3.29. */
const tilt = (axis = 0) => (Math.abs(axis) < 1.2 ? axis : 0);

export function readPad({ axes, buttons, mapping }: Gamepad, before: PadState = AT_REST): PadState {
  const isPressed = (indexes: number[]) => indexes.some((index) => buttons[index]?.pressed);
  const onDPad = mapping === 'standard' ? DIRECTIONS.filter((direction) => isPressed([D_PAD[direction]!])) : [];
  return {
    direction:
      onDPad.find((direction) => direction === before.direction) ??
      onDPad[0] ??
      steer(tilt(axes[0]), tilt(axes[1]), DEAD_ZONE, before.direction),
    fire: isPressed(FIRE),
    dash: isPressed(DASH),
    confirm: isPressed(CONFIRM),
    cancel: isPressed(CANCEL),
    start: isPressed(START),
  };
}

/** Pads go to the last people first, since the first has the keyboard or the screen. */
export const personFor = ({ place, pads }: PadChange, people: number) =>
  Math.min(Math.max(people - pads, 0) + place, people - 1);

/** Reports each change on any pad. Browsers have no event for that, so it polls, but only while one is connected. */
export function watchGamepads(onChange: (change: PadChange) => void): void {
  const states = new Map<number, PadState>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function poll() {
    const connected = navigator.getGamepads().filter((pad) => pad !== null);
    connected.forEach((pad, place) => {
      const before = states.get(pad.index) ?? AT_REST;
      const now = readPad(pad, before);
      states.set(pad.index, now);
      const changed = (Object.keys(now) as (keyof PadState)[]).some((part) => now[part] !== before[part]);
      if (changed) onChange({ now, before, place, pads: connected.length });
    });
    clearTimeout(timer);
    if (connected.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener('gamepadconnected', poll);
  addEventListener('gamepaddisconnected', ({ gamepad }) => states.delete(gamepad.index));
  poll();
}
