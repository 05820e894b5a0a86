import { expect, onTestFinished, test, vi } from 'vitest';
import { createJobQueue, SLICE_MS } from '../../src/server/job-queue.ts';
import { LIMITS } from '../../src/server/limits.ts';

test('addresses take turns, and the event loop turns whenever a slice is used up', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const jobs = createJobQueue();
  const done: string[] = [];
  const add = (address: string, name: string) =>
    jobs.add(address, () => {
      done.push(name);
      now += SLICE_MS / 2;
      setImmediate(() => done.push('turn'));
    });
  for (const name of ['a1', 'a2', 'a3']) add('a', name);
  add('b', 'b1');
  await vi.waitUntil(() => done.length === 8, 20_000);
  expect(done).toEqual(['a1', 'b1', 'turn', 'turn', 'a2', 'a3', 'turn', 'turn']);
});

test('one address can fill only its own queue, and a job that throws stops no other', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const jobs = createJobQueue();
  let done = 0;
  jobs.add('a', () => Promise.reject(new Error('broken')));
  for (let job = 1; job < LIMITS.queuedJobs; job++) jobs.add('a', () => void (done += 1));
  expect([jobs.isFull('a'), jobs.isFull('b')]).toEqual([true, false]);
  await vi.waitUntil(() => done === LIMITS.queuedJobs - 1, 20_000);
  expect(logged).toHaveBeenCalledOnce();
});
