import type { GameEvent } from '../game/events.ts';
import { clamp, type Point } from '../game/geometry.ts';
import { TANK_KINDS } from '../game/kinds.ts';
import { CELL, TANK } from '../game/units.ts';
import type { Effect, Scene } from './scene.ts';

const ALARM_TICKS = 108;
/** What stops a bullet without a spark. */
const DULL = ['tree', 'edge', 'guard'];

const EFFECT_TICKS: Record<Effect['art'], number> = {
  muzzleFlash: 6,
  sparks: 12,
  puff: 12,
  debris: 18,
  glitter: 20,
  explosion: 36,
  text: 60,
  scorch: 120,
  wreck: 240,
};

function add(scene: Scene, art: Effect['art'], { x, y }: Point, variant: Effect['variant'] = 0, delay = 0): void {
  const still = art === 'scorch' || art === 'wreck';
  // Each of these opens with a flash, which reduced motion skips.
  const skipped = scene.options.reducedMotion && !still ? 6 : 0;
  const start = scene.clock + delay - skipped;
  (still ? scene.decals : scene.effects).push({ art, x, y, variant, still, start, until: start + EFFECT_TICKS[art] });
}

function showPoints(scene: Scene, { x, y, points }: Point & { points: number }): void {
  const onField = { x: clamp(x, 1.5 * CELL, (scene.state.field.columns - 1.5) * CELL), y: Math.max(y - CELL, TANK) };
  if (points) add(scene, 'text', onField, `+${points}`);
}

function shake(scene: Scene, ticks: number): void {
  if (!scene.options.reducedMotion) scene.shake = Math.max(scene.shake, ticks);
}

/** Shows what an event looks like. */
export function showEvent(scene: Scene, event: GameEvent): void {
  const { localSeats } = scene.options;
  switch (event.type) {
    case 'fired':
      for (const actor of scene.actors) if (actor.tank.id === event.tankId) actor.firedAt = scene.clock;
      return add(scene, 'muzzleFlash', event, event.direction);
    case 'bulletStopped':
      return add(scene, event.by === 'brick' ? 'debris' : DULL.includes(event.by) ? 'puff' : 'sparks', event);
    case 'tankHit':
      if (localSeats.includes(event.seat)) shake(scene, 8);
      return add(scene, 'sparks', event);
    case 'tankDestroyed':
      if (localSeats.includes(event.seat)) shake(scene, 18);
      if (localSeats.includes(event.by)) shake(scene, 6);
      if (scene.state.rules.hasBase) add(scene, 'scorch', event);
      else add(scene, 'wreck', event, event.facing * TANK_KINDS.length + TANK_KINDS.indexOf(event.kind));
      add(scene, 'explosion', event);
      return showPoints(scene, event);
    case 'pickUpDropped':
      return add(scene, 'glitter', event);
    case 'pickUpTaken':
      if (event.kind === 'grenade') shake(scene, 24);
      add(scene, 'glitter', event);
      return showPoints(scene, event);
    case 'wallAttacked':
      scene.alarm = ALARM_TICKS;
      return;
    case 'baseHit':
      scene.alarm = event.hitsLeft && ALARM_TICKS;
      shake(scene, event.hitsLeft ? 14 : 28);
      add(scene, 'explosion', event);
      if (event.hitsLeft) return;
      add(scene, 'explosion', { x: event.x - CELL, y: event.y - CELL }, 0, 20);
      add(scene, 'explosion', { x: event.x + CELL, y: event.y }, 0, 40);
  }
}
