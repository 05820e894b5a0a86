import type { Direction } from '../geometry.ts';
import { isSlideLocked, startSlide } from './ice.ts';
import { directionOf, isFiring, NO_INPUT, type Input } from '../input.ts';
import { isPlayer } from '../queries.ts';
import type { State, Tank } from '../state.ts';

/** A tap this many ticks before the gun is free still fires. */
const TAP_GRACE_TICKS = 6;

export function steerPlayers(state: State, inputs: ArrayLike<Input>): void {
  for (const tank of state.tanks) {
    if (!isPlayer(tank)) continue;
    const input = state.outcome?.result === 'lost' ? NO_INPUT : (inputs[tank.seat] ?? NO_INPUT);
    const canSteer = tank.appearing === 0 && tank.stun === 0 && !isSlideLocked(state, tank);
    steer(state, tank, canSteer ? directionOf(input) : null);

    if (isFiring(input) && !tank.triggerHeld) tank.keptTap = TAP_GRACE_TICKS + 1;
    tank.triggerHeld = isFiring(input);
  }
}

function steer(state: State, tank: Tank, heading: Direction | null): void {
  if (heading === tank.heading) {
    tank.headingTicks += 1;
    return;
  }
  if (heading === null) startSlide(state, tank);
  else tank.slide = 0;
  tank.heading = heading;
  tank.headingTicks = 1;
  tank.sidestepping = false;
}
