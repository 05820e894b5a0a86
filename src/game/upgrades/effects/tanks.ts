import { centreOf, clamp, cornerOf, moved, nearestSpot, type Point } from '../../geometry.ts';
import { rechargeDash } from '../../movement/dash-spec.ts';
import { freePlaceNear, hasRoom } from '../../movement/space.ts';
import { collectPickUp, mayTake } from '../../pick-ups.ts';
import { pickOne } from '../../random.ts';
import { MAX_ENEMIES_AT_ONCE } from '../../setup.ts';
import { enemiesOnField, isPlayer, specOf, tankById, type Tank } from '../../state.ts';
import { addEnemy } from '../../tanks.ts';
import { CELL, TANK } from '../../units.ts';
import type { TankEffect } from '../schema.ts';
import { targetsOf } from '../targets.ts';
import type { Effects } from './activation.ts';

export const TANK_EFFECTS: Effects<TankEffect> = {
  /** Makes each target safe for `ticks`. */
  shield: (activation) =>
    targetsOf(activation).map((tank) => {
      tank.shield = Math.max(tank.shield, activation.device.ticks);
      return centreOf(tank);
    }),

  /** Gives each target `hits`, up to `amount` beyond its own. Bosses and buildings take none. */
  armour(activation) {
    const { state, device } = activation;
    const room = (tank: Tank) => specOf(state, tank).hits + device.amount - tank.hitsLeft;
    return targetsOf(activation, (tank) => room(tank) > 0 && !specOf(state, tank).sturdy).map((tank) => {
      tank.hitsLeft += Math.min(device.hits, room(tank));
      return centreOf(tank);
    });
  },

  /** Moves the tank ahead, past anything, to the farthest free place within `reach`. */
  blink({ state, owner, device }) {
    const tank = tankById(state, owner.id);
    if (!tank) return [];
    for (let length = device.reach; length > 0; length -= CELL) {
      const { x, y } = moved(tank, tank.facing, length);
      if (hasRoom(state, x, y, tank)) return [centreOf(Object.assign(tank, { x, y }))];
    }
    return [];
  },

  /** Brings on `count` enemies of a `kind`, whoever owns it. */
  spawn({ state, device: { kind = 'basic', count }, at, events }) {
    const near = cornerOf(nearestSpot({ x: at.x - TANK / 2, y: at.y - TANK / 2 }));
    const places: Point[] = [];
    while (places.length < count && enemiesOnField(state) < MAX_ENEMIES_AT_ONCE) {
      const place = freePlaceNear(state, near);
      if (!place) break;
      places.push(centreOf(addEnemy(state, kind, place, events)));
    }
    return places;
  },

  /** Brings a player's dash `ticks` nearer. */
  recharge({ state, owner, device, at, events }) {
    if (!state.seats[owner.seat]?.dash.wait) return [];
    rechargeDash(state, owner.seat, events, device.ticks);
    return [at];
  },

  /** Draws the pick-up `amount` nearer. It goes on every tick, so it reports nothing. */
  pull({ state, owner, device: { amount } }) {
    const { pickUp } = state;
    const tank = pickUp && mayTake(state, owner.seat, pickUp.kind) && tankById(state, owner.id);
    if (!tank) return [];
    const towards = (from: number, to: number) => from + clamp(to - from, -amount, amount);
    state.pickUp = { ...pickUp, x: towards(pickUp.x, tank.x), y: towards(pickUp.y, tank.y) };
    return [];
  },

  /** A player gets a pick-up at once, since one that has to be fetched costs as much as it gives. Never a life. */
  supply({ state, owner, events }) {
    const tank = tankById(state, owner.id);
    const kinds = state.rules.drops.filter((kind) => kind !== 'tank' && mayTake(state, owner.seat, kind));
    if (tank?.appearing !== 0 || !isPlayer(tank) || kinds.length === 0) return [];
    const lying = state.pickUp;
    state.pickUp = { kind: pickOne(state, kinds)!, x: tank.x, y: tank.y };
    collectPickUp(state, events);
    state.pickUp = lying;
    return [centreOf(tank)];
  },
};
