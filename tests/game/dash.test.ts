import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { SNAPSHOT } from '../../src/formats/snapshot.ts';
import { snapshotOf } from '../../src/game/battle.ts';
import { lobShell } from '../../src/game/combat/hazards.ts';
import { centreOf, LEFT } from '../../src/game/geometry.ts';
import { chargesReady } from '../../src/game/movement/dash-spec.ts';
import { enemiesOnField } from '../../src/game/queries.ts';
import type { State } from '../../src/game/state.ts';
import { CELL } from '../../src/game/units.ts';
import { buildFrom } from '../../src/game/upgrades/builds.ts';
import { LATEST_CATALOGUE } from '../../src/game/upgrades/catalogue.ts';
import type { Part } from '../../src/game/upgrades/schema.ts';
import { playAtRandom } from './invariants.ts';
import { aim, at, enemy, hold, only, picture, play, player, press, put, scene, ticksOf, wait } from './scene.ts';

const RECHARGE = 150;

/** A scene with the dash, and perhaps a part in the player's build. */
function dashing(drawing: string, part?: Part): State {
  const state = scene(drawing, { overrides: { atOnce: 8 } });
  state.rules.dashRecharge = RECHARGE;
  const traits = { ...LATEST_CATALOGUE.traits, healing: part! };
  if (part) state.rules.seats[0]!.build = buildFrom({ ...LATEST_CATALOGUE, traits }, [], 'healing');
  return state;
}

const dash = (state: State) => play(state, press('dash'), wait(20));

describe('its way', () => {
  test('a battle without the figure has none', () => {
    const state = scene('>...');
    expect(dash(state)).toEqual([]);
    expect(at(player(state))).toEqual([0, 0]);
  });

  test('it goes three cells ahead, in eight ticks', () => {
    const state = dashing('>...');
    expect(ticksOf('dashEnded', dash(state))).toEqual([7]);
    expect(at(player(state))).toEqual([24, 0]);
  });

  test('it takes the direction that is held, and cannot be steered', () => {
    const state = dashing('>.. ... ...');
    play(state, press('down dash'), hold('right', 7));
    expect(at(player(state))).toEqual([0, 24.75]);
  });

  test('it crushes the brick that it crosses, and no more', () => {
    const state = dashing('>## .##');
    expect(only('dashCrushed', dash(state))).toHaveLength(6);
    expect(picture(state)).toEqual(['.....#', '.....#', '..####', '..####']);
  });

  test.each(['@', '~', 'T', '*'])('it stops at %s', (mark) => {
    const state = dashing(`>${mark}.`);
    dash(state);
    expect(at(player(state))).toEqual([0, 0]);
  });

  test("it stops at the base's wall, and leaves it whole", () => {
    const state = dashing('>#H');
    dash(state);
    expect(at(player(state))).toEqual([8, 0]);
    expect(picture(state)[0]).toBe('...#HH');
  });

  test('it stops at a partner, who is not harmed', () => {
    const state = dashing('>^..');
    expect(only('tankHit', dash(state))).toEqual([]);
    expect([at(player(state)), player(state, 1).stun]).toEqual([[0, 0], 0]);
  });
});

describe('its safety', () => {
  test('it goes through a shot that would have destroyed the tank', () => {
    const deathsAfter = (keys: string) => {
      const state = dashing('>.....b');
      aim(enemy(state), LEFT);
      play(state, wait(28), press(keys), wait(60));
      return state.seats[0]!.deaths;
    };
    expect([deathsAfter(''), deathsAfter('dash')]).toEqual([1, 0]);
  });

  test('it lasts a quarter of a second, even against a wall', () => {
    const deathsIfShellLandsAfter = (ticks: number) => {
      const state = dashing('>@.b');
      lobShell(state, enemy(state), centreOf(player(state)), []);
      play(state, wait(80 - ticks), press('dash'), wait(30));
      return state.seats[0]!.deaths;
    };
    expect([1, 15, 16].map(deathsIfShellLandsAfter)).toEqual([0, 0, 1]);
  });
});

