import { expect, test } from 'vitest';
import { createBurstGuard } from '../../src/input/bursts.ts';

/** A battle in which these were tapped at time 0, and that gives way to a menu at `end`. */
function afterTapping(sources, end = 50) {
  const guard = createBurstGuard();
  for (const source of sources) {
    guard.pressInBattle(source, 0);
    guard.release(source, 40);
  }
  guard.interrupt(end);
  const isHeldBack = (source, time) => {
    const heldBack = guard.continuesBurst(source, time);
    guard.release(source, time + 40);
    return heldBack;
  };
  return { guard, isHeldBack };
}

test('a burst is held back for as long as it lasts, and the first press after a rest counts', () => {
  const { isHeldBack } = afterTapping(['Space']);
  for (let time = 200; time <= 20_000; time += 450) expect(isHeldBack('Space', time)).toBe(true);
  expect([isHeldBack('Space', 21_000), isHeldBack('Space', 21_100)]).toEqual([false, false]);
});

test('a key that took no part counts at once', () => {
  expect(afterTapping(['Space']).isHeldBack('Enter', 60)).toBe(false);
});

test('someone who fires slowly has time to see the menu', () => {
  expect(afterTapping(['Space'], 1000).isHeldBack('Space', 1200)).toBe(true);
  expect(afterTapping(['Space'], 3000).isHeldBack('Space', 3200)).toBe(false);
});

test('a driver caught by a pause may fire into it, but a key that sticks blocks nothing for long', () => {
  const { guard, isHeldBack } = afterTapping([]);
  guard.pressInBattle('ArrowDown', 0);
  expect([isHeldBack('Enter', 200), isHeldBack('Enter', 700), isHeldBack('Enter', 2000)]).toEqual([true, true, false]);
});
