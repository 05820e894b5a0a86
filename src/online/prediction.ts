import { copyState } from '../game/battle.ts';
import type { GameEvent } from '../game/events.ts';
import type { Input } from '../game/input.ts';
import { isOver } from '../game/outcome.ts';
import type { State } from '../game/state.ts';
import { step } from '../game/step.ts';

export const MOST_PREDICTED_TICKS = 20;

export interface TimedEvent {
  tick: number;
  event: GameEvent;
}

export const stepTimed = (state: State, inputs: ArrayLike<Input>): TimedEvent[] =>
  step(state, inputs).map((event) => ({ tick: state.tick - 1, event }));

/**
 * The battle as it will likely stand at tick `until`. Tanks, bullets and walls move on, but nothing is destroyed,
 * picked up, won or lost, so that none of that ever has to be taken back.
 */
export function predict(confirmed: State, until: number, inputsAt: (tick: number) => ArrayLike<Input>) {
  const state = { ...copyState(confirmed), rules: { ...confirmed.rules, provisional: true } };
  const events: TimedEvent[] = [];
  const end = Math.min(until, confirmed.tick + MOST_PREDICTED_TICKS);
  while (state.tick < end && !isOver({ ...confirmed, tick: state.tick + 1 })) {
    events.push(...stepTimed(state, inputsAt(state.tick)));
  }
  return { state, events };
}
