import type { GameEvent } from '../game/events.ts';
import { DX, DY } from '../game/geometry.ts';
import type { State, Tank } from '../game/state.ts';
import { FOREST, terrainAt } from '../game/terrain.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { react } from './effects.ts';
import { followTank, followWithCamera, startMotion } from './motion.ts';
import { TRAIL_TICKS, type Actor, type Look, type Scene } from './scene.ts';

/** A shorter run would not show from under its tank. */
const SHORTEST_TRAIL = 8 * PIXEL;

export function createScene(state: State, look: Look): Scene {
  const camera = { x: 0, y: 0, fromX: 0, fromY: 0, leadX: 0, leadY: 0, subject: null };
  const scene: Scene = {
    state,
    look,
    clock: 0,
    actors: [],
    trails: [],
    remains: [],
    effects: [],
    camera,
    shake: 0,
    alarm: 0,
  };
  // Until the own tank is there, look at where it will start.
  Object.assign(camera, state.rules.starts[look.localSeats[0] ?? 0]);
  advanceScene(scene, state, []);
  return scene;
}

export function advanceScene(scene: Scene, state: State, events: readonly GameEvent[]): void {
  const clock = ++scene.clock;
  scene.state = state;
  if (scene.shake > 0) scene.shake -= 1;
  if (scene.alarm > 0) scene.alarm -= 1;

  let followed: Actor | undefined;
  for (const tank of state.tanks) {
    const actor = actorFor(scene, tank);
    moveActor(scene, actor, tank);
    if (actor.own) followed = actor;
  }
  followWithCamera(scene.camera, followed?.tank, followed);
  for (const event of events) react(scene, event);

  keep(scene.actors, clock, isPresent);
  keep(scene.trails, clock, isFresh);
  keep(scene.remains, clock, isPlaying);
  keep(scene.effects, clock, isPlaying);
}

const isPresent = (actor: Actor, clock: number) => actor.seenAt === clock;
const isFresh = (trail: { freshAt: number }, clock: number) => clock < trail.freshAt + TRAIL_TICKS;
const isPlaying = (effect: { start: number; ticks: number }, clock: number) => clock < effect.start + effect.ticks;

/** Filters in place, so that a tick leaves no garbage. */
function keep<Item>(items: Item[], clock: number, isWanted: (item: Item, clock: number) => boolean): void {
  for (let index = items.length - 1; index >= 0; index--) if (!isWanted(items[index]!, clock)) items.splice(index, 1);
}

function actorFor(scene: Scene, tank: Tank): Actor {
  // After a correction online, an id may belong to another seat's tank.
  for (const actor of scene.actors) if (actor.tank.id === tank.id && actor.tank.seat === tank.seat) return actor;
  const actor: Actor = {
    ...startMotion(tank),
    tank,
    own: scene.look.localSeats.includes(tank.seat),
    seenAt: 0,
    firedAt: -Infinity,
    mileage: 0,
    inForest: false,
    hidden: false,
    trail: null,
    sheet: null,
    shownX: 0,
    shownY: 0,
    wear: 0,
  };
  scene.actors.push(actor);
  return actor;
}

function moveActor(scene: Scene, actor: Actor, tank: Tank): void {
  const { state, clock } = scene;
  const stars = tank.seat < 0 ? 0 : state.seats[tank.seat]!.stars;
  const wear = stars * 100 + tank.hitsLeft * 2 + Number(tank.frontGuard);
  if (wear !== actor.wear || tank.kind !== actor.tank.kind) actor.sheet = null;
  actor.wear = wear;
  actor.tank = tank;
  actor.seenAt = clock;
  followTank(actor, tank, state.rules.tanks[tank.kind].speed, actor.own);
  actor.inForest = touchesForest(state, actor, TANK / 2 + PIXEL);
  actor.hidden = !actor.own && actor.inForest && touchesForest(state, actor, 1);

  const forward = (actor.x - actor.fromX) * DX[tank.facing] + (actor.y - actor.fromY) * DY[tank.facing];
  if (forward <= 0) return;
  actor.mileage += forward;
  if (actor.inForest) return;

  let { trail } = actor;
  const inLine = trail?.direction === tank.facing && (tank.facing % 2 ? trail.y === actor.y : trail.x === actor.x);
  if (!trail || !inLine || clock - trail.freshAt > 1) {
    trail = actor.trail = { x: 0, y: 0, direction: tank.facing, length: 0, freshAt: 0 };
  }
  if (trail.length < SHORTEST_TRAIL && trail.length + forward >= SHORTEST_TRAIL) scene.trails.push(trail);
  trail.x = actor.x;
  trail.y = actor.y;
  trail.length += forward;
  trail.freshAt = clock;
}

function touchesForest({ field }: State, { x, y }: { x: number; y: number }, reach: number): boolean {
  for (let row = Math.floor((y - reach) / CELL); row * CELL < y + reach; row++) {
    for (let column = Math.floor((x - reach) / CELL); column * CELL < x + reach; column++) {
      if (terrainAt(field, column, row) === FOREST) return true;
    }
  }
  return false;
}
