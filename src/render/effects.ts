import type { GameEvent, Obstacle } from '../game/events.ts';
import type { Point } from '../game/geometry.ts';
import { TANK_KINDS } from '../game/kinds.ts';
import { tankOf } from '../game/state.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { GOLD, WHITE } from './palette.ts';
import type { Effect, Scene } from './scene.ts';
import { FILM_LENGTHS, type FilmName } from './sprites.ts';
import { clamp } from './view.ts';

export const ALARM_TICKS = 108;
const TICKS_PER_FRAME = 2;

const IMPACTS: Record<Obstacle, FilmName> = {
  brick: 'debris',
  steel: 'sparks',
  base: 'sparks',
  bullet: 'sparks',
  shield: 'sparks',
  tree: 'puff',
  edge: 'puff',
  guard: 'puff',
};

function add(
  scene: Scene,
  list: Effect[],
  { x, y }: Point,
  effect: Partial<Effect> & Pick<Effect, 'sheetIn' | 'ticks'>,
) {
  list.push({ x, y, start: scene.clock, first: 0, frames: 1, rise: 0, ...effect });
}

function play(scene: Scene, name: FilmName, at: Point, delay = 0, first = 0): void {
  const frames = FILM_LENGTHS[name];
  const ticks = frames * TICKS_PER_FRAME;
  add(scene, scene.effects, at, {
    sheetIn: (sprites) => sprites[name],
    start: scene.clock + delay,
    ticks,
    frames,
    first,
  });
}

function float(scene: Scene, text: string, colour: string, { x, y }: Point): void {
  const at = { x: clamp(x, 1.5 * CELL, (scene.state.field.columns - 1.5) * CELL), y: Math.max(y - CELL, TANK) };
  const rise = scene.look.reducedMotion ? 0 : 10 * PIXEL;
  add(scene, scene.effects, at, { sheetIn: (sprites) => sprites.text(text, colour), ticks: 60, rise });
}

function shake(scene: Scene, ticks: number): void {
  if (!scene.look.reducedMotion) scene.shake = Math.max(scene.shake, ticks);
}

/** Shows what an event looks like. */
export function react(scene: Scene, event: GameEvent): void {
  const { state, look } = scene;
  switch (event.type) {
    case 'fired': {
      const actor = scene.actors.find(({ tank }) => tank.id === event.tankId);
      if (actor) actor.firedAt = scene.clock;
      if (!look.reducedMotion) play(scene, 'muzzleFlash', event, 0, event.direction * FILM_LENGTHS.muzzleFlash);
      break;
    }
    case 'bulletStopped':
      play(scene, IMPACTS[event.by], event);
      break;
    case 'tankHit':
      play(scene, 'sparks', event);
      if (look.localSeats.includes(event.seat)) shake(scene, 8);
      break;
    case 'tankDestroyed': {
      const wreck = state.rules.goal === 'kills';
      const first = wreck ? event.facing * TANK_KINDS.length + TANK_KINDS.indexOf(event.kind) : 0;
      add(scene, scene.remains, event, {
        sheetIn: (sprites) => (wreck ? sprites.wreck : sprites.scorch),
        ticks: 240,
        first,
      });
      play(scene, 'explosion', event);
      if (event.points) float(scene, `+${event.points}`, WHITE, event);
      if (look.localSeats.includes(event.seat)) shake(scene, 18);
      else if (look.localSeats.includes(event.by)) shake(scene, event.points || wreck ? 6 : 18);
      break;
    }
    case 'pickUpDropped':
      play(scene, 'glitter', event);
      break;
    case 'pickUpTaken':
      play(scene, 'glitter', event);
      float(scene, `+${event.points}`, GOLD, event);
      break;
    case 'extraLife': {
      const tank = tankOf(state, event.seat);
      if (tank) float(scene, '+♥', '#ff8a8a', { x: tank.x + TANK / 2, y: tank.y - CELL / 2 });
      break;
    }
    case 'wallAttacked':
      scene.alarm ||= ALARM_TICKS;
      break;
    case 'baseHit':
      play(scene, 'explosion', event);
      shake(scene, event.hitsLeft ? 14 : 28);
      if (event.hitsLeft) scene.alarm ||= ALARM_TICKS;
      else
        for (const side of [-1, 1])
          play(scene, 'explosion', { x: event.x + side * CELL, y: event.y - CELL }, 21 + 7 * side);
  }
}
