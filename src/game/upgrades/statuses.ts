// What a chill and a rush do to a tank.
import type { State, Tank } from '../state.ts';

export const isCold = (tank: Tank) => tank.chill > 0 || tank.stun > 0;

/** A rush adds one, and a chill halves it. */
export function speedWith({ haste, chill }: Tank, usual: number): number {
  const speed = haste > 0 ? usual + 1 : usual;
  return chill > 0 ? Math.ceil(speed / 2) : speed;
}

/** The ticks of reloading that pass in this one. */
export const reloadRate = ({ tick }: State, { haste, chill }: Tank) => (haste > 0 ? 2 : chill > 0 ? tick % 2 : 1);
