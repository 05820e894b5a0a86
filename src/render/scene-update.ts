import type { GameEvent } from '../game/events.ts';
import { DX, DY, isVertical, type Point } from '../game/geometry.ts';
import { isBossKind } from '../game/kinds.ts';
import { isPlayer, specOf, tankOf } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { FOREST } from '../game/terrain.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { showEvent } from './effects.ts';
import { followTank, followWithCamera, restingAt } from './motion.ts';
import { TRAIL_TICKS, type Actor, type SceneOptions, type Expiring, type Scene } from './scene.ts';

/** A shorter run would not show from under its tank. */
const SHORTEST_TRAIL = 8 * PIXEL;

export function createScene(state: State, options: SceneOptions): Scene {
  const seat = options.localSeats[0] ?? 0;
  const camera = { ...restingAt(tankOf(state, seat) ?? state.rules.starts[seat]!), leadX: 0, leadY: 0 };
  const scene = {
    state,
    options,
    camera,
    clock: 0,
    shake: 0,
    alarm: 0,
    attackerId: 0,
    actors: [],
    trails: [],
    remains: [],
    effects: [],
  };
  advanceScene(scene, state, []);
  return scene;
}

export function advanceScene(scene: Scene, state: State, events: readonly GameEvent[]): void {
  const clock = ++scene.clock;
  scene.state = state;
  if (scene.shake > 0) scene.shake -= 1;
  if (scene.alarm > 0) scene.alarm -= 1;

  let followed: Tank | undefined;
  for (const tank of state.tanks) {
    const actor = actorFor(scene, tank);
    moveActor(scene, actor, tank);
    if (actor.own) followed = tank;
  }
  followWithCamera(scene.camera, followed);
  for (const event of events) showEvent(scene, event);

  expire(scene.actors, clock);
  expire(scene.trails, clock);
  expire(scene.effects, clock);
}

function expire(items: Expiring[], clock: number): void {
  for (let index = items.length - 1; index >= 0; index--) if (items[index]!.until <= clock) items.splice(index, 1);
}

function actorFor(scene: Scene, tank: Tank): Actor {
  // After a correction online, an id may belong to another seat's tank.
  for (const actor of scene.actors) if (actor.tank.id === tank.id && actor.tank.seat === tank.seat) return actor;
  const { localSeats } = scene.options;
  const own = localSeats.includes(tank.seat);
  const actor: Actor = {
    tank,
    own,
    onTop: own || (localSeats.length === 0 && isPlayer(tank)),
    ...restingAt(tank),
    wasMoving: false,
    until: 0,
    isPartOfBoss: tank.parentId !== 0 || isBossKind(tank.kind),
    action: tank.action,
    timer: 0,
    duration: 0,
    firedAt: -Infinity,
    distance: 0,
    shownX: 0,
    shownY: 0,
    inForest: false,
    cover: 0,
    hidden: false,
    trail: null,
    sheet: null,
    wear: 0,
  };
  scene.actors.push(actor);
  return actor;
}

function moveActor(scene: Scene, actor: Actor, tank: Tank): void {
  const { state } = scene;
  const stars = state.seats[tank.seat]?.stars ?? 0;
  const wear = stars * 100 + tank.hitsLeft * 2 + +tank.frontGuard;
  if (wear !== actor.wear || tank.kind !== actor.tank.kind) actor.sheet = null;
  actor.wear = wear;
  actor.tank = tank;
  actor.until = scene.clock + 1;
  if (tank.action !== actor.action || tank.timer > actor.timer) actor.duration = tank.timer;
  actor.action = tank.action;
  actor.timer = tank.timer;

  // A boss outruns its own speed, and neither it nor anything that a goal is about can hide.
  const { speed, sturdy, hovers } = specOf(state, tank);
  followTank(actor, tank, sturdy ? Infinity : speed, actor.own);
  actor.inForest = !sturdy && forestOver(state, actor, TANK / 2 + 2 * PIXEL) > 0;
  actor.cover = actor.inForest ? forestOver(state, actor, TANK / 2) : 0;
  actor.hidden = actor.cover > 0.7 && !actor.own;

  const forward = (actor.x - actor.fromX) * DX[tank.facing] + (actor.y - actor.fromY) * DY[tank.facing];
  if (forward > 0) actor.distance += forward;
  if (forward > 0 && !actor.inForest && !actor.isPartOfBoss && !hovers) extendTrail(scene, actor, forward);
  else actor.trail = null;
}

function extendTrail(scene: Scene, actor: Actor, forward: number): void {
  const { x, y, tank } = actor;
  let { trail } = actor;
  if (trail?.direction !== tank.facing || (isVertical(tank.facing) ? trail.x !== x : trail.y !== y)) {
    trail = actor.trail = { x, y, direction: tank.facing, length: 0, until: 0 };
  }
  if (trail.length < SHORTEST_TRAIL && trail.length + forward >= SHORTEST_TRAIL) scene.trails.push(trail);
  trail.x = x;
  trail.y = y;
  trail.length += forward;
  trail.until = scene.clock + TRAIL_TICKS;
}

/** The share of the cells within `reach` of a point that are forest. */
function forestOver({ field: { cells, columns } }: State, { x, y }: Point, reach: number): number {
  const left = Math.floor((x - reach) / CELL);
  const top = Math.floor((y - reach) / CELL);
  const right = Math.ceil((x + reach) / CELL);
  const bottom = Math.ceil((y + reach) / CELL);
  let forest = 0;
  for (let row = Math.max(top, 0); row < bottom; row++) {
    for (let column = Math.max(left, 0); column < right && column < columns; column++) {
      if (cells[row * columns + column] === FOREST) forest += 1;
    }
  }
  return forest / ((right - left) * (bottom - top));
}
