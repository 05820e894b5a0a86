// What a bullet meets besides terrain: a tank, or a rival's bullet.
import type { Point } from '../geometry.ts';
import { isDashing } from '../movement/dash-spec.ts';
import { areAllies, isInPlay, isPlayer, type Bullet, type State, type Tank } from '../state.ts';
import { cellOf, TANK } from '../units.ts';

export const isFlying = (bullet: Bullet) => bullet.burst === 0;

const reachesTank = (state: State, bullet: Bullet, tank: Tank, reach: number) =>
  Math.abs(tank.x + TANK / 2 - bullet.x) < reach &&
  Math.abs(tank.y + TANK / 2 - bullet.y) < reach &&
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
  for (const tank of state.tanks) {
    if (!reachesTank(state, bullet, tank, reach)) continue;
    // A shot down the middle of a boss meets two quarters, and counts on the one that it can harm.
    if (plating ? tank.kind === 'turret' : tank.kind !== 'plating') return tank;
    plating ??= tank;
  }
  return plating;
}

export function rivalWithin(state: State, bullet: Bullet, reach: number): Bullet | undefined {
  for (const other of state.bullets) if (reachesRival(state, bullet, other, reach)) return other;
  return undefined;
}

/** A list's indices, chained by the band of the field that each thing is in, so that a search skips the other bands. */
interface Bands {
  /** For each band its first index, and for each index the next. */
  first: Int16Array;
  next: number[];
}

const END = -1;
/** Bands are two cells high. Whatever lies beyond the tallest field counts as in the band at its edge. */
const BAND_COUNT = 32;
const bandOf = (y: number) => Math.min(Math.max(cellOf(y) >> 1, 0), BAND_COUNT - 1);

const createBands = (): Bands => ({ first: new Int16Array(BAND_COUNT), next: [] });
const tankBands = createBands();
const bulletBands = createBands();

function sortInto({ first, next }: Bands, things: readonly Point[]): void {
  for (let band = 0; band < BAND_COUNT; band++) first[band] = END;
  for (let index = 0; index < things.length; index++) {
    const band = bandOf(things[index]!.y);
    next[index] = first[band]!;
    first[band] = index;
  }
}

/** Those in flight that are this near a tank or a rival's bullet. The others need not be tested at every pixel. */
export function closingBullets(state: State, tankReach: number, rivalReach: number): Bullet[] {
  sortInto(tankBands, state.tanks);
  sortInto(bulletBands, state.bullets);
  return state.bullets.filter(
    (bullet) => isFlying(bullet) && (isNearTank(state, bullet, tankReach) || isNearRival(state, bullet, rivalReach)),
  );
}

function isNearTank(state: State, bullet: Bullet, reach: number): boolean {
  const { first, next } = tankBands;
  const y = bullet.y - TANK / 2;
  for (let band = bandOf(y - reach), last = bandOf(y + reach); band <= last; band++) {
    for (let index = first[band]!; index !== END; index = next[index]!)
      if (reachesTank(state, bullet, state.tanks[index]!, reach)) return true;
  }
  return false;
}

function isNearRival(state: State, bullet: Bullet, reach: number): boolean {
  const { first, next } = bulletBands;
  for (let band = bandOf(bullet.y - reach), last = bandOf(bullet.y + reach); band <= last; band++) {
    for (let index = first[band]!; index !== END; index = next[index]!)
      if (reachesRival(state, bullet, state.bullets[index]!, reach)) return true;
  }
  return false;
}
