import { setImmediate as nextTurn } from 'node:timers/promises';
import { LIMITS } from './limits.ts';

/** Long enough that a busy server, whose turns are few, still gets through its jobs. */
export const SLICE_MS = 8;

export type Job = () => void | Promise<void>;

/**
 * Whatever a client can ask for that takes milliseconds. Jobs run for a slice of each turn of the event loop, so
 * that battles tick in between, and addresses take turns, so that one address waits only behind itself.
 */
export interface JobQueue {
  add(address: string, job: Job): void;
  /** While it is full, callers should refuse what they can. `add` itself never does. */
  isFull(address: string): boolean;
}

const nextSlice = () => nextTurn().then(() => performance.now() + SLICE_MS);

export function createJobQueue(): JobQueue {
  const waiting = new Map<string, Job[]>();
  let running = false;

  async function run() {
    running = true;
    let sliceEnd = await nextSlice();
    // A Map's iterator also visits what is added meanwhile, so putting an address back sends it to the end.
    for (const [address, jobs] of waiting) {
      const job = jobs.shift()!;
      waiting.delete(address);
      if (jobs.length > 0) waiting.set(address, jobs);
      try {
        await job();
      } catch (error) {
        console.error(error);
      }
      if (performance.now() >= sliceEnd) sliceEnd = await nextSlice();
    }
    running = false;
  }

  return {
    add(address, job) {
      if (!waiting.get(address)?.push(job)) waiting.set(address, [job]);
      if (!running) void run();
    },
    isFull: (address) => (waiting.get(address)?.length ?? 0) >= LIMITS.queuedJobs,
  };
}
