import type { GameEvent } from '../../events.ts';
import type { Point } from '../../geometry.ts';
import type { Owner, State, Tank } from '../../state.ts';
import type { Device } from '../builds.ts';

/** A device about to act, at a place. */
export interface Activation {
  state: State;
  owner: Owner;
  device: Device;
  at: Point;
  /** The tank that the owner's shot has just struck. */
  other: Tank | undefined;
  /** What the device that set this one off reached. */
  reached: readonly Point[] | undefined;
  events: GameEvent[];
}

/** Each returns the places that it reached. With none, it found nothing to do, and its device stays ready. */
export type Effects<Name extends string> = Record<Name, (activation: Activation) => Point[]>;
