import type { GameEvent } from '../game/events.ts';
import { MOST_PREDICTED_TICKS, type TimedEvent } from './prediction.ts';

// A tick is run again and again before it is confirmed, and each time its events may come a little sooner, later or
// elsewhere. So events that were played on a guess are remembered, and each stands for one like it in every later run.

type Placed = Extract<GameEvent, { seat: number; x: number }>;

export interface Guess {
  tick: number;
  event: Placed;
}

/** Whether it must be prompt, and is cheap to be wrong about. Anything else waits for the server. */
function isPlayedOnGuess(timed: TimedEvent, ownSeat: number | null): timed is Guess {
  const { event } = timed;
  return event.type === 'fired' || event.type === 'bulletStopped' || (event.type === 'tankHit' && event.by === ownSeat);
}

const isAlike = ({ event: a }: Guess, { event: b }: Guess) => a.type === b.type && a.seat === b.seat;
const isSame = (a: Guess, b: Guess) =>
  isAlike(a, b) && a.tick === b.tick && a.event.x === b.event.x && a.event.y === b.event.y;

interface Run {
  /** What the server has confirmed since the last run, up to `confirmedTick`. */
  confirmed: TimedEvent[];
  confirmedTick: number;
  predicted: TimedEvent[];
}

/** The events of this run that have not been played, and the guesses to remember for the next. */
export function freshEvents(run: Run, played: readonly Guess[], ownSeat: number | null) {
  const guesses = run.predicted.filter((timed) => isPlayedOnGuess(timed, ownSeat));
  const fresh = new Set([...run.confirmed, ...guesses]);
  const unmatched = new Set(played);

  for (const matches of [isSame, isAlike]) {
    for (const timed of fresh) {
      const twin = isPlayedOnGuess(timed, ownSeat) && [...unmatched].find((guess) => matches(guess, timed));
      if (!twin) continue;
      unmatched.delete(twin);
      fresh.delete(timed);
    }
  }
  // A guess that this run lacks may only have been put off.
  const awaited = [...unmatched].filter(({ tick }) => tick + MOST_PREDICTED_TICKS > run.confirmedTick);
  return { events: [...fresh].map(({ event }) => event), played: [...awaited, ...guesses] };
}
