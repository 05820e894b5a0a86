import type { GameEvent } from '../events.ts';
import { clamp, DOWN, isVertical, moved, RIGHT, type Direction, type Point } from '../geometry.ts';
import { STAR_UPGRADES, type TankKind } from '../kinds.ts';
import { buildOf, eliteIdOf, isPlayer, specOf } from '../queries.ts';
import type { Bullet, Owner, State, Tank } from '../state.ts';
import { CELL, PIXEL } from '../units.ts';
import { muzzleOf } from './line-of-fire.ts';

type Shooter = Pick<Tank, 'seat' | 'kind'> & Partial<Pick<Tank, 'elite'>>;

/** How far off its middle line a gun's outer shots fly: from two barrels, and from more. */
const PAIR_SPREAD = 5 * PIXEL;
const WIDEST_SPREAD = 7.5 * PIXEL;

const starsOf = (state: State, tank: Shooter) => STAR_UPGRADES[isPlayer(tank) ? state.seats[tank.seat]!.stars : 0]!;

export const firesHeavy = (state: State, tank: Shooter) => starsOf(state, tank).heavy || buildOf(state, tank).power > 0;

export const shotSpeed = (state: State, tank: Shooter) =>
  Math.max(starsOf(state, tank).fastBullets ? state.rules.fastBulletSpeed : 0, specOf(state, tank).bulletSpeed) +
  buildOf(state, tank).shotSpeed;

/** Whether it is a player's tank that only rams. No star or upgrade gives it a gun. */
export const isUnarmed = ({ rules }: State, tank: Shooter) => isPlayer(tank) && rules.tanks[tank.kind].bullets === 0;

/** The way that its main gun points. */
export const gunFacing = (state: State, tank: Tank) => ((tank.facing + buildOf(state, tank).gunTurns) % 4) as Direction;

export function isGunFree(state: State, tank: Tank): boolean {
  if (tank.reload > 0 || tank.appearing > 0 || isUnarmed(state, tank)) return false;
  let inFlight = 0;
  for (const bullet of state.bullets) if (bullet.tankId === tank.id) inFlight += 1;
  return inFlight < (specOf(state, tank).bullets + starsOf(state, tank).extraBullets) * (tank.haste > 0 ? 2 : 1);
}

export function fireGuns(state: State, events: GameEvent[]): void {
  for (const tank of state.tanks) {
    const wantsToFire = tank.triggerHeld || tank.keptTap > 0;
    if (!wantsToFire || tank.sidestepping || !isGunFree(state, tank)) continue;

    addBullet(state, tank, tank.kind, events);
    tank.reload = specOf(state, tank).reload;
    tank.keptTap = 0;
    if (state.rules.firingEndsShield) tank.shield = 0;
    if (isPlayer(tank)) state.seats[tank.seat]!.shotsFired += 1;
  }
}

/** Fires the way the tank faces, on behalf of `kind`: its own, or its boss's. */
export function addBullet(state: State, tank: Tank, kind: TankKind, events: GameEvent[]): void {
  const { id: tankId, seat } = tank;
  const direction = gunFacing(state, tank);
  const muzzle = muzzleOf(tank, direction);
  const { front, sides, rear } = buildOf(state, tank);
  [1 + front, sides, rear, sides].forEach((barrels, quarterTurns) => {
    const way = ((direction + quarterTurns) % 4) as Direction;
    const gap = barrels > 2 ? (2 * WIDEST_SPREAD) / (barrels - 1) : 2 * PAIR_SPREAD;
    for (let barrel = 0; barrel < barrels; barrel++) {
      const offset = (barrel * gap - (gap * (barrels - 1)) / 2) | 0;
      const from = moved(muzzleOf(tank, way), isVertical(way) ? RIGHT : DOWN, offset);
      const shot = addShot(state, tank, from, way);
      shot.kind = kind;
      shot.offset = offset;
      // A whole volley takes one of the gun's slots.
      if (barrel + quarterTurns === 0) shot.tankId = tankId;
    }
  });
  events.push({ type: 'fired', tankId, seat, direction, ...muzzle });
}

/** A shot like this tank's, which takes no gun's slot. */
export function addShot(state: State, tank: Owner, { x, y }: Point, direction: Direction): Bullet {
  const bullet: Bullet = {
    id: state.nextId++,
    tankId: 0,
    seat: tank.seat,
    eliteId: eliteIdOf(tank),
    cause: 'gun',
    kind: tank.kind,
    // A shot that bounces about in a corner can stop beyond the edge, and set off another from there.
    x: clamp(x, 0, state.field.columns * CELL) | 0,
    y: clamp(y, 0, state.field.rows * CELL) | 0,
    direction,
    speed: shotSpeed(state, tank) | 0,
    heavy: firesHeavy(state, tank),
    drills: specOf(state, tank).drills,
    offset: 0,
    turns: 0,
    homing: 0,
    pierced: [],
    burst: 0,
  };
  state.bullets.push(bullet);
  return bullet;
}
