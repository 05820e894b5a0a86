import { TICKS_PER_SECOND } from '../game/units.ts';

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
/** Four seconds of pings. */
const SAMPLES = 16;
/** Jitter is allowed for up to this many ticks. More is a stall, which no lead would have saved. */
const MOST_JITTER = 6;
const SAFETY_TICKS = 2;

/** What pings have measured of the latency and the server's clock. */
export interface Timing {
  /** In milliseconds. */
  roundTrips: number[];
  /** For each ping, the server's tick when it arrived, less our own time in ticks when it left. */
  offsets: number[];
  /** Stands in for the offsets until there is one. */
  estimate: number;
}

export const createTiming = (): Timing => ({ roundTrips: [], offsets: [], estimate: 0 });

export function recordPong(timing: Timing, sentAt: number, tick: number): void {
  timing.roundTrips = [performance.now() - sentAt, ...timing.roundTrips].slice(0, SAMPLES);
  timing.offsets = [tick - sentAt * TICKS_PER_MS, ...timing.offsets].slice(0, SAMPLES);
}

/** The usual round trip in milliseconds, or 0 before the first. */
export const delayOf = ({ roundTrips }: Timing) =>
  [...roundTrips].sort((a, b) => a - b)[(roundTrips.length - 1) >> 1] ?? 0;

/** Starts on another battle's clock, from word that it was at `tick`. */
export function restartTiming(timing: Timing, tick: number): void {
  timing.offsets = [];
  timing.estimate = tick + (delayOf(timing) - performance.now()) * TICKS_PER_MS;
}

/** The tick that an input sent now is in time for. */
export function tickToAimAt({ offsets, estimate }: Timing): number {
  const offset = offsets.length > 0 ? Math.min(Math.max(...offsets), Math.min(...offsets) + MOST_JITTER) : estimate;
  return performance.now() * TICKS_PER_MS + offset + SAFETY_TICKS;
}
