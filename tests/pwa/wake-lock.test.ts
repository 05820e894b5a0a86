import { afterEach, expect, test, vi } from 'vitest';
import { keepAwake } from '../../src/pwa/wake-lock.ts';

afterEach(() => void vi.unstubAllGlobals());

test('the lock is taken at the first gesture that allows it, again after hiding, and never once let go', async () => {
  const page = new EventTarget();
  const locks = new Set<any>();
  let allowed = false;
  async function request() {
    if (!allowed) throw new Error('No gesture');
    const lock = Object.assign(new EventTarget(), {
      release: () => (locks.delete(lock), lock.dispatchEvent(new Event('release'))),
    });
    locks.add(lock);
    return lock;
  }
  vi.stubGlobal('navigator', { wakeLock: { request } });
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('addEventListener', (type, listener) => page.addEventListener(type, listener));
  vi.stubGlobal('removeEventListener', (type, listener) => page.removeEventListener(type, listener));
  async function locksAfter(type) {
    page.dispatchEvent(new Event(type));
    await new Promise(setImmediate);
    return locks.size;
  }

  const allowSleep = keepAwake();
  expect(await locksAfter('visibilitychange')).toBe(0);
  allowed = true;
  expect([await locksAfter('pointerup'), await locksAfter('pointerup')]).toEqual([1, 1]);
  for (const lock of locks) lock.release();
  expect(await locksAfter('visibilitychange')).toBe(1);
  allowSleep();
  expect(await locksAfter('pointerup')).toBe(0);
});
