import type { GameEvent } from '../game/events.ts';
import type { Point } from '../game/geometry.ts';
import { ENEMY } from '../game/state.ts';
import { MOST_PREDICTED_TICKS, type TimedEvent } from './prediction.ts';

// A tick is run again and again before it is confirmed, and each time its events may come a little sooner, later or
// elsewhere. So predicted events that were played are remembered, and each is matched to one in every later run.

/** What identifies an event from one run to the next. */
interface EventKey extends Point {
  tick: number;
  /** What it is, and whose. Only events of one subject can match. */
  subject: string;
}

export interface PlayedEvent {
  played: EventKey;
  /** Its match in the last run that had one. */
  latest: EventKey;
}

/** Null for an event that waits for the server. The others play when predicted: they must be prompt, and are seldom wrong. */
function keyOf({ tick, event }: TimedEvent, ownSeat: number | null): EventKey | null {
  const about = ({ x, y }: Point, ...whose: unknown[]) => ({ tick, x, y, subject: `${event.type} ${whose}` });
  switch (event.type) {
    case 'fired':
      // Prediction takes another player's tap to be held, and would play a second shot.
      return event.seat === ownSeat || event.seat === ENEMY ? about(event, event.tankId) : null;
    case 'dashed':
    case 'dashEnded':
    case 'dashCrushed':
    case 'dashReady':
      return event.seat === ownSeat ? about(event) : null;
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

/** The strictest first. Where it was played counts before where it last matched, or it would play again on returning there. */
const MATCHES: ((earlier: PlayedEvent, key: EventKey) => boolean)[] = [
  ({ played }, key) => isSamePlace(played, key) && played.tick === key.tick,
  ({ played }, key) => isSamePlace(played, key),
  ({ latest }, key) => isSamePlace(latest, key),
  () => true,
];

interface Rerun {
  /** What the server has confirmed since the last run, up to `confirmedTick`. */
  confirmed: TimedEvent[];
  confirmedTick: number;
  predicted: TimedEvent[];
}

/** The events of this run that have not been played, and those to remember for the next. */
export function freshEvents(run: Rerun, remembered: readonly PlayedEvent[], ownSeat: number | null) {
  const keyed = [...run.confirmed, ...run.predicted].map((timed, order) => ({
    event: timed.event,
    key: keyOf(timed, ownSeat),
    isConfirmed: order < run.confirmed.length,
    earlier: undefined as PlayedEvent | undefined,
  }));
  let unmatched = [...remembered];
  for (const matches of MATCHES) {
    for (const each of keyed) {
      const { key } = each;
      if (!key || each.earlier) continue;
      each.earlier = unmatched.find((earlier) => earlier.played.subject === key.subject && matches(earlier, key));
      if (each.earlier) unmatched = unmatched.filter((earlier) => earlier !== each.earlier);
    }
  }

  const events: GameEvent[] = [];
  // A played event that this run lacks may only have been delayed.
  const stillExpected = unmatched.filter(({ latest }) => latest.tick + MOST_PREDICTED_TICKS > run.confirmedTick);
  for (const { event, key, isConfirmed, earlier } of keyed) {
    if (!earlier && (key || isConfirmed)) events.push(event);
    if (key && !isConfirmed) stillExpected.push({ played: earlier?.played ?? key, latest: key });
  }
  return { events, played: stillExpected };
}

const ECHO_TICKS = 10;

/**
 * Drops an impact that is just like one played a moment ago. With quick shots, a late event and a wrong prediction can
 * come that close together, and would sound like an echo.
 */
export function createEchoFilter() {
  const playedAt = new Map<string, number>();
  return (events: GameEvent[], tick: number): GameEvent[] => {
    for (const [impact, then] of playedAt) if (Math.abs(tick - then) >= ECHO_TICKS) playedAt.delete(impact);
    return events.filter((event) => {
      if (event.type !== 'bulletStopped') return true;
      const impact = `${event.seat} ${event.direction} ${event.x} ${event.y} ${event.broke}`;
      if (playedAt.has(impact)) return false;
      playedAt.set(impact, tick);
      return true;
    });
  };
}
