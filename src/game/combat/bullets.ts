import { closingBullets, isFlying, rivalWithin, tankWithin } from './contacts.ts';
import { applyDamage } from './damage.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, isVertical, signOf } from '../geometry.ts';
import { rankAtTip, strikeTerrain } from './impact.ts';
import { areAllies } from '../queries.ts';
import { moveTo } from '../shapes.ts';
import type { Bullet, State, Tank } from '../state.ts';
import { PIXEL } from '../units.ts';
import { trigger } from '../upgrades/devices.ts';
import { buildBehind } from '../upgrades/owners.ts';
import { bounce, reflect, seek } from '../upgrades/shots.ts';

const BURST_TICKS = 9;
export const CANCEL_REACH = 6 * PIXEL;
export const HIT_REACH = 10 * PIXEL;

/** A bullet that is gone for good by the end of the tick. */
const SPENT = -1;
const isSpent = (bullet: Bullet) => bullet.burst === SPENT;

/** All bullets advance together a pixel at a time, so nothing tunnels and none gets a head start. */
export function moveBullets(state: State, events: GameEvent[]): void {
  if (state.bullets.length === 0) return;
  let longestFlight = 0;
  for (const bullet of state.bullets) {
    if (isFlying(bullet)) longestFlight = Math.max(longestFlight, bullet.speed);
    else bullet.burst = bullet.burst > 1 ? bullet.burst - 1 : SPENT;
    if (isFlying(bullet)) seek(state, bullet);
  }

  const closing = closingBullets(state, HIT_REACH + longestFlight, CANCEL_REACH + 2 * longestFlight);

  // Testing before the first pixel catches shots at point blank.
  for (const bullet of state.bullets) if (isFlying(bullet)) stopAtTerrain(state, bullet, events);
  collide(state, closing, events);
  for (let flown = 0; flown < longestFlight; flown += PIXEL) {
    flyAll(state, flown, events);
    collide(state, closing, events);
  }
  if (state.bullets.some(isSpent)) state.bullets = state.bullets.filter((bullet) => !isSpent(bullet));
}

/** One more pixel, for each that has that far left to go. */
function flyAll(state: State, flown: number, events: GameEvent[]): void {
  for (let index = 0; index < state.bullets.length; index++) {
    const bullet = state.bullets[index]!;
    if (isFlying(bullet) && flown < bullet.speed) fly(state, bullet, Math.min(PIXEL, bullet.speed - flown), events);
  }
}

function fly(state: State, bullet: Bullet, length: number, events: GameEvent[]): void {
  const { x, y, direction } = bullet;
  const cleared = rankAtTip(bullet);
  const shift = signOf(direction) * length;
  if (isVertical(direction)) moveTo(bullet, x, y + shift);
  else moveTo(bullet, x + shift, y);
  // Nothing is built while bullets fly, so pieces that let it in need no second test.
  if (rankAtTip(bullet) !== cleared) stopAtTerrain(state, bullet, events);
}

function stopAtTerrain(state: State, bullet: Bullet, events: GameEvent[]): void {
  const obstacle = strikeTerrain(state, bullet, events);
  if (!obstacle) return;
  if (obstacle !== 'edge' && obstacle !== 'guard') trigger(state, bullet, 'impact', bullet, events);
  if (bounce(state, bullet)) {
    trigger(state, bullet, 'bounce', bullet, events);
    stopAtTerrain(state, bullet, events);
  } else bullet.burst = BURST_TICKS;
}

function collide(state: State, closing: Bullet[], events: GameEvent[]): void {
  if (closing.length === 0) return;
  for (const bullet of closing) if (isFlying(bullet)) cancelWithRival(state, bullet, events);
  for (const bullet of closing) {
    const target = isFlying(bullet) && tankWithin(state, bullet, HIT_REACH);
    if (target) strikeTank(state, bullet, target, events);
  }
}

function cancelWithRival(state: State, bullet: Bullet, events: GameEvent[]): void {
  const rival = rivalWithin(state, bullet, CANCEL_REACH);
  if (!rival) return;
  bullet.burst = rival.burst = SPENT;
  const { seat, direction, x, y } = bullet;
  events.push({ type: 'bulletStopped', by: 'bullet', broke: false, seat, direction, x, y });
}

function strikeTank(state: State, bullet: Bullet, target: Tank, events: GameEvent[]): void {
  const { id: sourceId, seat: by, kind: attacker, eliteId, cause, direction, x, y } = bullet;
  const { pierces, power, gunPower, turnPower } = buildBehind(state, by, eliteId);
  const hits = 1 + power + (cause === 'gun' ? gunPower : 0) + (bullet.turns > 0 ? turnPower : 0);
  const isReflected = reflect(state, bullet, target);
  if (isReflected) trigger(state, bullet, 'reflect', bullet, events);
  if (bullet.pierced.length < pierces) Object.assign(bullet, { pierced: [...bullet.pierced, target.id], tankId: 0 });
  else if (!isReflected) bullet.burst = SPENT;

  // Once a battle is decided, nothing changes its figures.
  if (isReflected || target.shield > 0 || state.outcome) {
    events.push({ type: 'bulletStopped', by: 'shield', broke: false, seat: by, direction, x, y });
  } else if (areAllies(state, by, target.seat)) {
    target.stun = state.rules.partnerStun;
    events.push({ type: 'tankHit', effect: 'stunned', tankId: target.id, seat: target.seat, by, ...centreOf(target) });
  } else {
    const damage = { by, attacker, sourceId, eliteId, cause, direction: pierces ? null : direction, hits };
    applyDamage(state, target, damage, events);
    trigger(state, bullet, 'hit', centreOf(target), events, target);
    trigger(state, bullet, 'impact', bullet, events);
  }
}
