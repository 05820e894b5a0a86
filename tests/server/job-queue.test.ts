import { expect, test, vi } from 'vitest';
import { createJobQueue } from '../../src/server/job-queue.ts';
import { LIMITS } from '../../src/server/limits.ts';

test('addresses take turns, and the event loop turns between any two jobs', async () => {
  const jobs = createJobQueue();
  const done: string[] = [];
  const add = (address: string, name: string) =>
    jobs.add(address, () => {
      done.push(name);
      setImmediate(() => done.push('turn'));
    });
  for (const name of ['a1', 'a2', 'a3']) add('a', name);
  add('b', 'b1');
  await vi.waitUntil(() => done.length === 8);
  expect(done).toEqual(['a1', 'turn', 'b1', 'turn', 'a2', 'turn', 'a3', 'turn']);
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
