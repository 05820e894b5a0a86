import { describe, expect, test } from 'vitest';
import { RIGHT } from '../../src/game/geometry.ts';
import { progressOf } from '../../src/game/outcome.ts';
import { enemiesOnField, lorryOf } from '../../src/game/queries.ts';
import { aim, at, brickPieces, enemy, give, hold, only, play, player, put, scene, ticksUntil, wait } from './scene.ts';

const reserves = [
  { kind: 'basic', count: 1 },
  { kind: 'fast', count: 1 },
] as const;

test('hold: the list of enemies starts again, and the battle is won when the time is up', () => {
  const state = scene('>...E', { level: { goal: 'hold', holdSeconds: 10 }, reserves });
  const kinds = only('tankDestroyed', play(state, hold('fire', 600))).map(({ kind }) => kind);
  expect(kinds.slice(0, 4)).toEqual(['basic', 'fast', 'basic', 'fast']);
  expect(state.outcome).toBeNull();
  play(state, wait(1));
  expect(state.outcome).toMatchObject({ result: 'won', cause: 'held', tick: 600 });
  expect(progressOf(state)).toEqual({ left: 0, total: 600 });
});

test('hold: one more enemy joins for the last third, and one for each that is stunned', () => {
  const state = scene('EEEE @@@@ ^...', {
    level: { goal: 'hold', holdSeconds: 30 },
    reserves,
    overrides: { atOnce: 1 },
  });
  play(state, wait(1200));
  expect(enemiesOnField(state)).toBe(1);
  play(state, wait(1));
  expect(enemiesOnField(state)).toBe(2);
  enemy(state).stun = 240;
  play(state, wait(240));
  expect(enemiesOnField(state)).toBe(3);
});

describe('demolish', () => {
  const level = { goal: 'demolish' } as const;

  test('each gate is a factory of twelve hits, and the last one wins the battle', () => {
    const state = scene('>EE', { level });
    ticksUntil(state, () => progressOf(state).left === 1, 'fire');
    expect(state.seats[0]).toMatchObject({ shotsFired: 12, score: 1000 });
    ticksUntil(state, () => state.outcome, 'fire');
    expect(state.outcome).toMatchObject({ result: 'won', cause: 'demolished' });
  });

  test('enemies come out beside a factory for as long as it stands', () => {
    const state = scene('>E@E. @@@..', { level, reserves, overrides: { atOnce: 1 } });
    ticksUntil(state, () => progressOf(state).left === 1, 'fire');
    const arrivals = Array.from({ length: 4 }, () => (give(state, 'grenade'), play(state, wait(200)))).flat();
    const xs = only('tankAppearing', arrivals).map((event) => at(event)[0]);
    expect(xs).toHaveLength(4);
    expect(Math.min(...xs)).toBeGreaterThan(48);
    expect(progressOf(state)).toEqual({ left: 1, total: 2 });
  });
});

describe('escort', () => {
  const level = { goal: 'escort' } as const;

  test('the lorry takes the open road, 1 px in 8 ticks, and its arrival wins', () => {
    const state = scene('L#D ... .^@', { level });
    expect(progressOf(state)).toEqual({ left: 8, total: 8 });
    expect(ticksUntil(state, () => state.outcome)).toBe(64 * 8 - 1);
    expect(state.outcome).toMatchObject({ result: 'won', cause: 'escorted' });
    expect(brickPieces(state)).toBe(16);
  });

  test('enemies in a siege go for the lorry, and not for the base', () => {
    const wall = '@'.repeat(30);
    const xs = [1, 2, 3].flatMap((seed) => {
      const state = scene(`L@.............b.............@H D${wall} ${wall}^`, { level, awake: true, seed });
      state.tick = state.rules.siegeFrom;
      return Array.from({ length: 30 }, () => (play(state, wait(60)), at(enemy(state))[0]));
    });
    expect(xs.filter((x) => x < 15 * 16).length / xs.length).toBeGreaterThan(0.5);
  });

  test('with no open road it ploughs through brick', () => {
    const state = scene('L#D @^@', { level });
    ticksUntil(state, () => state.outcome);
    expect(brickPieces(state)).toBe(0);
  });

  test('it waits unless a person is within seven cells: a wingman will not do', () => {
    const state = scene('L.....D .^...^.', { level, seats: [{ wingman: true }, {}] });
    play(state, wait(100));
    expect(at(lorryOf(state)!)).toEqual([0, 0]);
    put(player(state, 1), 48, 16);
    play(state, wait(80));
    expect(at(lorryOf(state)!)).toEqual([10, 0]);
  });

  test('a player’s shots pass through it', () => {
    const state = scene('>L.D.b', { level });
    expect(only('tankDestroyed', play(state, hold('fire', 40)))).toMatchObject([{ kind: 'basic' }]);
    expect(lorryOf(state)!.hitsLeft).toBe(8);
  });

  test('it takes eight hits, two seconds apart at the least, and its loss loses the battle', () => {
    const state = scene('bL.D...@^', { level });
    expect(ticksUntil(state, () => (aim(enemy(state), RIGHT), state.outcome))).toBeGreaterThan(7 * 120);
    expect(state).toMatchObject({ outcome: { result: 'lost', cause: 'lorry' }, lastAttacker: 'basic' });
  });
});
