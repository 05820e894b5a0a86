import { destroyTank } from './destruction.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, opposite } from '../geometry.ts';
import { dropPickUp } from '../pick-ups.ts';
import { creditKill } from '../scoring.ts';
import { areAllies, isEnemy, type Bullet, type State, type Tank } from '../state.ts';

/** If not, the bullet passes through. */
export function canHit(state: State, bullet: Bullet, tank: Tank): boolean {
  if (tank.appearing > 0 || bullet.seat === tank.seat) return false;
  return !areAllies(state, bullet.seat, tank.seat) || state.rules.partnerStun > 0;
}

export function hitTank(state: State, bullet: Bullet, tank: Tank, events: GameEvent[]): void {
  const { seat: by, direction, x, y } = bullet;
  const report = (effect: 'damaged' | 'glanced' | 'stunned') =>
    events.push({ type: 'tankHit', effect, tankId: tank.id, seat: tank.seat, by, ...centreOf(tank) });

  // Once a battle is decided, nothing changes its figures.
  if (tank.shield > 0 || state.outcome) {
    events.push({ type: 'bulletStopped', by: 'shield', broke: false, seat: by, direction, x, y });
  } else if (areAllies(state, by, tank.seat)) {
    tank.stun = state.rules.partnerStun;
    report('stunned');
  } else if (tank.frontGuard && direction === opposite(tank.facing)) {
    tank.frontGuard = false;
    report('glanced');
  } else {
    if (tank.carriesPickUp) dropPickUp(state, by, events);
    tank.carriesPickUp = false;
    tank.hitsLeft -= 1;
    if (tank.hitsLeft > 0) report('damaged');
    else destroyTank(state, tank, by, isEnemy(bullet) ? 0 : creditKill(state, by, tank, events), events);
  }
}
