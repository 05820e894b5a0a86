import { describe, expect, test } from 'vitest';
import { baseHitsOf, baseOf } from '../../src/game/goals/arena.ts';
import type { State } from '../../src/game/state.ts';
import { at, hold, only, picture, play, player, press, put, scene, ticksUntil, wait } from './scene.ts';

const THREE_MINUTES = 10_800;

/** Scouts on these teams, without crates. The first team's base is the `H`, and the second's is opposite. */
function match(drawing: string, ...teams: number[]) {
  const state = scene(drawing, { ruleSet: 'teams', seats: teams.map((team) => ({ team, hull: 'scout' })) });
  state.rules.crateTicks = 0;
  return state;
}

/** Each faces the other's base, at point blank. */
function raid() {
  const state = match('H.<>..', 0, 1);
  Object.assign(put(player(state, 0), 64, 0), { facing: 1 });
  Object.assign(put(player(state, 1), 16, 0), { facing: 3 });
  return state;
}

const hits = (state: State) => [baseHitsOf(state, 0), baseHitsOf(state, 1)];

describe('the bases', () => {
  test('the second is half a turn from the first, on ground cleared for it', () => {
    const state = match('.H.. ^..^ ..@.', 0, 1);
    expect([at(baseOf(state, 0)!), at(baseOf(state, 1)!)]).toEqual([
      [16, 0],
      [32, 32],
    ]);
    expect(picture(state)[4]).toBe('........');
  });

  test('a level without one has them in the middle of its bottom and top', () => {
    const state = match('... ^.^ ...', 0, 1);
    expect([0, 1].map((team) => at(baseOf(state, team)!))).toEqual([
      [16, 32],
      [16, 0],
    ]);
  });

  test('twenty hits destroy one and win for the whole team, and are counted apart from kills', () => {
    const state = match('H^^^...', 0, 1, 0);
    Object.assign(put(player(state), 80, 0), { facing: 1 });
    ticksUntil(state, () => state.outcome, 'fire');
    expect(hits(state)).toEqual([20, 0]);
    expect(state.outcome).toMatchObject({ result: 'won', cause: 'base', winners: [0, 2] });
    expect(state.seats[0]).toMatchObject({ score: 20, kills: 0, shotsFired: 20 });
  });

  test('two that fall together share the win at once', () => {
    const state = raid();
    ticksUntil(state, () => state.outcome, ['fire', 'fire']);
    expect(state.outcome).toMatchObject({ cause: 'base', winners: [0, 1] });
    expect(state.tick).toBeLessThan(THREE_MINUTES);
  });
});

test('shots pass through team mates and the team’s own base', () => {
  const state = match('H<<... .^....', 0, 0, 1);
  put(player(state, 2), 48, 16);
  put(player(state, 0), 16, 0);
  Object.assign(put(player(state, 1), 32, 0), { facing: 3 });
  const events = play(state, hold(['', 'fire'], 20));
  expect(only('tankHit', events)).toEqual([]);
  expect(only('bulletStopped', events)).toMatchObject([{ by: 'edge' }]);
});

test('a barrage spares the team, and takes three hits from the rivals’ base', () => {
  const state = match('H^^..^..', 0, 1, 0);
  state.rules.crateTicks = 720;
  state.crate = { kind: 'barrage', x: player(state).x, y: player(state).y, due: 0 };
  play(state, wait(100));
  expect(hits(state)).toEqual([20, 17]);
  expect(state.seats.map(({ deaths }) => deaths)).toEqual([0, 1, 0]);
});

describe('starts', () => {
  test('a team has the odd or the even ones, whatever its seats', () => {
    const state = match('H........ ^.^.^.^..', 0, 0, 1, 1);
    const columns = (seats: number[]) => seats.map((seat) => at(player(state, seat))[0]).sort((a, b) => a! - b!);
    expect([columns([0, 1]), columns([2, 3])]).toEqual([
      [0, 64],
      [32, 96],
    ]);
  });

  test('a tank returns on its own side after 4 seconds, or beside its base if the side has no start', () => {
    const state = scene('H..^...^...', { ruleSet: 'teams', level: { starts: [{ column: 6, row: 0 }] } });
    expect([at(player(state, 0))[0], at(player(state, 1))[0]]).toEqual([48, 144]);
    Object.assign(put(player(state, 1), 64, 0), { hitsLeft: 1 });
    play(state, press('right fire'));
    expect(ticksUntil(state, () => player(state, 1))).toBe(240);
    expect(at(player(state, 1))[0]).toBe(144);
  });
});

describe('time', () => {
  test('the sounder base wins after 3 minutes, whatever the kills', () => {
    const state = raid();
    state.tick = THREE_MINUTES - 5;
    state.seats[0]!.kills = 30;
    play(state, press(['', 'fire']));
    expect(1 + ticksUntil(state, () => state.outcome)).toBe(5);
    expect(state.outcome).toMatchObject({ cause: 'time', winners: [1] });
  });

  test('a tie goes to the next hit on a base, and is shared after 30 more seconds', () => {
    const [settled, shared] = [raid(), raid()];
    settled.tick = shared.tick = THREE_MINUTES;
    play(settled, wait(100), press('fire'));
    expect(settled.outcome).toMatchObject({ winners: [0], tick: THREE_MINUTES + 100 });
    expect(ticksUntil(shared, () => shared.outcome)).toBe(1800);
    expect(shared.outcome).toMatchObject({ winners: [0, 1] });
  });
});
