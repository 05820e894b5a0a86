import { copyState } from '../game/battle.ts';
import type { GameEvent } from '../game/events.ts';
import type { Input } from '../game/input.ts';
import { isEnemyKind } from '../game/kinds.ts';
import { isOver } from '../game/outcome.ts';
import { tankById } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { step } from '../game/step.ts';

export const MOST_PREDICTED_TICKS = 20;

export interface TimedEvent {
  tick: number;
  event: GameEvent;
}

export const stepTimed = (state: State, inputs: ArrayLike<Input>): TimedEvent[] =>
  step(state, inputs).map((event) => ({ tick: state.tick - 1, event }));

/**
 * The battle as it will likely stand at tick `until`. Tanks, bullets and walls move on, but nothing is seen to be
 * destroyed, picked up, won or lost, so that none of that ever has to be taken back.
 */
export function predict(confirmed: State, until: number, inputsAt: (tick: number) => ArrayLike<Input>) {
  const state = { ...copyState(confirmed), rules: { ...confirmed.rules, provisional: true } };
  const enemies = state.tanks.filter(({ kind }) => isEnemyKind(kind));
  const events: TimedEvent[] = [];
  const end = Math.min(until, confirmed.tick + MOST_PREDICTED_TICKS);
  while (state.tick < end && !isOver({ ...confirmed, tick: state.tick + 1 })) {
    events.push(...stepTimed(state, inputsAt(state.tick)).map(asHit));
  }
  return { state: withDamageHidden(state, enemies, confirmed), events };
}

/** Enemies do die in a prediction, or they would go on blocking and firing. But they are shown whole, where they fell. */
function withDamageHidden(predicted: State, enemies: Tank[], confirmed: State): State {
  const fallen = enemies.filter((tank) => !predicted.tanks.includes(tank)).map((tank) => ({ ...tank, moving: false }));
  const tanks = [...predicted.tanks, ...fallen].sort((a, b) => a.id - b.id);
  for (const tank of tanks) tank.hitsLeft = (tankById(confirmed, tank.id) ?? tank).hitsLeft;
  const seats = predicted.seats.map(({ respawn, dash }, seat) => ({ ...confirmed.seats[seat]!, respawn, dash }));
  const { pickUp, baseHitsLeft, unclaimedKills, scrap } = confirmed;
  return { ...predicted, tanks, seats, pickUp, baseHitsLeft, unclaimedKills, scrap };
}

/** The shot is heard to land at once. The explosion waits for the server. */
function asHit(timed: TimedEvent): TimedEvent {
  if (timed.event.type !== 'tankDestroyed') return timed;
  const { tankId, seat, by, x, y } = timed.event;
  return { ...timed, event: { type: 'tankHit', effect: 'damaged', tankId, seat, by, x, y } };
}
