import { applyDamage } from '../../combat/damage.ts';
import { addShot, gunFacing } from '../../combat/guns.ts';
import { centreOf, isInCircle, isVertical, moved, opposite, type Direction, type Point } from '../../geometry.ts';
import { flightRange } from '../../combat/line-of-fire.ts';
import { hasRoom } from '../../movement/space.ts';
import { areAllies, buildOf, isEnemy, specOf, tankById } from '../../queries.ts';
import { moveTo } from '../../shapes.ts';
import { ENEMY, type Bullet, type State } from '../../state.ts';
import { CELL, PIXEL, TANK } from '../../units.ts';
import type { TrickShotEffect } from '../schema.ts';
import { rivalsNear } from '../targets.ts';
import type { Activation, Effects } from './activation.ts';

/** Past this many shots on the field none splits. */
const MOST_SHOTS_SPLITTING = 60;

/** The point across the middle of the field. */
export const mirrored = ({ field }: State, { x, y }: Point): Point => ({
  x: field.columns * CELL - x,
  y: field.rows * CELL - y,
});

const shotAt = ({ state, owner, at }: Activation, suits: (shot: Bullet) => boolean) =>
  state.bullets.find((shot) => shot.seat === owner.seat && shot.x === at.x && shot.y === at.y && suits(shot));

/** The gun's own shot that has just stopped here. */
const missedShot = (activation: Activation) => shotAt(activation, ({ burst, cause }) => burst > 0 && cause === 'gun');

function addTrickShot({ state, owner, device }: Activation, from: Point, direction: Direction): Bullet {
  // One that starts in or against a wall has no room behind it to bounce back into.
  const isCramped = flightRange(state.field, from.x, from.y, direction, TANK) < TANK;
  const turns = isCramped ? buildOf(state, owner).bounces : 0;
  return Object.assign(addShot(state, owner, from, direction), { cause: device.name, turns });
}

const isAtEdge = (state: State, at: Point) => [at, mirrored(state, at)].some(({ x, y }) => Math.min(x, y) < CELL / 2);

const placeOf = ({ x, y }: Point): Point => ({ x, y });

export const TRICK_SHOTS: Effects<TrickShotEffect> = {
  /** A shot that has just bounced gets a twin, which flies another way. */
  fork(activation) {
    const shot = shotAt(activation, ({ burst }) => burst === 0);
    if (!shot || activation.state.bullets.length > MOST_SHOTS_SPLITTING || isAtEdge(activation.state, shot)) return [];
    const twin = addTrickShot(activation, shot, ((shot.direction + 1 + 2 * (shot.id % 2)) % 4) as Direction);
    twin.turns = Math.max(twin.turns, shot.turns);
    return [placeOf(shot)];
  },

  /** A shot that has reached the edge comes in at the far one. */
  wrap(activation) {
    const shot = missedShot(activation);
    if (!shot) return [];
    const axis = isVertical(shot.direction) ? 'y' : 'x';
    const from = { ...placeOf(shot), [axis]: mirrored(activation.state, shot)[axis] };
    return [placeOf(addTrickShot(activation, moved(from, shot.direction, 2 * PIXEL), shot.direction))];
  },

  /** A shot that has reached the edge flies back as the enemy's, at the speed `amount`. */
  backfire(activation) {
    const shot = missedShot(activation);
    if (!shot) return [];
    const back = opposite(shot.direction);
    const hostile = { seat: ENEMY, speed: activation.device.amount, heavy: false, drills: false, cause: 'other' };
    return [placeOf(Object.assign(addTrickShot(activation, moved(shot, back, CELL), back), hostile))];
  },

  /** The tank's mirror image fires too. */
  echo(activation) {
    const { state, owner } = activation;
    const tank = tankById(state, owner.id);
    if (!tank) return [];
    return [placeOf(addTrickShot(activation, mirrored(state, centreOf(tank)), opposite(gunFacing(state, tank))))];
  },

  /** Sends back, as its own, each rival's shot within `reach`. */
  parry(activation) {
    const { state, owner, device, at } = activation;
    const isCaught = (shot: Bullet) =>
      shot.burst === 0 && !areAllies(state, owner.seat, shot.seat) && isInCircle(shot, at, device.reach);
    return state.bullets.filter(isCaught).map((shot) => {
      shot.burst = 1;
      return placeOf(addTrickShot(activation, shot, opposite(shot.direction)));
    });
  },

  /** An enemy's shot that comes within `radius` of another enemy stops, and deals it `hits` on the owner's behalf. */
  betray({ state, owner, device, events }) {
    const reached: Point[] = [];
    for (const shot of state.bullets) {
      if (shot.burst !== 0 || !isEnemy(shot)) continue;
      const victim = rivalsNear(state, owner.seat, shot, device.radius).find(
        (tank) => tank.id !== shot.tankId && !specOf(state, tank).sturdy,
      );
      if (!victim) continue;
      shot.burst = 1;
      const source = { by: owner.seat, attacker: owner.kind, sourceId: shot.id, cause: device.name };
      applyDamage(state, victim, { ...source, direction: null, hits: device.hits }, events);
      reached.push(centreOf(victim));
    }
    return reached;
  },

  /** Throws the tank back from its gun by up to `reach`. */
  recoil({ state, owner, device }) {
    const tank = tankById(state, owner.id);
    if (!tank) return [];
    for (let gone = 0; gone < device.reach; gone++) {
      const { x, y } = moved(tank, gunFacing(state, tank), -1);
      if (!hasRoom(state, x, y, tank)) break;
      moveTo(tank, x, y);
    }
    return [centreOf(tank)];
  },
};
