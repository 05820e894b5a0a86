import type { GameEvent } from './events.ts';
import { ARENA_MATCH } from './rule-sets.ts';
import { addPoints, leaders } from './scoring.ts';
import { enemiesLeft, type Outcome, type State } from './state.ts';

/** Play goes on this long after a battle is decided. */
const AFTERMATH_TICKS = 128;
export const MOST_KILLS_BONUS = 1000;

export const isOver = ({ outcome, tick }: State) => outcome !== null && tick > outcome.tick + AFTERMATH_TICKS;

export function decideOutcome(state: State, events: GameEvent[]): void {
  if (state.outcome) return;
  state.outcome = state.rules.goal === 'defend' ? defenceOutcome(state, events) : arenaOutcome(state);
  if (state.outcome) events.push({ type: 'battleDecided', result: state.outcome.result });
}

function defenceOutcome(state: State, events: GameEvent[]): Outcome | null {
  const { rules, seats, setup, tick } = state;
  // First, so that a win and a loss on one tick is a win.
  if (rules.enemies.length > 0 && enemiesLeft(state) === 0) {
    const best = leaders(state);
    const winners = seats.length > 1 && best.length === 1 ? best : [];
    for (const seat of winners) addPoints(state, seat, MOST_KILLS_BONUS, events);
    return { result: 'won', cause: 'cleared', tick, winners };
  }
  if (state.baseHitsLeft === 0) return { result: 'lost', cause: 'base', tick, winners: [] };
  const personAlive = seats.some((seat, number) => seat.lives > 0 && !setup.seats[number]!.wingman);
  return personAlive ? null : { result: 'lost', cause: 'lives', tick, winners: [] };
}

function arenaOutcome(state: State): Outcome | null {
  const { tick } = state;
  const played = tick + 1;
  const targetReached = state.seats.some((seat) => seat.kills >= ARENA_MATCH.kills);
  if (!targetReached && played < ARENA_MATCH.ticks) return null;
  const winners = leaders(state);
  if (winners.length > 1 && played < ARENA_MATCH.ticks + ARENA_MATCH.overtime) return null;
  return { result: 'won', cause: targetReached ? 'kills' : 'time', tick, winners };
}
