// What a bullet meets besides terrain: a tank, or a rival's bullet.
import { isDashing } from '../movement/dash-spec.ts';
import { BITS, bitsNear, createPlaceIndex, fillIndex, lowestBit } from '../place-index.ts';
import { areAllies, isInPlay, isPlayer } from '../queries.ts';
import type { Bullet, State, Tank } from '../state.ts';
import { TANK } from '../units.ts';

export const isFlying = (bullet: Bullet) => bullet.burst === 0;

const reachesTank = (state: State, bullet: Bullet, tank: Tank, reach: number) =>
  Math.abs(tank.y + TANK / 2 - bullet.y) < reach &&
  Math.abs(tank.x + TANK / 2 - bullet.x) < reach &&
  canHit(state, bullet, tank);

/** If not, the bullet passes through. */
function canHit(state: State, bullet: Bullet, tank: Tank): boolean {
  if (bullet.seat === tank.seat || !isInPlay(tank) || bullet.pierced.includes(tank.id)) return false;
  if (isDashing(state, tank)) return false;
  return (
    !areAllies(state, bullet.seat, tank.seat) || (state.rules.partnerStun > 0 && isPlayer(bullet) && isPlayer(tank))
  );
}

const reachesRival = (state: State, bullet: Bullet, other: Bullet, reach: number) =>
  bullet.seat !== other.seat &&
  Math.abs(other.x - bullet.x) < reach &&
  Math.abs(other.y - bullet.y) < reach &&
  isFlying(other) &&
  !areAllies(state, bullet.seat, other.seat);

export function tankWithin(state: State, bullet: Bullet, reach: number): Tank | undefined {
  let plating: Tank | undefined;
  const { tanks } = state;
  for (let index = 0; index < tanks.length; index++) {
    const tank = tanks[index]!;
    if (!reachesTank(state, bullet, tank, reach)) continue;
    // A shot down the middle of a boss meets two quarters, and counts on the one that it can harm.
    if (plating ? tank.kind === 'turret' : tank.kind !== 'plating') return tank;
    plating ??= tank;
  }
  return plating;
}

export function rivalWithin(state: State, bullet: Bullet, reach: number): Bullet | undefined {
  const { bullets } = state;
  for (let index = 0; index < bullets.length; index++)
    if (reachesRival(state, bullet, bullets[index]!, reach)) return bullets[index];
  return undefined;
}

/** With fewer bullets, filling the indexes costs more than it saves. */
const FEWEST_INDEXED = 6;
const tankIndex = createPlaceIndex();
const bulletIndex = createPlaceIndex();

/** Those in flight that are this near a tank or a rival's bullet. The others need not be tested at every pixel. */
export function closingBullets(state: State, tankReach: number, rivalReach: number): Bullet[] {
  if (state.bullets.length < FEWEST_INDEXED) {
    return state.bullets.filter(
      (bullet) => isFlying(bullet) && (tankWithin(state, bullet, tankReach) ?? rivalWithin(state, bullet, rivalReach)),
    );
  }
  fillIndex(tankIndex, state.tanks);
  fillIndex(bulletIndex, state.bullets);
  return state.bullets.filter(
    (bullet) => isFlying(bullet) && (isNearTank(state, bullet, tankReach) || isNearRival(state, bullet, rivalReach)),
  );
}

function isNearTank(state: State, bullet: Bullet, reach: number): boolean {
  const { tanks } = state;
  for (let bits = bitsNear(tankIndex, bullet.x - TANK / 2, bullet.y - TANK / 2, reach); bits; bits &= bits - 1) {
    for (let nth = lowestBit(bits); nth < tanks.length; nth += BITS)
      if (reachesTank(state, bullet, tanks[nth]!, reach)) return true;
  }
  return false;
}

function isNearRival(state: State, bullet: Bullet, reach: number): boolean {
  const { bullets } = state;
  for (let bits = bitsNear(bulletIndex, bullet.x, bullet.y, reach); bits; bits &= bits - 1) {
    for (let nth = lowestBit(bits); nth < bullets.length; nth += BITS)
      if (reachesRival(state, bullet, bullets[nth]!, reach)) return true;
  }
  return false;
}
