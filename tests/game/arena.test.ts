import { describe, expect, test } from 'vitest';
import type { ArenaHull } from '../../src/game/kinds.ts';
import type { State } from '../../src/game/state.ts';
import { at, hold, only, picture, play, player, press, scene, stops, ticksOf, ticksUntil, wait } from './scene.ts';

const arena = (drawing: string, ...hulls: ArenaHull[]) =>
  scene(drawing, { ruleSet: 'arena', seats: hulls.map((hull) => ({ hull })) });

const effects = (state: State) => {
  const events = play(state, hold('fire', 100));
  return events.flatMap((event) =>
    event.type === 'tankHit' ? event.effect : event.type === 'tankDestroyed' ? 'destroyed' : [],
  );
};

describe('hulls', () => {
  test.each([
    ['scout', 1.5, 6, ['destroyed']],
    ['ranger', 1, 4, ['damaged', 'destroyed']],
    ['bulwark', 0.75, 2.5, ['glanced', 'damaged', 'destroyed']],
  ] as const)('a %s drives %f and shoots %f px a tick, and from the front is %j', (hull, speed, bulletSpeed, hits) => {
    const state = arena('>..', hull);
    play(state, press('right fire'));
    expect(at(player(state))).toEqual([speed, 0]);
    expect(at(state.bullets[0]!)).toEqual([speed + 16 + bulletSpeed, 8]);
    expect(effects(arena('><', 'scout', hull))).toEqual(hits);
  });

  test.each(['>>', '>^'])('nothing glances off a bulwark’s back or side: %s', (drawing) => {
    expect(effects(arena(drawing, 'scout', 'bulwark'))).toEqual(['damaged', 'destroyed']);
  });

  test('a tank fires no faster than its hull reloads, with two bullets in flight', () => {
    expect(ticksOf('fired', play(arena('>'.padEnd(32, '.'), 'bulwark'), hold('fire', 150)))).toEqual([0, 50]);
  });

  test('every tank is its own side, so bullets cancel', () => {
    expect(stops(play(arena('>..<'), press(['fire', 'fire']), wait(10)))).toEqual(['bullet']);
  });
});

describe('returning', () => {
  test('a destroyed tank blocks nothing, and returns whole after 180 ticks at the start farthest from the others', () => {
    const state = arena('><SSSSSS', 'scout', 'bulwark');
    ticksUntil(state, () => !player(state, 1), 'fire');
    expect(state.seats).toMatchObject([{ kills: 1 }, { deaths: 1, destroyedBy: 0 }]);
    play(state, hold('right', 16));
    expect(at(player(state))).toEqual([24, 0]);
    expect(16 + ticksUntil(state, () => player(state, 1))).toBe(180);
    expect(at(player(state, 1))).toEqual([112, 0]);
    expect(player(state, 1)).toMatchObject({ hitsLeft: 2, frontGuard: true });
  });

  test.each([
    ['', 120],
    ['fire', 1],
  ])('holding "%s", its shield lasts %i ticks', (keys, ticks) => {
    const state = scene('^.', { ruleSet: 'arena', arriving: true });
    ticksUntil(state, () => player(state).appearing === 0);
    expect(ticksUntil(state, () => player(state).shield === 0, keys)).toBe(ticks);
  });

  test('at first each seat has its own start', () => {
    expect(arena('^^^SSSSS').tanks.map((tank) => at(tank)[0])).toEqual([0, 16, 32]);
  });

  test('bases, gates and enemies are ignored', () => {
    const state = scene('^HE', { ruleSet: 'arena', reserves: [{ kind: 'basic', count: 5 }] });
    expect(play(state, wait(10))).toEqual([]);
    expect(picture(state)[0]).toBe('......');
  });

  test('missing starts are the free spots farthest from the others, and never walled off', () => {
    expect(arena('^....@.').rules.starts.slice(0, 3).map(at)).toEqual([
      [0, 0],
      [64, 0],
      [32, 0],
    ]);
    expect(arena('.@...').rules.starts.slice(0, 2).map(at)).toEqual([
      [32, 0],
      [64, 0],
    ]);
  });
});

describe('the match', () => {
  const THREE_MINUTES = 10_800;

  function match(tick: number, ...kills: number[]) {
    const state = arena('>^^', 'scout', 'scout', 'scout');
    state.tick = tick;
    state.rules.crateTicks = 0;
    for (const [seat, count] of kills.entries()) state.seats[seat]!.kills = count;
    return state;
  }

  test.each([
    [8, null],
    [9, { result: 'won', cause: 'kills', tick: 0, winners: [0] }],
  ])('a kill after %i gives the outcome %j', (kills, outcome) => {
    const state = match(0, kills);
    play(state, press('fire'));
    expect(state.outcome).toEqual(outcome);
  });

  test('most kills wins after 3 minutes, and nothing changes the score after that', () => {
    const state = match(THREE_MINUTES - 5, 2, 3, 1);
    expect(ticksUntil(state, () => state.outcome)).toBe(5);
    expect(state.outcome).toMatchObject({ cause: 'time', winners: [1] });
    expect(only('tankDestroyed', play(state, hold('fire', 10)))).toEqual([]);
  });

  test('a tie goes to the next kill by a leader', () => {
    const state = match(THREE_MINUTES, 3, 1, 3);
    play(state, wait(100), press('fire'));
    expect(state.outcome).toMatchObject({ winners: [0], tick: THREE_MINUTES + 100 });
  });

  test('another’s kill does not settle a tie, which is shared after 30 more seconds', () => {
    const state = match(THREE_MINUTES, 0, 3, 3);
    play(state, press('fire'));
    expect(1 + ticksUntil(state, () => state.outcome)).toBe(1800);
    expect(state.outcome).toMatchObject({ winners: [1, 2] });
  });
});
