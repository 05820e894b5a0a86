import { describe, expect, test } from 'vitest';
import { DOWN, LEFT } from '../../src/game/geometry.ts';
import { step } from '../../src/game/step.ts';
import {
  aim,
  at,
  enemy,
  give,
  hold,
  only,
  play,
  player,
  press,
  scene,
  ticksOf,
  ticksUntil,
  untilAction,
  wait,
} from './scene.ts';

/** The enemy at the top left faces down, boxed in by water so that it stays. */
function shotsAndSignals(drawing: string, options = {}) {
  const state = scene(drawing, { awake: true, zoomed: true, seats: [{ lives: 99 }], ...options });
  state.baseHitsLeft = 99;
  player(state).shield = 999;
  const events = Array.from({ length: 600 }, () => {
    Object.assign(enemy(state), { facing: DOWN, blocked: false });
    return step(state, []);
  }).flat();
  return { shots: only('fired', events).length, signals: only('actionBegun', events).length };
}

const below = (cells: number, row: string) =>
  ['b.~~~~~', '..~~~~~', ...Array(cells - 2).fill('~~~~~~~'), row, '.......'].join(' ');

describe('a signalled shot', () => {
  test('the enemy halts for 27 ticks, and then fires', () => {
    const state = scene('b . . . . ^', { awake: true });
    untilAction(state, enemy(state), 'aim');
    const [place, tick] = [at(enemy(state)), state.tick - 1];
    expect(ticksOf('fired', play(state, wait(27)))).toEqual([tick + 27]);
    expect(at(enemy(state))).toEqual(place);
  });

  test.each([
    ['straight ahead', below(6, '^......'), true],
    ['three cells to the side', below(6, '...^...'), true],
    ['four cells to the side', below(6, '....^..'), false],
    ['fourteen cells ahead', below(14, '^......'), true],
    ['fifteen cells ahead', below(15, '^......'), false],
    ['elsewhere, but the base in line far off', below(16, 'H....^.'), true],
  ])('with a player %s: %s', (_, drawing, isSignalled) => {
    const { shots, signals } = shotsAndSignals(drawing);
    expect(shots).toBeGreaterThan(2);
    if (isSignalled) expect(signals).toBeGreaterThanOrEqual(shots);
    else expect(signals).toBe(0);
  });

  test.each([{ edition: 1 }, { ruleSet: 'skirmish' }])('%o has none', (options) => {
    expect(shotsAndSignals(below(6, '..^....'), options).signals).toBe(0);
  });

  test('a clock calls it off, so that the enemy does not wake and fire at once', () => {
    const state = scene('b . . . . ^', { awake: true });
    untilAction(state, enemy(state), 'aim');
    give(state, 'clock');
    expect(only('fired', play(state, wait(620)))).toEqual([]);
  });
});

test('the base is safe for five seconds after a hit, and the alarm names the attacker', () => {
  const state = scene('Hb.^');
  const shoot = () => (aim(enemy(state), LEFT), only('baseHit', play(state, wait(1))));
  expect(shoot()).toMatchObject([{ hitsLeft: 1, tankId: enemy(state).id }]);
  play(state, wait(280));
  expect(shoot()).toEqual([]);
  play(state, wait(18));
  expect(shoot()).toMatchObject([{ hitsLeft: 0, tick: 300 }]);
  expect(state.lastAttacker).toBe('basic');
});

test.each([
  [{ difficulty: 'normal' }, 1],
  [{ difficulty: 'hard' }, 2],
  [{ difficulty: 'hard', edition: 1 }, 1],
])('under %o a basic tank takes %i shots', (options, shots) => {
  const state = scene('>..b', options);
  ticksUntil(state, () => state.outcome, 'fire');
  expect(state.seats[0].shotsFired).toBe(shots);
});

describe('the wingman', () => {
  const seats = [{}, { wingman: true }];

  test('it wears a tank down and stuns it for four seconds, but the last hit is the person’s', () => {
    const state = scene('@@v@ >.a@ @@@@', { seats: [{ wingman: true }, {}] });
    const effects = only('tankHit', play(state, hold(['fire', ''], 60))).map(({ effect }) => effect);
    expect(effects).toEqual(['damaged', 'damaged', 'damaged', 'stunned', 'stunned']);
    expect(enemy(state).stun).toBeGreaterThan(228);
    expect(only('tankDestroyed', play(state, press(['', 'fire']), wait(9)))).toMatchObject([{ by: 1, points: 400 }]);
  });

  test('a stunned enemy neither drives nor fires until it wakes', () => {
    const state = scene('^@>b..', { awake: true, seats });
    play(state, press(['', 'fire']));
    const place = at(enemy(state));
    expect(only('fired', play(state, wait(240)))).toEqual([]);
    expect(at(enemy(state))).toEqual(place);
    play(state, wait(1));
    expect(enemy(state).heading).not.toBeNull();
  });

  test('it brings no extra enemies, as a second person does', () => {
    expect(scene('^^', { seats }).rules).toMatchObject({ atOnce: 4, arrivalGap: 186 });
    expect(scene('^^').rules).toMatchObject({ atOnce: 6, arrivalGap: 166 });
    expect(scene('^^', { seats, edition: 1 }).rules).toMatchObject({ atOnce: 6, arrivalGap: 166 });
  });
});

test('every enemy is accounted for, however it fell', () => {
  const state = scene('>b.b.b');
  play(state, press('fire'));
  give(state, 'grenade');
  expect(state.seats[0]).toMatchObject({ kills: 1, grenadeKills: 2, pickUpsTaken: 1, score: 600 });
});

test('seats on one team cannot harm each other, and seats on two can', () => {
  const deathsWith = (teams: number[]) => {
    const state = scene('>.^', { ruleSet: 'arena', seats: teams.map((team) => ({ team, hull: 'scout' })) });
    play(state, press('fire'), wait(9));
    return state.seats[1]!.deaths;
  };
  expect([deathsWith([1, 1]), deathsWith([0, 1])]).toEqual([0, 1]);
});

test('under provisional rules an enemy falls, but nothing is taken or decided', () => {
  const state = scene('>b .H');
  state.rules.provisional = true;
  aim(enemy(state), DOWN);
  state.pickUp = { kind: 'star', x: player(state).x, y: player(state).y };
  expect(only('tankDestroyed', play(state, press('fire'), wait(9)))).toHaveLength(1);
  expect(state).toMatchObject({
    baseHitsLeft: 2,
    pickUp: { kind: 'star' },
    outcome: null,
  });
});
