import type { GameEvent } from '../events.ts';
import { DX, DY } from '../geometry.ts';
import { STAR_UPGRADES } from '../kinds.ts';
import { isEnemy, type State, type Tank } from '../state.ts';
import { TANK } from '../units.ts';

export const upgradeOf = (state: State, tank: Tank) =>
  STAR_UPGRADES[isEnemy(tank) ? 0 : state.seats[tank.seat]!.stars]!;

export function isGunFree(state: State, tank: Tank): boolean {
  if (tank.reload > 0 || tank.appearing > 0) return false;
  let inFlight = 0;
  for (const bullet of state.bullets) if (bullet.tankId === tank.id) inFlight += 1;
  return inFlight < state.rules.tanks[tank.kind].bullets + upgradeOf(state, tank).extraBullets;
}

export function fireGuns(state: State, events: GameEvent[]): void {
  for (const tank of state.tanks) {
    const wantsToFire = tank.triggerHeld || tank.keptTap > 0;
    if (wantsToFire && !tank.sidestepping && isGunFree(state, tank)) fire(state, tank, events);
  }
}

function fire(state: State, tank: Tank, events: GameEvent[]): void {
  const { rules } = state;
  const spec = rules.tanks[tank.kind];
  const { fastBullets, heavy } = upgradeOf(state, tank);
  const { id: tankId, seat, facing: direction } = tank;
  const x = tank.x + (TANK / 2) * (1 + DX[direction]);
  const y = tank.y + (TANK / 2) * (1 + DY[direction]);
  const speed = fastBullets ? rules.fastBulletSpeed : spec.bulletSpeed;

  state.bullets.push({ id: state.nextId++, tankId, seat, x, y, direction, speed, heavy, burst: 0 });
  tank.reload = spec.reload;
  tank.keptTap = 0;
  if (rules.firingEndsShield) tank.shield = 0;
  if (!isEnemy(tank)) state.seats[seat]!.shotsFired += 1;
  events.push({ type: 'fired', tankId, seat, direction, x, y });
}
