import type { GameEvent } from '../game/events.ts';
import type { Input } from '../game/input.ts';
import type { State } from '../game/state.ts';
import type { Ghost } from '../replay/ghost.ts';

/** A battle as the screen sees it, whether it runs here, on a server or from a recording. */
export interface Match {
  /** What to show now. It may be a new object after any tick. */
  readonly state: State;
  /** The seats of the people at this device. */
  readonly localSeats: readonly number[];
  /** Someone's recorded battle, shown beside this one. */
  readonly ghost?: Ghost;
  /** Advances one tick, given an input for each of `localSeats`. Returns what is to be seen and heard. */
  tick(inputs: readonly Input[]): GameEvent[];
}
