import { canHit, hitTank } from './damage.ts';
import type { GameEvent } from './events.ts';
import { DX, DY, isWithin } from './geometry.ts';
import { strikeTerrain } from './impact.ts';
import { areAllies, type Bullet, type State } from './state.ts';
import { PIXEL, TANK } from './units.ts';

const BURST_TICKS = 9;
const CANCEL_REACH = 6 * PIXEL;
const HIT_REACH = 10 * PIXEL;

/** A bullet that is gone for good by the end of the tick. */
const SPENT = -1;
const isFlying = (bullet: Bullet) => bullet.burst === 0;

/** All bullets advance together a pixel at a time, so nothing tunnels and none gets a head start. */
export function moveBullets(state: State, events: GameEvent[]): void {
  let longestFlight = 0;
  for (const bullet of state.bullets) {
    if (isFlying(bullet)) longestFlight = Math.max(longestFlight, bullet.speed);
    else bullet.burst = bullet.burst > 1 ? bullet.burst - 1 : SPENT;
  }

  // Testing before the first pixel catches shots at point blank.
  collide(state, events);
  for (let flown = 0; flown < longestFlight; flown += PIXEL) {
    for (const bullet of state.bullets) {
      if (!isFlying(bullet) || flown >= bullet.speed) continue;
      const length = Math.min(PIXEL, bullet.speed - flown);
      bullet.x += DX[bullet.direction] * length;
      bullet.y += DY[bullet.direction] * length;
    }
    collide(state, events);
  }
  state.bullets = state.bullets.filter((bullet) => bullet.burst !== SPENT);
}

function collide(state: State, events: GameEvent[]): void {
  for (const bullet of state.bullets) {
    if (isFlying(bullet) && strikeTerrain(state, bullet, events)) bullet.burst = BURST_TICKS;
  }
  for (const bullet of state.bullets) if (isFlying(bullet)) cancelWithRival(state, bullet, events);
  for (const bullet of state.bullets) if (isFlying(bullet)) strikeTank(state, bullet, events);
}

function cancelWithRival(state: State, bullet: Bullet, events: GameEvent[]): void {
  for (const other of state.bullets) {
    if (!isWithin(bullet, other, CANCEL_REACH) || !isFlying(other) || areAllies(state, bullet.seat, other.seat))
      continue;
    bullet.burst = other.burst = SPENT;
    const { seat, direction, x, y } = bullet;
    events.push({ type: 'bulletStopped', by: 'bullet', broke: false, seat, direction, x, y });
    return;
  }
}

function strikeTank(state: State, bullet: Bullet, events: GameEvent[]): void {
  const corner = { x: bullet.x - TANK / 2, y: bullet.y - TANK / 2 };
  for (const tank of state.tanks) {
    if (!isWithin(corner, tank, HIT_REACH) || !canHit(state, bullet, tank)) continue;
    bullet.burst = SPENT;
    hitTank(state, bullet, tank, events);
    return;
  }
}
