import { expect, test } from 'vitest';
import { within } from '../src/deadline.ts';

test('work that never ends gives the fallback', async () => {
  expect(await within(20, new Promise(() => {}), 'late')).toBe('late');
});

test('time in which nothing could run does not use up a deadline', async () => {
  let finish;
  const waiting = within(200, new Promise((resolve) => (finish = resolve)), 'late');
  // The thread stands still, as a suspended page's does. Its timers are overdue when it wakes, and run first.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250);
  setTimeout(finish, 1, 'written');
  expect(await waiting).toBe('written');
});
