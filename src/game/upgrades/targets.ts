import { bodyOf, isImmune } from '../combat/protection.ts';
import { ahead, aside, centreOf, cornerOf, type Point } from '../geometry.ts';
import { areAllies, isInPlay, tankById } from '../queries.ts';
import type { State, Tank } from '../state.ts';
import { TANK } from '../units.ts';
import type { Activation } from './effects/activation.ts';
import { isCold } from './statuses.ts';

// These run for every tank on most ticks, so they measure from its centre without making a point of it.

const gapTo = ({ x, y }: Tank, at: Point) => Math.abs(x + TANK / 2 - at.x) + Math.abs(y + TANK / 2 - at.y);

function isInReach(tank: Tank, at: Point, reach: number): boolean {
  const dx = tank.x + TANK / 2 - at.x;
  const dy = tank.y + TANK / 2 - at.y;
  return dx * dx + dy * dy < reach * reach && isInPlay(tank);
}

const canHarm = (state: State, seat: number, tank: Tank) =>
  !areAllies(state, seat, tank.seat) && !isImmune(state, bodyOf(state, tank), null);

const nearestFirst = (tanks: Tank[], at: Point) =>
  tanks.length > 1 ? tanks.sort((a, b) => gapTo(a, at) - gapTo(b, at)) : tanks;

/** The rivals that a hit would harm, nearest first. */
export const rivalsNear = (state: State, seat: number, at: Point, reach: number) =>
  nearestFirst(
    state.tanks.filter((tank) => isInReach(tank, at, reach) && canHarm(state, seat, tank)),
    at,
  );

/** The first of those. */
export function nearestRival(state: State, seat: number, at: Point, reach: number, but?: readonly Tank[]) {
  let nearest: Tank | undefined;
  for (const tank of state.tanks) {
    if (!isInReach(tank, at, reach) || (nearest && gapTo(tank, at) >= gapTo(nearest, at))) continue;
    if (!but?.includes(tank) && canHarm(state, seat, tank)) nearest = tank;
  }
  return nearest;
}

export const tanksAt = (state: State, places: readonly Point[] = []) =>
  state.tanks.filter((tank) => places.some((place) => gapTo(tank, place) === 0));

function rivalsAhead({ state, owner, device: { reach, radius } }: Activation): Tank[] {
  const own = tankById(state, owner.id);
  if (!own) return [];
  return rivalsNear(state, owner.seat, centreOf(own), reach).filter(
    ({ x, y }) =>
      ahead(own.facing, x - own.x, y - own.y) > 0 && Math.abs(aside(own.facing, x - own.x, y - own.y)) < radius,
  );
}

function rivalsBetween({ state, owner, device: { radius }, at }: Activation): Tank[] {
  if (!state.rules.base) return [];
  const home = centreOf(cornerOf(state.rules.base));
  const [dx, dy] = [home.x - at.x, home.y - at.y];
  const lengthSquared = dx * dx + dy * dy;
  return rivalsNear(state, owner.seat, at, Infinity).filter((tank) => {
    const [x, y] = [tank.x + TANK / 2 - at.x, tank.y + TANK / 2 - at.y];
    const [along, across] = [x * dx + y * dy, x * dy - y * dx];
    return along > 0 && along < lengthSquared && across * across < radius * radius * lengthSquared;
  });
}

function candidatesOf(activation: Activation): Tank[] {
  const { state, owner, at, other, reached } = activation;
  const { to, reach } = activation.device;
  if (to === 'cold') return rivalsNear(state, owner.seat, at, reach).filter(isCold);
  if (to === 'ahead') return rivalsAhead(activation);
  if (to === 'between') return rivalsBetween(activation);
  if (to === 'reached') return tanksAt(state, reached);
  if (to === 'rivals') return rivalsNear(state, owner.seat, at, reach);
  if (to === 'allies') {
    const isAlly = (tank: Tank) => tank.id !== owner.id && areAllies(state, owner.seat, tank.seat);
    return nearestFirst(
      state.tanks.filter((tank) => isInReach(tank, at, reach) && isAlly(tank)),
      at,
    );
  }
  const tank = tankById(state, to === 'self' ? owner.id : (other?.id ?? 0));
  return tank ? [tank] : [];
}

/** The tanks that a device acts on, among those that its effect `suits`. */
export function targetsOf(activation: Activation, suits?: (tank: Tank) => boolean): Tank[] {
  const tanks = candidatesOf(activation);
  return tanks.length === 0 ? tanks : (suits ? tanks.filter(suits) : tanks).slice(0, activation.device.count);
}
