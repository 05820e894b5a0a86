import type { GameEvent } from '../game/events.ts';
import type { Point } from '../game/geometry.ts';
import { ENEMY } from '../game/state.ts';
import { MOST_PREDICTED_TICKS, type TimedEvent } from './prediction.ts';

// A tick is run again and again before it is confirmed, and each time its events may come a little sooner, later or
// elsewhere. So events that were played on a guess are remembered, and each stands for one like it in every later run.

/** An event of a kind that is played on a guess. */
interface Sighting extends Point {
  tick: number;
  /** What it is, and whose. Only events of one subject stand for each other. */
  subject: string;
}

export interface Guess {
  played: Sighting;
  /** What it stood for in the last run that had it. */
  latest: Sighting;
}

/** Null for what waits for the server. The rest must be prompt, and is certain or cheap to be wrong about. */
function sightingOf({ tick, event }: TimedEvent, ownSeat: number | null): Sighting | null {
  const about = ({ x, y }: Point, ...whose: unknown[]) => ({ tick, x, y, subject: `${event.type} ${whose}` });
  switch (event.type) {
    case 'fired':
      // Another player's tap is learnt of late, and taken to be held. Guessing would sound it a second time.
      return event.seat === ownSeat || event.seat === ENEMY ? about(event, event.tankId) : null;
    case 'bulletStopped':
      return about(event, event.seat, event.direction);
    case 'tankHit':
      return event.by === ownSeat ? about(event, event.tankId) : null;
    case 'actionBegun':
      return about(event, event.tankId, event.action);
    case 'blast': {
      // These are on a timer. A mine may never be driven over.
      const isDue = event.attacker === 'barrel' || (event.seat === ENEMY && event.attacker !== 'mine');
      return isDue ? about(event, event.attacker) : null;
    }
    default:
      return null;
  }
}

const isSamePlace = (a: Point, b: Point) => a.x === b.x && a.y === b.y;

/** The surest first. An event that was played comes before its stand-in, or it would be played again on its return. */
const MATCHES: ((guess: Guess, seen: Sighting) => boolean)[] = [
  ({ played }, seen) => isSamePlace(played, seen) && played.tick === seen.tick,
  ({ played }, seen) => isSamePlace(played, seen),
  ({ latest }, seen) => isSamePlace(latest, seen),
  () => true,
];

interface Run {
  /** What the server has confirmed since the last run, up to `confirmedTick`. */
  confirmed: TimedEvent[];
  confirmedTick: number;
  predicted: TimedEvent[];
}

/** The events of this run that have not been played, and the guesses to remember for the next. */
export function freshEvents(run: Run, guesses: readonly Guess[], ownSeat: number | null) {
  const sighted = [...run.confirmed, ...run.predicted].map((timed, order) => ({
    event: timed.event,
    seen: sightingOf(timed, ownSeat),
    isConfirmed: order < run.confirmed.length,
    guess: undefined as Guess | undefined,
  }));
  let unmatched = [...guesses];
  for (const matches of MATCHES) {
    for (const each of sighted) {
      const { seen } = each;
      if (!seen || each.guess) continue;
      each.guess = unmatched.find((guess) => guess.played.subject === seen.subject && matches(guess, seen));
      if (each.guess) unmatched = unmatched.filter((guess) => guess !== each.guess);
    }
  }

  const events: GameEvent[] = [];
  // A guess that this run lacks may only have been put off.
  const awaited = unmatched.filter(({ latest }) => latest.tick + MOST_PREDICTED_TICKS > run.confirmedTick);
  for (const { event, seen, isConfirmed, guess } of sighted) {
    if (!guess && (seen || isConfirmed)) events.push(event);
    if (seen && !isConfirmed) awaited.push({ played: guess?.played ?? seen, latest: seen });
  }
  return { events, played: awaited };
}
