import { upgradeOf } from '../game/combat/guns.ts';
import type { State, Tank } from '../game/state.ts';

export const shotSpeed = (state: State, me: Tank) =>
  upgradeOf(state, me).fastBullets ? state.rules.fastBulletSpeed : state.rules.tanks[me.kind].bulletSpeed;

export function hasShotInFlight(state: State, tank: Tank): boolean {
  for (const bullet of state.bullets) if (bullet.tankId === tank.id && bullet.burst === 0) return true;
  return false;
}
