import { expect, test } from 'vitest';
import { freshEvents } from '../../src/online/event-dedup.ts';

const shot = (tick: number, x = 0) => ({ tick, event: { type: 'fired', seat: 1, tankId: 1, direction: 0, x, y: 0 } });
const wreck = (tick: number) => ({ tick, event: { type: 'tankDestroyed', seat: 1, x: 0, y: 0 } });

/** How many events each run plays. A run is its confirmed tick, its confirmed events and its predicted ones. */
function playsOf(...runs: [number, any[], any[]][]) {
  let remembered = [];
  return runs.map(([confirmedTick, confirmed, predicted]) => {
    const { events, played } = freshEvents({ confirmedTick, confirmed, predicted }, remembered, 0);
    remembered = played;
    return events.length;
  });
}

test('a shot plays once, though it is rerun, moved, lost for a while and then confirmed', () => {
  expect(
    playsOf([0, [], [shot(10)]], [2, [], [shot(10)]], [4, [], [shot(12, 8)]], [6, [], []], [16, [shot(14, 9)], []]),
  ).toEqual([1, 0, 0, 0, 0]);
});

test('a shot that nobody foresaw plays when it is confirmed, and so does the next', () => {
  expect(playsOf([12, [shot(10)], []], [24, [shot(22)], []])).toEqual([1, 1]);
});

test('of two alike, the one that plays is the new one', () => {
  const run = { confirmedTick: 2, confirmed: [], predicted: [shot(5, 1), shot(10, 2)] } as any;
  expect(freshEvents(run, [shot(10, 2)] as any, 0).events).toEqual([shot(5, 1).event]);
});

test('a wrong guess does not silence a shot long after', () => {
  expect(playsOf([0, [], [shot(10)]], [40, [], []], [42, [], [shot(50)]])).toEqual([1, 0, 1]);
});

test('an explosion waits for the server', () => {
  expect(playsOf([0, [], [wreck(10)]], [12, [wreck(10)], []])).toEqual([0, 1]);
});
