import { isBaseOrWall, isWallBroken, rebuildWall } from '../base.ts';
import { applyDamage, bodyOf, isImmune, stun } from '../combat/damage.ts';
import { addShot } from '../combat/guns.ts';
import { addHazard, explode } from '../combat/hazards.ts';
import type { GameEvent } from '../events.ts';
import {
  centreOf,
  clamp,
  DIRECTIONS,
  directionTo,
  distance,
  isInCircle,
  moved,
  overlaps,
  type Point,
} from '../geometry.ts';
import { collectPickUp, mayTake } from '../pick-ups.ts';
import { pickOne } from '../random.ts';
import { areAllies, buildOf, isInPlay, specOf, tankOf, type State, type Tank } from '../state.ts';
import { BRICK, cellsTouched, GROUND, indexOf, setTerrain, terrainAt } from '../terrain.ts';
import { PIXEL, TANK, TICKS_PER_SECOND } from '../units.ts';
import type { Device, Effect } from './builds.ts';

const OWN_MINE = { kind: 'mine', radius: 22 * PIXEL, lifetime: 20 * TICKS_PER_SECOND, from: null } as const;
/** Nobody needs warning of it, so it lands before its target has left. */
const OWN_SHELL = { kind: 'shell', radius: 20 * PIXEL, lifetime: 28 } as const;

/** A device about to act, at a place. */
interface Activation extends Device {
  state: State;
  seat: number;
  at: Point;
  /** The tank that a shot has just struck. */
  struck: Tank | undefined;
  events: GameEvent[];
}

/** The rivals that a hit would harm, nearest first. */
export const targetsNear = (state: State, seat: number, at: Point, reach: number) =>
  state.tanks
    .filter(
      (tank) =>
        !areAllies(state, seat, tank.seat) &&
        isInCircle(centreOf(tank), at, reach) &&
        isInPlay(tank) &&
        !isImmune(state, bodyOf(state, tank), null),
    )
    .sort((a, b) => distance(centreOf(a), at) - distance(centreOf(b), at));

/** The seat's hull counts as the attacker in all that an upgrade does. */
const sourceOf = ({ state, seat }: Activation) => ({ seat, attacker: state.setup.seats[seat]!.hull, harmsAll: false });

/** A device that scales takes half the hits of the lightest enemy. Bosses and buildings still take one. */
const hitsOf = ({ state, scales }: Activation) => (scales ? Math.ceil(state.rules.tanks.basic.hits / 2) : 1);

function harm(activation: Activation, tank: Tank, hits: number): Point {
  const damage = {
    by: activation.seat,
    attacker: sourceOf(activation).attacker,
    sourceId: activation.state.nextId++,
    direction: null,
    hits,
  };
  applyDamage(activation.state, tank, damage, activation.events);
  return centreOf(tank);
}

function blast(activation: Activation, hits = activation.amount): Point[] {
  const { state, at, reach, events } = activation;
  explode(state, { ...sourceOf(activation), ...at, id: state.nextId++, radius: reach }, events, hits);
  return [at];
}

