import type { GameEvent } from './events.ts';
import type { State } from './state.ts';
import { GOALS } from './goals/goals.ts';

/** Play goes on this long after a battle is decided. */
const AFTERMATH_TICKS = 128;
/** A boss takes longer to fall. */
const BOSS_AFTERMATH_TICKS = 220;

export const isOver = ({ outcome, tick }: State) =>
  outcome !== null && tick > outcome.tick + (outcome.cause === 'boss' ? BOSS_AFTERMATH_TICKS : AFTERMATH_TICKS);

export function decideOutcome(state: State, events: GameEvent[]): void {
  if (state.outcome || state.rules.provisional) return;
  state.outcome = GOALS[state.rules.goal].decide(state, events);
  if (state.outcome) events.push({ type: 'battleDecided', result: state.outcome.result });
}
