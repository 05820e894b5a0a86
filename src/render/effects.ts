import type { GameEvent } from '../game/events.ts';
import { clamp, isWithin, type Point } from '../game/geometry.ts';
import { isBossKind, type TankKind } from '../game/kinds.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { textReach } from './art/shapes.ts';
import { leaveRemnant } from './remains.ts';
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
};

/** A stream of shots would pile up copies that hide the field and add nothing. */
const isRepeat = (effect: Effect, other: Effect) =>
  effect.art === other.art &&
  effect.variant === other.variant &&
  effect.start < (other.start + other.until) / 2 &&
  isWithin(effect, other, CELL);

export function addEffect(
  scene: Scene,
  art: Effect['art'],
  { x, y }: Point,
  variant: Effect['variant'] = 0,
  delay = 0,
): void {
  // Each of these opens with a flash, which reduced motion skips.
  const skipped = scene.options.reducedMotion ? 6 : 0;
  const start = scene.clock + delay - skipped;
  const effect = { art, x, y, variant, start, until: start + EFFECT_TICKS[art] };
  const { effects } = scene;
  if (!effects.some((other) => isRepeat(effect, other))) effects.push(effect);
}

function showText(scene: Scene, { x, y }: Point, text: string): void {
  const margin = (textReach(text) - 2) * PIXEL;
  const onField = { x: clamp(x, margin, scene.state.field.columns * CELL - margin), y: Math.max(y - CELL, TANK) };
  if (text) addEffect(scene, 'text', onField, text);
}

/** A boss's wreck is part of its own show. */
const leavesWreck = (kind: TankKind) => !isBossKind(kind) && kind !== 'turret' && kind !== 'plating';

const pointsText = ({ points }: { points: number }) => (points ? `+${points}` : '');

export function shake(scene: Scene, ticks: number): void {
  if (!scene.options.reducedMotion) scene.shake = Math.max(scene.shake, ticks);
}

/** Shows what an event looks like. */
export function showEvent(scene: Scene, event: GameEvent): void {
  const { localSeats, pickUpNames } = scene.options;
  switch (event.type) {
    case 'fired':
      for (const actor of scene.actors) if (actor.tank.id === event.tankId) actor.firedAt = scene.clock;
      return addEffect(scene, 'muzzleFlash', event, event.direction);
    case 'bulletStopped':
      return addEffect(scene, event.by === 'brick' ? 'debris' : DULL.includes(event.by) ? 'puff' : 'sparks', event);
    case 'tankHit':
      if (localSeats.includes(event.seat)) shake(scene, 8);
      // An overlay shows a shot that glances off.
      return event.effect === 'glanced' ? undefined : addEffect(scene, 'sparks', event);
    case 'tankDestroyed':
      if (localSeats.includes(event.seat)) shake(scene, 18);
      if (localSeats.includes(event.by)) shake(scene, 6);
      leaveRemnant(
        scene.remains,
        event,
        leavesWreck(event.kind) ? { kind: event.kind, facing: event.facing } : undefined,
      );
      addEffect(scene, 'explosion', event);
      // Waves fall so fast that their points would hide the field.
      return showText(scene, event, scene.state.setup.run?.waves ? '' : pointsText(event));
    case 'pickUpDropped':
      return addEffect(scene, 'glitter', event);
    case 'pickUpTaken':
      if (event.kind === 'grenade') shake(scene, 24);
      addEffect(scene, 'glitter', event);
      return showText(scene, event, pickUpNames?.[event.kind] ?? pointsText(event));
    case 'wallAttacked':
      scene.alarm = ALARM_TICKS;
      scene.attackerId = event.tankId;
      return;
    case 'baseHit':
      scene.alarm = event.hitsLeft && Math.max(ALARM_TICKS, scene.state.baseGrace);
      scene.attackerId = event.tankId;
      shake(scene, event.hitsLeft ? 14 : 28);
      addEffect(scene, 'explosion', event);
      if (event.hitsLeft) return;
      addEffect(scene, 'explosion', { x: event.x - CELL, y: event.y - CELL }, 0, 20);
      addEffect(scene, 'explosion', { x: event.x + CELL, y: event.y }, 0, 40);
  }
}
