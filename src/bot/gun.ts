import { type State, type Tank } from '../game/state.ts';

export function hasShotInFlight(state: State, tank: Tank): boolean {
  for (const bullet of state.bullets) if (bullet.tankId === tank.id && bullet.burst === 0) return true;
  return false;
}
