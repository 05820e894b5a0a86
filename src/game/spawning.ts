import type { GameEvent } from './events.ts';
import { centreOf, cornerOf, DOWN, farthestFrom, nearestSpot, UP, type Direction, type Point } from './geometry.ts';
import type { TankKind } from './kinds.ts';
import { hasRoom } from './movement/space.ts';
import { enemiesOnField, ENEMY, type State, type Tank } from './state.ts';
import { reachableSpots } from './terrain.ts';
import { CELL } from './units.ts';

export const ENEMY_APPEAR_TICKS = 56;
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
  const { goal, starts } = state.rules;
  return goal === 'kills' && state.tick > 0 ? farthestFrom(starts, state.tanks)! : starts[seat]!;
}

function freePlaceNear(state: State, start: Point): Point | undefined {
  const isFree = ({ x, y }: Point) => hasRoom(state, x, y);
  return isFree(start) ? start : reachableSpots(state.field, nearestSpot(start)).map(cornerOf).find(isFree);
}

export function spawnEnemies(state: State, events: GameEvent[]): void {
  const { enemies, gates, atOnce, arrivalGap, pickUps } = state.rules;
  if (state.nextArrival > 0 || state.enemiesArrived >= enemies.length) return;
  if (enemiesOnField(state) + state.vacancies.length >= atOnce) return;

  for (let skipped = 0; skipped < gates.length; skipped++) {
    const index = (state.nextGate + skipped) % gates.length;
    const gate = gates[index]!;
    if (!hasRoom(state, gate.x, gate.y)) continue;

    const tank = addTank(state, enemies[state.enemiesArrived]!, ENEMY, gate, DOWN, events);
    state.enemiesArrived += 1;
    state.nextGate = (index + 1) % gates.length;
    state.nextArrival = arrivalGap;
    tank.appearing = ENEMY_APPEAR_TICKS;
    tank.carriesPickUp = pickUps && state.enemiesArrived % CARRIER_EVERY === FIRST_CARRIER;
    return;
  }
}

/** Puts a tank on the field, ready to drive. */
export function addTank(
  state: State,
  kind: TankKind,
  seat: number,
  at: Point,
  facing: Direction,
  events: GameEvent[],
): Tank {
  const { hits, frontGuard } = state.rules.tanks[kind];
  const tank: Tank = {
    id: state.nextId++,
    kind,
    seat,
    x: at.x,
    y: at.y,
    facing,
    hitsLeft: hits,
    frontGuard,
    carriesPickUp: false,
    appearing: 0,
    shield: 0,
    stun: 0,
    heading: null,
    headingTicks: 0,
    moving: false,
    blocked: false,
    lean: 1,
    sidestepping: false,
    slide: 0,
    reload: 0,
    triggerHeld: false,
    keptTap: 0,
  };
  state.tanks.push(tank);
  events.push({ type: 'tankAppearing', tankId: tank.id, seat, ...centreOf(tank) });
  return tank;
}
