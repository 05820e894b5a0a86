import { moved, type Direction } from '../../geometry.ts';
import { dropScrap, PAID_TICKS } from '../../scrap.ts';
import { fitsTank } from '../../terrain.ts';
import { CELL, TANK } from '../../units.ts';
import type { ScrapEffect } from '../schema.ts';
import type { Effects } from './activation.ts';

export const SCRAP_EFFECTS: Effects<ScrapEffect> = {
  /** Drops scrap worth `amount`, for as long as kills do. */
  loot({ state, device, at }) {
    if (state.rules.scrapTicks === 0 || state.rules.provisional || state.tick >= PAID_TICKS) return [];
    dropScrap(state, { x: at.x + CELL / 2, y: at.y + CELL / 2 }, device.amount);
    return [at];
  },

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
};
