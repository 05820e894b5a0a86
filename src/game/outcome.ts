import type { GameEvent } from './events.ts';
import { GOALS } from './goals/goals.ts';
import { sweepScrap } from './scrap.ts';
import type { State } from './state.ts';

/** Play goes on this long after a battle is decided. */
const AFTERMATH_TICKS = 128;
/** A boss takes longer to fall. */
const BOSS_AFTERMATH_TICKS = 220;

export const goalIn = ({ rules }: State) => GOALS[rules.goal];
export const progressOf = (state: State) => goalIn(state).progress(state);

export const isOver = ({ outcome, tick }: State) =>
  outcome !== null && tick > outcome.tick + (outcome.cause === 'boss' ? BOSS_AFTERMATH_TICKS : AFTERMATH_TICKS);

export function decideOutcome(state: State, events: GameEvent[]): void {
  if (state.outcome || state.rules.provisional) return;
  state.outcome = goalIn(state).decide(state, events);
  if (state.outcome?.result === 'won') sweepScrap(state, events);
  if (state.outcome) events.push({ type: 'battleDecided', result: state.outcome.result });
}
