import { DASH, FIRE, NO_INPUT, type Input } from '../../game/input.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';

/** A tank stops when nothing has come from its player for this long. */
const SILENCE_TICKS = TICKS_PER_SECOND / 2;
/** An input stamped farther ahead than this counts sooner, which also keeps the queue short. */
const MOST_TICKS_AHEAD = TICKS_PER_SECOND;

/** One player's inputs, from their arrival to their tick. */
export interface InputQueue {
  waiting: { tick: number; input: Input }[];
  held: Input;
  heldSince: number;
}

export const createInputQueue = (): InputQueue => ({ waiting: [], held: NO_INPUT, heldSince: 0 });

export function enqueue(queue: InputQueue, tick: number, input: Input, now: number): void {
  queue.waiting.push({ tick: Math.min(tick, now + MOST_TICKS_AHEAD), input });
}

/** The input for this tick. A late one counts from now, and a late tap still fires or dashes. */
export function inputAt(queue: InputQueue, tick: number): Input {
  let tap = 0;
  while (queue.waiting[0] && queue.waiting[0].tick <= tick) {
    queue.held = queue.waiting.shift()!.input;
    queue.heldSince = tick;
    tap |= queue.held & (FIRE | DASH);
  }
  return tick - queue.heldSince > SILENCE_TICKS ? NO_INPUT : queue.held | tap;
}