/** Each returns the places that it reached. With none, it found nothing to do, and its device stays ready. */
export const EFFECTS: Record<Effect, (activation: Activation) => Point[]> = {
  blast,

  guard(activation) {
    const tank = tankOf(activation.state, activation.seat)!;
    tank.shield = Math.max(tank.shield, activation.amount);
    return blast(activation, 1);
  },

  freeze: ({ state, seat, at, reach, amount }) =>
    targetsNear(state, seat, at, reach)
      .filter((tank) => !specOf(state, tank).sturdy)
      .map((tank) => {
        stun(tank, Math.max(tank.stun, amount));
        return centreOf(tank);
      }),

  /** Leaps from each target to the next. */
  zap(activation) {
    const { state, seat, reach, amount } = activation;
    const visited = [activation.struck];
    const path: Point[] = [];
    while (path.length < amount) {
      const next = targetsNear(state, seat, path.at(-1) ?? activation.at, reach).find(
        (tank) => !visited.includes(tank),
      );
      if (!next) break;
      visited.push(next);
      path.push(harm(activation, next, specOf(state, next).sturdy ? 1 : hitsOf(activation)));
    }
    return path;
  },

  shell(activation) {
    const { state, seat, at, reach, amount, events } = activation;
    const marks = targetsNear(state, seat, at, reach).slice(0, amount).map(centreOf);
    const hits = hitsOf(activation);
    const shell = { ...OWN_SHELL, ...sourceOf(activation), ...(hits > 1 && { hits }) };
    for (const mark of marks) addHazard(state, { ...shell, ...mark, from: at }, events);
    return marks;
  },

  mine(activation) {
    const { state, seat, at, events } = activation;
    if (!tankOf(state, seat)!.moving) return [];
    addHazard(state, { ...OWN_MINE, ...sourceOf(activation), ...at }, events);
    return [at];
  },

  ram(activation) {
    const { state, seat, at, amount } = activation;
    const tank = tankOf(state, seat)!;
    const front = moved(tank, tank.facing, 1);
    const bricks = cellsTouched(front, TANK).filter(
      (cell) => terrainAt(state.field, cell.column, cell.row) === BRICK && !isBaseOrWall(state.rules, cell),
    );
    for (const cell of bricks) setTerrain(state.field, indexOf(state.field, cell), GROUND);
    const victim = targetsNear(state, seat, at, 2 * TANK).find((other) => overlaps(other, front));
    if (victim) harm(activation, victim, amount);
    return victim || bricks.length > 0 ? [moved(at, tank.facing, TANK / 2)] : [];
  },

  intercept({ state, seat, at, reach }) {
    const shot = state.bullets.find(
      (bullet) =>
        bullet.burst === 0 &&
        !areAllies(state, seat, bullet.seat) &&
        isInCircle(bullet, at, reach) &&
        directionTo(bullet, at) === bullet.direction,
    );
    if (!shot) return [];
    shot.burst = 1;
    return [{ x: shot.x, y: shot.y }];
  },

  scatter({ state, seat, at }) {
    const shooter = { seat, kind: state.setup.seats[seat]!.hull };
    // Each may bounce once.
    for (const direction of DIRECTIONS) addShot(state, shooter, at, direction).turns = -1;
    return [at];
  },

  /** It goes on every tick, so it reports nothing. */
  pull({ state, seat, amount }) {
    const { pickUp } = state;
    if (!pickUp || !mayTake(state, seat, pickUp.kind)) return [];
    const { x, y } = tankOf(state, seat)!;
    const towards = (from: number, to: number) => from + clamp(to - from, -amount, amount);
    state.pickUp = { ...pickUp, x: towards(pickUp.x, x), y: towards(pickUp.y, y) };
    return [];
  },

  /** The tank gets it at once, since one that has to be fetched costs as much as it gives. Never a life. */
  supply({ state, seat, events }) {
    const tank = tankOf(state, seat);
    const kinds = state.rules.drops.filter((kind) => kind !== 'tank' && mayTake(state, seat, kind));
    if (tank?.appearing !== 0 || kinds.length === 0) return [];
    const lying = state.pickUp;
    state.pickUp = { kind: pickOne(state, kinds)!, x: tank.x, y: tank.y };
    collectPickUp(state, events);
    state.pickUp = lying;
    return [centreOf(tank)];
  },

  mend({ state, seat, at }) {
    if (!isWallBroken(state)) return [];
    rebuildWall(state);
    const tank = tankOf(state, seat);
    const { repairHits } = buildOf(state, seat);
    if (!tank || !repairHits || tank.hitsLeft >= specOf(state, tank).hits + repairHits) return [at];
    tank.hitsLeft += 1;
    return [at, centreOf(tank)];
  },

  fortify({ state, seat, at, amount }) {
    state.fortified = Math.max(state.fortified, amount);
    rebuildWall(state);
    const tank = tankOf(state, seat);
    const { fortifiedShield } = buildOf(state, seat);
    if (!tank || !fortifiedShield) return [at];
    tank.shield = Math.max(tank.shield, fortifiedShield);
    return [at, centreOf(tank)];
  },

  heal({ state, at }) {
    if (state.baseHitsLeft === 0 || state.baseHitsLeft >= state.rules.baseHits) return [];
    state.baseHitsLeft += 1;
    return [at];
  },
};
