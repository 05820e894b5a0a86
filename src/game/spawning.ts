import type { GameEvent } from './events.ts';
import { DOWN, farthestFrom, UP, type Point } from './geometry.ts';
import { freePlaceNear, hasRoom } from './movement/space.ts';
import { goalIn } from './outcome.ts';
import { enemiesOnField } from './queries.ts';
import { MAX_ENEMIES_AT_ONCE } from './setup.ts';
import type { State } from './state.ts';
import { addEnemy, addTank } from './tanks.ts';
import { CELL } from './units.ts';

export const PLAYER_APPEAR_TICKS = 37;

const FIRST_CARRIER = 4;
const CARRIER_EVERY = 7;

export function spawnPlayers(state: State, events: GameEvent[]): void {
  state.seats.forEach((seat, number) => {
    if (seat.respawn !== 0 || seat.lives === 0) return;
    const place = freePlaceNear(state, startFor(state, number));
    if (!place) return;

    const facing = place.y < (state.field.rows * CELL) / 3 ? DOWN : UP;
    const tank = addTank(state, state.setup.seats[number]!.hull, number, place, facing, events);
    tank.appearing = PLAYER_APPEAR_TICKS;
    tank.shield = state.rules.spawnShield;
    seat.respawn = null;
  });
}

function startFor(state: State, seat: number): Point {
  const { respawnsFarthest, starts } = state.rules;
  const { start } = goalIn(state);
  if (start) return start(state, seat);
  return respawnsFarthest && state.tick > 0 ? farthestFrom(starts, state.tanks)! : starts[seat]!;
}

export function spawnEnemies(state: State, events: GameEvent[]): void {
  const { enemies, enemyTraits, gates, atOnce, fewestOnField, arrivalGap, drops } = state.rules;
  const { endless, extraAtOnce, entrance = onGate } = goalIn(state);
  if (state.enemiesArrived >= enemies.length && !(endless && enemies.length > 0 && !state.outcome)) return;
  const onField = enemiesOnField(state);
  if (state.nextArrival > 0 && onField >= fewestOnField) return;
  if (onField + state.vacancies.length >= Math.min(atOnce + (extraAtOnce?.(state) ?? 0), MAX_ENEMIES_AT_ONCE)) return;

  for (let skipped = 0; skipped < gates.length; skipped++) {
    const index = (state.nextGate + skipped) % gates.length;
    const place = entrance(state, gates[index]!);
    if (!place) continue;

    const nth = state.enemiesArrived % enemies.length;
    const tank = addEnemy(state, enemies[nth]!, place, events, enemyTraits[nth]);
    state.enemiesArrived += 1;
    state.nextGate = (index + 1) % gates.length;
    state.nextArrival = arrivalGap;
    tank.carriesPickUp = drops.length > 0 && state.enemiesArrived % CARRIER_EVERY === FIRST_CARRIER;
    return;
  }
}

const onGate = (state: State, gate: Point) => (hasRoom(state, gate.x, gate.y) ? gate : undefined);
