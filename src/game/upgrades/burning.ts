import { applyDamage } from '../combat/damage.ts';
import type { GameEvent } from '../events.ts';
import { isEnemy, specOf } from '../queries.ts';
import type { State } from '../state.ts';
import { TICKS_PER_SECOND } from '../units.ts';

/** A fire deals a hit at the end of each of its seconds, and keeps an ordinary enemy from reloading. */
export function burnTanks(state: State, events: GameEvent[]): void {
  for (const tank of state.tanks) {
    if (!tank.fire) continue;
    if (isEnemy(tank) && !specOf(state, tank).sturdy) tank.reload = Math.max(tank.reload, 2);
    const { seat: by, attacker, cause, until } = tank.fire;
    if ((until - state.tick) % TICKS_PER_SECOND !== 0) continue;
    applyDamage(state, tank, { by, attacker, cause, sourceId: state.nextId++, direction: null, hits: 1 }, events);
    if (until <= state.tick) tank.fire = null;
  }
}
