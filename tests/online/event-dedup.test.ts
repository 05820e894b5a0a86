import { expect, test } from 'vitest';
import { ENEMY } from '../../src/game/state.ts';
import { createEchoFilter, freshEvents } from '../../src/online/event-dedup.ts';

const shot = (tick: number, x = 0, tankId = 1) => ({ tick, event: { type: 'fired', seat: ENEMY, tankId, x, y: 0 } });
const blast = (tick: number, attacker: string) => ({
  tick,
  event: { type: 'blast', seat: ENEMY, attacker, x: 0, y: 0 },
});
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
  const { played } = freshEvents({ ...run, predicted: [shot(10, 2)] }, [], 0);
  expect(freshEvents(run, played, 0).events).toEqual([shot(5, 1).event]);
});

test('one enemy’s shot never stands for another’s, which would then be heard twice', () => {
  expect(playsOf([0, [], [shot(10)]], [10, [shot(9, 5, 2)], []], [12, [shot(10)], []])).toEqual([1, 1, 0]);
});

test('a shot that returns beside its stand-in is not the one that plays', () => {
  let guesses = [];
  const heard = [[shot(10, 1)], [shot(9, 5)], [shot(9, 5), shot(10, 1)]].flatMap((predicted: any) => {
    const { events, played } = freshEvents({ confirmedTick: 0, confirmed: [], predicted }, guesses, 0);
    guesses = played;
    return events;
  });
  expect(heard).toEqual([shot(10, 1).event, shot(9, 5).event]);
});

test('an impact is dropped within ten ticks of one just like it', () => {
  const impact = (x: number): any => ({ type: 'bulletStopped', seat: 0, direction: 0, x, y: 0, broke: false });
  const withoutEchoes = createEchoFilter();
  expect(withoutEchoes([impact(0), impact(0)], 100)).toEqual([impact(0)]);
  expect(withoutEchoes([impact(0), impact(8)], 109)).toEqual([impact(8)]);
  expect(withoutEchoes([impact(0), impact(8)], 110)).toEqual([impact(0)]);
});

test.each([
  ['a shell’s blast as it is due to land', 'mortar', [1, 0]],
  ['a mine’s only when it is sure', 'mine', [0, 1]],
])('plays %s', (_, attacker, plays) => {
  expect(playsOf([0, [], [blast(10, attacker)]], [12, [blast(10, attacker)], []])).toEqual(plays);
});

test('a wrong guess does not silence a shot long after', () => {
  expect(playsOf([0, [], [shot(10)]], [40, [], []], [42, [], [shot(50)]])).toEqual([1, 0, 1]);
});

test('another player’s shot waits for the server, since their trigger may not be held as was guessed', () => {
  const theirs = (tick: number) => ({ tick, event: { ...shot(tick).event, seat: 1 } });
  expect(playsOf([12, [theirs(10)], [theirs(22)]], [24, [], []])).toEqual([1, 0]);
});

test('an explosion waits for the server', () => {
  expect(playsOf([0, [], [wreck(10)]], [12, [wreck(10)], []])).toEqual([0, 1]);
});