describe('its hits', () => {
  test('it goes on through a tank that it destroys', () => {
    const state = dashing('>b....b');
    dash(state);
    expect([at(player(state)), state.seats[0]!.damage]).toEqual([[24, 0], { dash: 1 }]);
  });

  test('a tank that outlasts it stops it, takes one hit and is stunned', () => {
    const state = dashing('>a..');
    dash(state);
    expect([at(player(state)), enemy(state).hitsLeft, enemy(state).stun > 0]).toEqual([[0, 0], 3, true]);
  });

  test('its shockwave reaches a tank at its corner, and none farther', () => {
    const state = dashing('>.... ..b.b');
    put(enemy(state), 40, 16);
    put(enemy(state, 1), 56, 16);
    dash(state);
    expect(state.tanks.map(at)).toEqual([
      [24, 0],
      [56, 16],
    ]);
  });
});

describe('its recharge', () => {
  test('it takes 2.5 s and is announced, and a held button dashes once', () => {
    const events = play(dashing('>......'), hold('dash', 400));
    expect([ticksOf('dashed', events), ticksOf('dashReady', events)]).toEqual([[0], [RECHARGE]]);
  });

  test('a tap is kept for a moment, and no longer', () => {
    const dashesWithTapAt = (tick: number) =>
      ticksOf('dashed', play(dashing('>......'), press('dash'), wait(tick - 1), press('dash'), wait(60)));
    expect([dashesWithTapAt(RECHARGE - 9), dashesWithTapAt(RECHARGE - 10)]).toEqual([[0, RECHARGE], [0]]);
  });

  test("its own kill gives it back, and the gun's does not", () => {
    const [rammed, shot] = [dashing('>b....b'), dashing('>....b.b')];
    dash(rammed);
    play(shot, press('dash'), wait(10), press('fire'), wait(40));
    expect([rammed, shot].map((state) => [enemiesOnField(state), chargesReady(state, 0)])).toEqual([
      [1, 1],
      [1, 0],
    ]);
  });

  test('a new tank comes with it ready', () => {
    const state = dashing('>@ b.');
    put(enemy(state), 0, 16);
    enemy(state).hitsLeft = 4;
    dash(state);
    lobShell(state, enemy(state), centreOf(player(state)), []);
    play(state, wait(82));
    expect([state.seats[0]!.deaths, chargesReady(state, 0)]).toEqual([1, 1]);
  });
});

describe('in a build', () => {
  test('figures change its length, charges, recharge and hits', () => {
    const figures = { dashLength: CELL, dashCharges: 1, dashRecharge: -50, dashHits: 1 };
    const state = dashing('>....a', { figures });
    const events = [...dash(state), ...dash(state), ...dash(state), ...play(state, wait(200))];
    expect([at(player(state)), enemy(state).hitsLeft]).toEqual([[64, 0], 2]);
    expect([ticksOf('dashed', events), ticksOf('dashReady', events)]).toEqual([
      [0, 21],
      [100, 200],
    ]);
  });

  test.each([
    ['dash', 8],
    ['dashKill', 24],
    ['dashEnd', 32],
  ] as const)('%s sets off a device where it happens', (on, x) => {
    const state = dashing('>b....b', { devices: [{ on, does: 'shield', to: 'self', ticks: 5 }] });
    expect(only('upgradeFired', dash(state)).map(at)).toEqual([[x, 8]]);
  });

  test('a modifier may wait for it', () => {
    const state = dashing('>a....b', { modifiers: [{ of: 'dealt', when: ['dashing'], add: 1 }] });
    dash(state);
    play(state, press('fire'), wait(20));
    expect(enemy(state).hitsLeft).toBe(1);
  });
});

test('a saved battle keeps a dash that is under way', () => {
  const state = dashing('>...');
  play(state, press('dash'), wait(2));
  expect(v.parse(SNAPSHOT, JSON.parse(JSON.stringify(snapshotOf(state)))).seats[0]!.dash.left).toBe(60);
});

test.each([1, 2, 3])('random dashes break no invariant (seed %i)', (seed) => {
  const state = scene('E.#.-.E .#~#-#. %.*.@.. .##.##. ^.###.^ ..#H#..', {
    awake: true,
    seed,
    reserves: [{ kind: 'armour', count: 40 }],
    seats: [{ lives: 99 }, { lives: 99 }],
  });
  state.rules.dashRecharge = 30;
  expect(only('dashed', playAtRandom(state, seed, 3000)).length).toBeGreaterThan(10);
});
