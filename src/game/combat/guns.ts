import type { GameEvent } from '../events.ts';
import { STAR_UPGRADES, type TankKind } from '../kinds.ts';
import { isPlayer, specOf, type State, type Tank } from '../state.ts';
import { muzzleOf } from './line-of-fire.ts';

export const upgradeOf = (state: State, tank: Tank) =>
  STAR_UPGRADES[isPlayer(tank) ? state.seats[tank.seat]!.stars : 0]!;

export const shotSpeed = (state: State, tank: Tank) =>
  upgradeOf(state, tank).fastBullets ? state.rules.fastBulletSpeed : specOf(state, tank).bulletSpeed;

export function isGunFree(state: State, tank: Tank): boolean {
  if (tank.reload > 0 || tank.appearing > 0) return false;
  let inFlight = 0;
  for (const bullet of state.bullets) if (bullet.tankId === tank.id) inFlight += 1;
  return inFlight < specOf(state, tank).bullets + upgradeOf(state, tank).extraBullets;
}

export function fireGuns(state: State, events: GameEvent[]): void {
  for (const tank of state.tanks) {
    const wantsToFire = tank.triggerHeld || tank.keptTap > 0;
    if (!wantsToFire || tank.sidestepping || !isGunFree(state, tank)) continue;

    addBullet(state, tank, tank.kind, events);
    tank.reload = specOf(state, tank).reload;
    tank.keptTap = 0;
    if (state.rules.firingEndsShield) tank.shield = 0;
    if (isPlayer(tank)) state.seats[tank.seat]!.shotsFired += 1;
  }
}

/** Fires the way the tank faces, on behalf of `kind`: its own, or its boss's. */
export function addBullet(state: State, tank: Tank, kind: TankKind, events: GameEvent[]): void {
  const { id: tankId, seat, facing: direction } = tank;
  const { x, y } = muzzleOf(tank, direction);
  const { heavy } = upgradeOf(state, tank);
  const { drills } = specOf(state, tank);
  const speed = shotSpeed(state, tank);
  state.bullets.push({ id: state.nextId++, tankId, seat, kind, x, y, direction, speed, heavy, drills, burst: 0 });
  events.push({ type: 'fired', tankId, seat, direction, x, y });
}
