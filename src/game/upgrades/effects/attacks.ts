import { isBaseOrWall } from '../../base.ts';
import { applyDamage, stun } from '../../combat/damage.ts';
import { addShot } from '../../combat/guns.ts';
import { addHazard, explode } from '../../combat/hazards.ts';
import { centreOf, DIRECTIONS, directionTo, isInCircle, moved, overlaps, type Point } from '../../geometry.ts';
import { hasRoom } from '../../movement/space.ts';
import { areAllies, eliteIdOf, specOf, tankById } from '../../queries.ts';
import { moveTo } from '../../shapes.ts';
import type { Tank } from '../../state.ts';
import { BRICK, cellsTouched, GROUND, indexOf, setTerrain, terrainAt } from '../../terrain.ts';
import { CELL, TANK } from '../../units.ts';
import type { AttackEffect } from '../schema.ts';
import { CROWDED_SHOTS } from '../shots.ts';
import { nearestRival, rivalsNear, tanksAt, targetsOf } from '../targets.ts';
import type { Activation, Effects } from './activation.ts';

/** Against anything but a boss or a building. */
const hitsOf = ({ state, device: { hits, share } }: Activation) =>
  Math.max(hits, Math.ceil((state.rules.tanks.basic.hits * share) / 100));

/** The owner's kind counts as the attacker in all that its build does. */
function harm(activation: Activation, tank: Tank): Point {
  const { state, owner, device, events } = activation;
  const damage = {
    by: owner.seat,
    attacker: owner.kind,
    sourceId: state.nextId++,
    eliteId: eliteIdOf(owner),
    cause: device.name,
    direction: null,
    hits: specOf(state, tank).sturdy ? device.hits : hitsOf(activation),
  };
  applyDamage(state, tank, damage, events);
  return centreOf(tank);
}

function blastAt({ x, y }: Point, activation: Activation) {
  const { owner, device } = activation;
  const source = { seat: owner.seat, attacker: owner.kind, eliteId: eliteIdOf(owner), cause: device.name };
  return { x, y, radius: device.radius, harmsAll: false, hits: hitsOf(activation), ...source };
}

export const ATTACKS: Effects<AttackEffect> = {
  /** Deals `hits` to each target. */
  harm: (activation) => targetsOf(activation).map((tank) => harm(activation, tank)),

  /** Deals `hits` to `count` rivals, leaping up to `reach` from each to the next. Given other targets, it strikes those. */
  zap(activation) {
    const { state, owner, device, other } = activation;
    if (device.to !== 'rivals') return ATTACKS.harm(activation);
    const visited = other ? [other] : [];
    if (device.at === 'reached') visited.push(...tanksAt(state, activation.reached));
    const path: Point[] = [];
    while (path.length < device.count) {
      const next = nearestRival(state, owner.seat, path.at(-1) ?? activation.at, device.reach, visited);
      if (!next) break;
      visited.push(next);
      path.push(harm(activation, next));
    }
    return path;
  },

  /** Deals `hits` within `radius`. */
  blast(activation) {
    const { state, device, at, events } = activation;
    explode(state, { id: state.nextId++, ...blastAt(at, activation) }, events, device.hits);
    return [at];
  },

  /** Such a blast lands after `ticks` where each target stands. */
  shell(activation) {
    const { state, device, at, events } = activation;
    const marks = targetsOf(activation).map(centreOf);
    for (const mark of marks) {
      addHazard(state, { ...blastAt(mark, activation), kind: 'shell', lifetime: device.ticks, from: at }, events);
    }
    return marks;
  },

  /** Such a blast waits up to `ticks` for a rival to drive over it. */
  mine(activation) {
    const { state, device, at, events } = activation;
    addHazard(state, { ...blastAt(at, activation), kind: 'mine', lifetime: device.ticks, from: null }, events);
    return [at];
  },

  /** Clears the brick that the tank's front touches, and deals `hits` to a rival there. */
  ram(activation) {
    const { state, owner, at } = activation;
    const tank = tankById(state, owner.id);
    if (!tank) return [];
    const front = moved(tank, tank.facing, 1);
    const bricks = cellsTouched(front, TANK).filter(
      (cell) => terrainAt(state.field, cell.column, cell.row) === BRICK && !isBaseOrWall(state.rules, cell),
    );
    for (const cell of bricks) setTerrain(state.field, indexOf(state.field, cell), GROUND);
    const victim = rivalsNear(state, owner.seat, at, 2 * TANK).find((rival) => overlaps(rival, front));
    if (victim) harm(activation, victim);
    return victim || bricks.length > 0 ? [moved(at, tank.facing, TANK / 2)] : [];
  },

  /** Fires a shot each way, which may bounce `amount` times more than the tank's own. */
  scatter({ state, owner, device, at }) {
    for (const direction of DIRECTIONS) {
      Object.assign(addShot(state, owner, at, direction), { turns: 0 - device.amount, cause: device.name });
    }
    return [at];
  },

  /** Fires a homing shot at each target, past whatever the owner's shot has just struck. */
  shoot(activation) {
    const { state, owner, device, at, other } = activation;
    if (state.bullets.length > CROWDED_SHOTS) return [];
    const wholeOf = ({ id, parentId }: Tank) => parentId || id;
    const pierced = other ? state.tanks.filter((tank) => wholeOf(tank) === wholeOf(other)).map(({ id }) => id) : [];
    const marks = targetsOf(activation, ({ id }) => !pierced.includes(id));
    for (const mark of marks) {
      const shot = addShot(state, owner, at, directionTo(at, centreOf(mark)));
      Object.assign(shot, { homing: mark.id, drills: true, cause: device.name, pierced });
    }
    return marks.map(centreOf);
  },

  /** Shoves each target `amount` cells away, or nearer if that is negative. One that crashes takes `hits`. */
  push(activation) {
    const { state, device, at } = activation;
    return targetsOf(activation, (tank) => !specOf(state, tank).sturdy && tank.shield === 0).map((tank) => {
      const way = directionTo(at, centreOf(tank));
      for (let cell = 0; cell < Math.abs(device.amount); cell++) {
        const { x, y } = moved(tank, way, Math.sign(device.amount) * CELL);
        if (!hasRoom(state, x, y, tank)) return device.amount > 0 ? harm(activation, tank) : centreOf(tank);
        moveTo(tank, x, y);
      }
      return centreOf(tank);
    });
  },

  /** Stuns each target for `ticks`. */
  freeze: (activation) =>
    targetsOf(activation, (tank) => !specOf(activation.state, tank).sturdy).map((tank) => {
      stun(tank, Math.max(tank.stun, activation.device.ticks));
      return centreOf(tank);
    }),

  /** Stops a rival's shot that is within `reach` and coming nearer. */
  intercept({ state, owner, device, at }) {
    const shot = state.bullets.find(
      (bullet) =>
        bullet.burst === 0 &&
        !areAllies(state, owner.seat, bullet.seat) &&
        isInCircle(bullet, at, device.reach) &&
        directionTo(bullet, at) === bullet.direction,
    );
    if (!shot) return [];
    shot.burst = 1;
    return [{ x: shot.x, y: shot.y }];
  },

  /** Deals `hits` to the nearest `count` rivals of the kind that was just struck. */
  hex(activation) {
    const { state, owner, device, at, other } = activation;
    if (!other || specOf(state, other).sturdy) return [];
    const isAlike = (tank: Tank) => tank !== other && tank.kind === other.kind;
    const alike = rivalsNear(state, owner.seat, at, Infinity).filter(isAlike);
    return alike.slice(0, device.count).map((tank) => harm(activation, tank));
  },
};
