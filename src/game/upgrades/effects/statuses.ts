import { centreOf } from '../../geometry.ts';
import { specOf } from '../../queries.ts';
import type { Tank } from '../../state.ts';
import type { StatusEffect } from '../schema.ts';
import { targetsOf } from '../targets.ts';
import type { Activation, Effects } from './activation.ts';

const changing = (activation: Activation, suits: (tank: Tank) => boolean, change: Partial<Tank>) =>
  targetsOf(activation, suits).map((tank) => centreOf(Object.assign(tank, change)));

export const STATUS_EFFECTS: Effects<StatusEffect> = {
  /** Sets each target alight for `ticks`, which are whole seconds. */
  burn(activation) {
    const { state, owner, device } = activation;
    const fire = { seat: owner.seat, attacker: owner.kind, cause: device.name, until: state.tick + device.ticks - 1 };
    return changing(activation, (tank) => !tank.fire && tank.shield === 0, { fire });
  },

  /** Halves each target's speed and rate of fire for `ticks`. One that has only just been chilled is left alone. */
  chill(activation) {
    const { state, device } = activation;
    const suits = (tank: Tank) => 2 * tank.chill < device.ticks && !specOf(state, tank).sturdy;
    return changing(activation, suits, { chill: device.ticks });
  },

  /** Each target drives faster and fires twice as fast for `ticks`. */
  haste: (activation) =>
    changing(activation, (tank) => tank.haste < activation.device.ticks, { haste: activation.device.ticks }),

  /** Each target that was after the base hunts the people instead. */
  taunt: (activation) => changing(activation, (tank) => tank.role === 'raider', { role: 'hunter' }),

  /** Takes `ticks` off the wait for the next wave. */
  hurry({ state, device, at }) {
    if (state.nextArrival === 0) return [];
    state.nextArrival = Math.max(state.nextArrival - device.ticks, 0);
    return [at];
  },
};
