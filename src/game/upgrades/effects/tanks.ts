import { centreOf, clamp } from '../../geometry.ts';
import { rechargeDash } from '../../movement/dash-spec.ts';
import { collectPickUp, mayTake } from '../../pick-ups.ts';
import { isPlayer, specOf, tankById } from '../../queries.ts';
import { pickOne } from '../../random.ts';
import type { Tank } from '../../state.ts';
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

  /** Takes a hit from the tank, but never its last. */
  drain({ state, owner, at }) {
    const tank = tankById(state, owner.id);
    if (!tank || tank.hitsLeft === 1) return [];
    tank.hitsLeft -= 1;
    return [at];
  },
};
