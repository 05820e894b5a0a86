// Places where a part goes on acting. Some lie still, such as a trail of fire, and some move, such as a drone.
import { gunFacing } from '../../combat/guns.ts';
import { centreOf, clamp, isInCircle, moved, type Direction } from '../../geometry.ts';
import { tankById } from '../../queries.ts';
import { CELL, TANK } from '../../units.ts';
import type { ZoneEffect } from '../schema.ts';
import { nearestRival } from '../targets.ts';
import type { Activation, Effects } from './activation.ts';

export const MAX_ZONES = 32;
/** A zone that moves gathers this far before the gun. */
const AHEAD_OF_GUN = 2 * CELL;

const zonesOf = ({ state, owner, device }: Activation) =>
  state.zones.filter(({ seat, name }) => seat === owner.seat && name === device.name);

export const ZONE_EFFECTS: Effects<ZoneEffect> = {
  /** Leaves a player's zone for `ticks`, unless one like it is there. With too many, the oldest goes. */
  place({ state, owner: { seat }, device: { name, ticks }, at }) {
    if (state.zones.some((zone) => zone.name === name && isInCircle(zone, at, 1.5 * CELL))) return [];
    const zone = { x: at.x, y: at.y, seat, name, placed: state.tick, until: state.tick + ticks };
    state.zones = [...state.zones.slice(1 - MAX_ZONES), zone];
    return [at];
  },

  /** Places a zone while there are fewer than `count`. */
  muster: (activation) => (zonesOf(activation).length < activation.device.count ? ZONE_EFFECTS.place(activation) : []),

  /**
   * Moves the zone at the speed `amount`, over anything, to `radius` beside the rival that is nearest the tank's gun.
   * With none in `reach`, it keeps to the gun.
   */
  chase(activation) {
    const { state, owner, device, at } = activation;
    const tank = tankById(state, owner.id);
    const zones = zonesOf(activation);
    const nth = zones.findIndex(({ x, y }) => x === at.x && y === at.y);
    if (!tank || nth < 0) return [];
    const facing = gunFacing(state, tank);
    const lead = moved(centreOf(tank), facing, AHEAD_OF_GUN);
    const prey = nearestRival(state, owner.seat, lead, device.reach);
    const side = ((nth + (prey ? 0 : facing + 3)) % 4) as Direction;
    const goal = moved(prey ? centreOf(prey) : lead, side, device.radius);
    const towards = (from: number, to: number, cells: number) =>
      clamp(from + clamp(to - from, -device.amount, device.amount), TANK / 2, cells * CELL - TANK / 2);
    const place = { x: towards(at.x, goal.x, state.field.columns), y: towards(at.y, goal.y, state.field.rows) };
    state.zones = state.zones.map((zone) => (zone === zones[nth] ? { ...zone, ...place } : zone));
    return [];
  },
};
