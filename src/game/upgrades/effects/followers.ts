// Zones that move: a tank's drones, and the wrecks that have risen for it.
import { gunFacing } from '../../combat/guns.ts';
import { centreOf, clamp, moved, type Direction } from '../../geometry.ts';
import { tankById } from '../../state.ts';
import { CELL, TANK } from '../../units.ts';
import type { FollowerEffect } from '../schema.ts';
import { nearestRival } from '../targets.ts';
import type { Activation, Effects } from './activation.ts';
import { GROUND_EFFECTS } from './ground.ts';

const LEAD = 2 * CELL;

const zonesOf = ({ state, owner, device }: Activation) =>
  state.zones.filter(({ seat, name }) => seat === owner.seat && name === device.name);

export const FOLLOWERS: Effects<FollowerEffect> = {
  /** Places a zone while there are fewer than `count`. */
  muster: (activation) =>
    zonesOf(activation).length < activation.device.count ? GROUND_EFFECTS.place(activation) : [],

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
    const lead = moved(centreOf(tank), facing, LEAD);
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
