import { describe, expect, test } from 'vitest';
import type { ArenaHull, CrateKind } from '../../src/game/kinds.ts';
import type { State } from '../../src/game/state.ts';
import { CELL } from '../../src/game/units.ts';
import { predict } from '../../src/online/prediction.ts';
import { at, hold, only, picture, play, player, press, put, scene, ticksOf, ticksUntil, wait } from './scene.ts';

const TWELVE_SECONDS = 720;

const arena = (drawing: string, ...hulls: ArenaHull[]) =>
  scene(drawing, { ruleSet: 'arena', seats: hulls.map((hull) => ({ hull })) });

/** Lands a crate on the first player, and plays the tick that takes it. */
function take(state: State, kind: CrateKind) {
  const { x, y } = player(state);
  state.crate = { kind, x, y, due: state.tick };
  return play(state, wait(1));
}

describe('the timer', () => {
  test('a crate is announced at once, cannot be taken early, and the next is due 12 seconds after it is taken', () => {
    const state = arena('^....');
    play(state, wait(1));
    const { kind, x, y } = state.crate!;
    Object.assign(player(state), { x, y });
    const events = play(state, wait(TWELVE_SECONDS + 1));
    expect(ticksOf('crateLanded', events)).toEqual([TWELVE_SECONDS]);
    expect(only('crateTaken', events)).toMatchObject([{ kind, seat: 0, tick: TWELVE_SECONDS }]);
    expect(state.crate!.due).toBe(2 * TWELVE_SECONDS + 1);
  });

  test('it lies until it is taken, and no other comes meanwhile', () => {
    const state = arena('^......');
    const events = play(state, wait(3 * TWELVE_SECONDS));
    expect(only('crateLanded', events)).toHaveLength(1);
    expect(ticksUntil(state, () => !state.crate, 'right')).toBeLessThan(60);
  });

  test('of two who wait for it, the nearer has it', () => {
    const state = arena('^.^');
    put(player(state, 1), 16, 0);
    state.crate = { kind: 'plating', x: 10 * 4, y: 0, due: 0 };
    expect(only('crateTaken', play(state, wait(1)))).toMatchObject([{ seat: 1 }]);
  });

  test('a prediction neither takes nor announces one', () => {
    const state = arena('^..');
    expect(predict(state, 5, () => [0]).state.crate).toBeNull();
    state.crate = { kind: 'cannon', x: 0, y: 0, due: 0 };
    expect(predict(state, 5, () => [0]).state).toMatchObject({ crate: state.crate, seats: [{ stars: 0 }] });
  });

  test.each([
    ['the first edition', { ruleSet: 'arena', edition: 1 }],
    ['a battle for a base', {}],
  ] as const)('there are none in %s', (_, options) => {
    const state = scene('^....', options);
    play(state, wait(10));
    expect(state.crate).toBeNull();
  });
});

test('crates land near the middle, in varied places that tanks can get to, with varied contents', () => {
  const drawing = '^........ ......... ...@@@... ...@.@... ...@@@... ....#.... ........^';
  const crates = Array.from({ length: 60 }, (_, seed) => {
    const state = scene(drawing, { ruleSet: 'arena', seed });
    play(state, wait(1));
    return state.crate!;
  });
  const isBlocked = ({ x, y }) => Math.abs(x - 8 * CELL) < 4 * CELL && Math.abs(y - 6 * CELL) < 4 * CELL;
  expect(crates.filter(isBlocked)).toEqual([]);
  expect(crates.filter(({ x }) => Math.abs(x - 8 * CELL) > 6 * CELL)).toEqual([]);
  expect(new Set(crates.map((crate) => at(crate).join())).size).toBeGreaterThan(15);
  expect(new Set(crates.map(({ kind }) => kind)).size).toBe(3);
});

describe('the contents', () => {
  test('a cannon fires twice as often, breaks steel, and slows no shot', () => {
    const state = arena('>....@', 'scout');
    const { reload, bulletSpeed } = state.rules.tanks.scout;
    take(state, 'cannon');
    const events = play(state, press('fire'));
    expect(state.bullets[0]!.speed).toBe(bulletSpeed);
    events.push(...play(state, hold('fire', reload)));
    expect(ticksOf('fired', events)).toEqual([1, 1 + reload / 2, 1 + reload]);
    expect(picture(state)[0]).toBe('............');
  });

  test('a cannon is lost with the tank', () => {
    const state = arena('^<', 'scout', 'scout');
    take(state, 'cannon');
    play(state, hold(['', 'fire'], 5));
    expect(state.seats[0]).toMatchObject({ deaths: 1, stars: 0 });
  });

  test('plating mends a tank and adds two hits, however often it is taken', () => {
    const state = arena('^<', 'ranger', 'scout');
    play(state, press(['', 'fire']));
    take(state, 'plating');
    take(state, 'plating');
    expect(only('tankHit', play(state, hold(['', 'fire'], 150)))).toHaveLength(3);
    expect(state.seats[0]!.deaths).toBe(1);
  });

  test('a barrage destroys any rival who stays put, but neither one who drives off nor the taker', () => {
    const state = arena('^^@@>...', 'scout', 'bulwark', 'bulwark');
    take(state, 'barrage');
    play(state, wait(40), hold(['', '', 'right'], 60));
    expect(state.seats).toMatchObject([{ kills: 1, deaths: 0 }, { deaths: 1 }, { deaths: 0 }]);
  });
});
