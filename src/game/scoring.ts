import type { GameEvent } from './events.ts';
import type { TargetKind } from './kinds.ts';
import { isEnemy, isWingman, specOf } from './queries.ts';
import type { State, Tank } from './state.ts';

const EXTRA_LIFE_SCORE = 20_000;
const MAX_COMBO = 4;

export function addPoints(state: State, seat: number, points: number, events: GameEvent[]): void {
  const scorer = state.seats[seat]!;
  const before = scorer.score + (state.setup.seats[seat]!.hiddenScore ?? 0);
  if (before < EXTRA_LIFE_SCORE && before + points >= EXTRA_LIFE_SCORE) addLife(state, seat, events);
  scorer.score += points;
}

export function addLife(state: State, seat: number, events: GameEvent[]): void {
  state.seats[seat]!.lives += 1;
  events.push({ type: 'extraLife', seat });
}

/** Returns the points earned. */
export function creditKill(state: State, seat: number, victim: Tank, events: GameEvent[]): number {
  const killer = state.seats[seat]!;
  const { points: worth, sturdy } = specOf(state, victim);
  const { comboTicks } = state.rules;
  let points = worth;
  if (comboTicks > 0 && !sturdy) {
    killer.combo = state.tick < killer.comboUntil ? Math.min(killer.combo + 1, MAX_COMBO) : 1;
    killer.comboUntil = state.tick + comboTicks;
    points *= killer.combo;
    killer.comboPoints += points - worth;
  }
  killer.kills += 1;
  if (isEnemy(victim)) killer.tally[victim.kind as TargetKind] += 1;
  addPoints(state, seat, points, events);
  return points;
}

/** The one seat that destroyed more than its partners, or none. */
export function leaders(state: State): number[] {
  const { seats, rules } = state;
  const rivals = [...seats.keys()].filter((seat) => !(rules.fairKillsBonus && isWingman(state, seat)));
  const killsOf = (seat: number) => seats[seat]!.kills + (rules.fairKillsBonus ? seats[seat]!.grenadeKills : 0);
  const most = Math.max(...rivals.map(killsOf));
  const best = rivals.filter((seat) => killsOf(seat) === most);
  return rivals.length > 1 && best.length === 1 ? best : [];
}
