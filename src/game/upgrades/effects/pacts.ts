// What relics give and take beside a fight: scrap, armour and time.
import { applyDamage } from '../../combat/damage.ts';
import { centreOf, moved, type Direction } from '../../geometry.ts';
import { fitsTank } from '../../terrain.ts';
import { dropScrap } from '../../scrap.ts';
import { specOf, tankById } from '../../state.ts';
import { TANK } from '../../units.ts';
import type { PactEffect } from '../schema.ts';
import { rivalsNear } from '../targets.ts';
import type { Effects } from './activation.ts';

export const PACTS: Effects<PactEffect> = {
  /** Pays `amount` per cent on the scrap that the seat holds, up to `count`. */
  interest({ state, owner: { seat }, device, at, events }) {
    const holder = state.seats[seat]!;
    const value = Math.min(Math.floor((holder.scrap * device.amount) / 100), device.count);
    holder.scrap += value;
    if (value > 0) events.push({ type: 'scrapTaken', seat, value, ...at });
    return [at];
  },

  /** Throws up to `count` of the seat's scrap to `reach` around. What would land in a wall is lost. */
  leak({ state, owner, device, at }) {
    const holder = state.seats[owner.seat]!;
    const places = Array.from({ length: Math.min(holder.scrap, device.count) }, (_, nth) =>
      moved(at, (nth % 4) as Direction, device.reach),
    );
    holder.scrap -= places.length;
    for (const place of places) {
      if (fitsTank(state.field, place.x - TANK / 2, place.y - TANK / 2)) dropScrap(state, place, 1);
    }
    return places;
  },

  /** Takes `ticks` off the wait for the next wave. */
  hurry({ state, device, at }) {
    if (state.nextArrival === 0) return [];
    state.nextArrival = Math.max(state.nextArrival - device.ticks, 0);
    return [at];
  },

  /** Takes a hit from the tank, but never its last. */
  drain({ state, owner, at }) {
    const tank = tankById(state, owner.id);
    if (!tank || tank.hitsLeft === 1) return [];
    tank.hitsLeft -= 1;
    return [at];
  },

  /** Deals `hits` to the nearest `count` rivals of the kind that was just struck. */
  hex({ state, owner, device, at, other, events }) {
    if (!other || specOf(state, other).sturdy) return [];
    const kin = rivalsNear(state, owner.seat, at, Infinity).filter(
      (tank) => tank !== other && tank.kind === other.kind,
    );
    return kin.slice(0, device.count).map((tank) => {
      const source = { by: owner.seat, attacker: owner.kind, sourceId: state.nextId++, cause: device.name };
      applyDamage(state, tank, { ...source, direction: null, hits: device.hits }, events);
      return centreOf(tank);
    });
  },
};
