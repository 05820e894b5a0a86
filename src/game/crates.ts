import { lobShell } from './combat/hazards.ts';
import type { GameEvent } from './events.ts';
import { centreOf, cornerOf, nearestSpot, nearestTo, overlaps } from './geometry.ts';
import { CRATE_KINDS, MAX_STARS, type CrateKind } from './kinds.ts';
import { hasRoom } from './movement/space.ts';
import { areAllies, isInPlay, isPlayer, specOf } from './queries.ts';
import { pickOne } from './random.ts';
import type { State, Tank } from './state.ts';
import { reachableSpots } from './terrain.ts';
import { CELL, TANK } from './units.ts';

export const EXTRA_HITS = 2;
const SHELLS_EACH = 3;
/** A crate's place is the most central of this many, drawn at random: near the middle of any field, and seldom twice the same. */
const PLACES_DRAWN = 16;

const CONTENTS: Record<CrateKind, (state: State, taker: Tank, events: GameEvent[]) => void> = {
  cannon(state, taker) {
    state.seats[taker.seat]!.stars = MAX_STARS;
  },
  plating(state, taker) {
    taker.hitsLeft = specOf(state, taker).hits + EXTRA_HITS;
  },
  barrage(state, taker, events) {
    for (const tank of state.tanks) {
      if (areAllies(state, taker.seat, tank.seat)) continue;
      for (let shell = 0; shell < SHELLS_EACH; shell++) lobShell(state, taker, centreOf(tank), events);
    }
  },
};

/** One crate at a time is announced, lands, and lies until it is taken. */
export function updateCrate(state: State, events: GameEvent[]): void {
  const { crate, tick, rules } = state;
  // A cannon reloads twice as fast.
  for (const tank of state.tanks) if (tank.reload > 0 && state.seats[tank.seat]?.stars) tank.reload -= 1;
  if (rules.provisional || state.outcome) return;
  if (!crate) return announceCrate(state);
  if (tick < crate.due) return;

  const { kind } = crate;
  if (tick === crate.due) events.push({ type: 'crateLanded', kind, ...centreOf(crate) });
  // Of two who wait for it, the nearer has it.
  const takers = state.tanks.filter((tank) => isPlayer(tank) && isInPlay(tank) && overlaps(tank, crate));
  const taker = nearestTo(crate, takers);
  if (!taker) return;
  state.crate = null;
  events.push({ type: 'crateTaken', kind, seat: taker.seat, ...centreOf(crate) });
  CONTENTS[kind](state, taker, events);
}

function announceCrate(state: State): void {
  const { field, rules, tick } = state;
  const start = rules.starts[0]!;
  const free = reachableSpots(field, nearestSpot(start))
    .map(cornerOf)
    .filter(({ x, y }) => hasRoom(state, x, y));
  const middle = { x: (field.columns * CELL - TANK) / 2, y: (field.rows * CELL - TANK) / 2 };
  const drawn = Array.from({ length: PLACES_DRAWN }, () => pickOne(state, free) ?? start);
  state.crate = { ...nearestTo(middle, drawn)!, kind: pickOne(state, CRATE_KINDS)!, due: tick + rules.crateTicks };
}
