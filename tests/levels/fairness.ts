import { isAiming, type Action } from '../../src/game/actions.ts';
import type { GameEvent } from '../../src/game/events.ts';
import { nearestTo } from '../../src/game/geometry.ts';
import type { Attacker } from '../../src/game/kinds.ts';
import { enemiesOnField, isEnemy, tankById } from '../../src/game/queries.ts';
import type { State } from '../../src/game/state.ts';

/** What a boss does straight after a signal, and so under its warning. */
const SIGNALLED: Action[] = ['charge', 'slide', 'volley'];

/** Follows one battle, to say how much warning the first player had and how often the field was nearly empty. */
export class FairnessLog {
  /** `warning` is the ticks since the field first showed what did it. */
  deaths: { attacker: Attacker; warning: number }[] = [];
  firstAlarm: number | null = null;
  ticks = 0;
  /** Those with at most one enemy. */
  quietTicks = 0;

  /** When each tank's present signal began, and when each bullet and hazard was first shown, by id. */
  #signals = new Map<number, number>();
  #shown = new Map<number, number>();

  afterTick = (state: State, events: GameEvent[]): void => {
    const now = this.ticks++;
    if (enemiesOnField(state) <= 1) this.quietTicks += 1;
    const signalOf = (tankId: number) =>
      this.#signals.get(tankId) ?? this.#signals.get(tankById(state, tankId)?.parentId ?? 0) ?? now;

    for (const { id, tankId } of state.bullets) if (!this.#shown.has(id)) this.#shown.set(id, signalOf(tankId));
    for (const { id } of state.hazards) if (!this.#shown.has(id)) this.#shown.set(id, now);

    for (const event of events) {
      if (event.type === 'wallAttacked' || event.type === 'baseHit') this.firstAlarm ??= now;
      if (event.type !== 'tankDestroyed' || event.seat !== 0) continue;
      const { sourceId, attacker } = event;
      // A shot at point blank is gone within its tick, and known only by its muzzle.
      const shots = events.filter((other) => other.type === 'fired').filter(isEnemy);
      const shooter = nearestTo(event, shots);
      const shown = this.#shown.get(sourceId) ?? this.#signals.get(sourceId) ?? signalOf(shooter?.tankId ?? sourceId);
      this.deaths.push({ attacker, warning: now - shown });
    }

    for (const tank of state.tanks) {
      if (!isAiming(tank) && !SIGNALLED.includes(tank.action)) this.#signals.delete(tank.id);
    }
    for (const event of events) {
      if (event.type === 'actionBegun' && isAiming(event)) this.#signals.set(event.tankId, now);
    }
  };
}
