import type { GameEvent } from '../events.ts';
import type { Point } from '../geometry.ts';
import { enemiesLeft, isWingman } from '../queries.ts';
import { addPoints, leaders } from '../scoring.ts';
import type { Outcome, State } from '../state.ts';

export const MOST_KILLS_BONUS = 1000;

/** A way for a battle to end. */
export interface Goal {
  /** Whether the level's list of enemies starts again when it runs out. */
  endless?: boolean;
  /** Whether a win always takes the same time, so that no par applies. */
  fixedLength?: boolean;
  /** Puts what it needs on the field. */
  begin?(state: State, events: GameEvent[]): void;
  /** Moves what it put there, each tick, once the other tanks have driven. */
  update?(state: State, events: GameEvent[]): void;
  /** Where a seat's tank appears, if the goal has a say. */
  start?(state: State, seat: number): Point;
  /** How many enemies it allows on the field just now, beyond the rules' number. */
  extraAtOnce?(state: State): number;
  /** Where an enemy that is due at this gate appears, if anywhere. Absent, on the gate once that is free. */
  entrance?(state: State, gate: Point): Point | undefined;
  /** How much is left to do, out of how much: enemies, ticks, factories, cells of road or hits. */
  progress(state: State): { left: number; total: number };
  decide(state: State, events: GameEvent[]): Outcome | null;
}

export const defeat = ({ tick }: State, cause: Outcome['cause']): Outcome => ({
  result: 'lost',
  cause,
  tick,
  winners: [],
});

/** The outcome of a battle for a base. A win and a loss on one tick is a win. */
export function decideDefence(
  state: State,
  isWon: boolean,
  cause: Outcome['cause'],
  events: GameEvent[],
): Outcome | null {
  const { seats, tick } = state;
  if (isWon) {
    const winners = leaders(state);
    for (const seat of winners) addPoints(state, seat, MOST_KILLS_BONUS, events);
    return { result: 'won', cause, tick, winners };
  }
  if (state.baseHitsLeft === 0) return defeat(state, 'base');
  return seats.some(({ lives }, seat) => lives > 0 && !isWingman(state, seat)) ? null : defeat(state, 'lives');
}

/** With no enemies it is practice, and never won. */
export const CLEAR: Goal = {
  progress: (state) => ({ left: enemiesLeft(state), total: state.rules.enemies.length }),
  decide: (state, events) =>
    decideDefence(state, state.rules.enemies.length > 0 && enemiesLeft(state) === 0, 'cleared', events),
};
