import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { SNAPSHOT } from '../../src/formats/snapshot.ts';
import { copyState, restoreBattle, snapshotOf } from '../../src/game/battle.ts';
import { checksum } from '../../src/game/checksum.ts';
import { DOWN } from '../../src/game/geometry.ts';
import { enemiesOnField } from '../../src/game/queries.ts';
import type { State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { CELL } from '../../src/game/units.ts';
import { buildFrom } from '../../src/game/upgrades/builds.ts';
import { LATEST_CATALOGUE } from '../../src/game/upgrades/catalogue.ts';
import { TRAIT_NAMES } from '../../src/game/upgrades/data/traits.ts';
import { MAX_DEPTH } from '../../src/game/upgrades/devices.ts';
import type { Part } from '../../src/game/upgrades/schema.ts';
import { eliteScene } from './elite-scene.ts';
import { randomInputs } from './invariants.ts';
import { aim, enemy, hold, only, play, player, press, scene, wait } from './scene.ts';

const buildWith = (part: Part) =>
  buildFrom({ ...LATEST_CATALOGUE, traits: { ...LATEST_CATALOGUE.traits, healing: part } }, [], 'healing');

/** A scene whose player has this part. */
function holding(part: Part, drawing: string): State {
  const state = scene(drawing, { overrides: { atOnce: 8 } });
  state.rules.seats[0]!.build = buildWith(part);
  return state;
}

/** A scene whose first enemy is an elite with this part. */
function withElite(part: Part, drawing: string): State {
  const state = eliteScene('splitting', drawing);
  state.rules.elites.splitting.build = buildWith(part);
  return state;
}

const shoot = (state: State, ticks = 60) => play(state, press('fire'), wait(ticks));

describe('devices', () => {
  test('one that sets itself off stops at the fixed depth', () => {
    const shield = { does: 'shield', to: 'self', ticks: 5 } as const;
    const state = holding(
      {
        devices: [
          { on: 'tank', ...shield },
          { on: 'after shield', ...shield },
        ],
      },
      '^.b',
    );
    expect(only('upgradeFired', play(state, wait(1)))).toHaveLength(MAX_DEPTH);
  });

  test('one kill leads to the next, to the same depth', () => {
    const state = holding({ devices: [{ on: 'kill', does: 'harm', reach: 3 * CELL }] }, '>.bbbbbbbb');
    shoot(state);
    expect(state.seats[0]!.damage).toEqual({ gun: 1, healing: MAX_DEPTH });
  });

  test('one waits for its conditions', () => {
    const state = holding({ devices: [{ on: 'tank', when: ['moving'], does: 'harm', reach: 99 * CELL }] }, '>... ...b');
    play(state, wait(10));
    expect(enemiesOnField(state)).toBe(1);
    play(state, hold('right', 2));
    expect(enemiesOnField(state)).toBe(0);
  });

  test('one may count its triggers', () => {
    const state = holding({ devices: [{ on: 'fired', does: 'shield', to: 'self', every: 3, delay: 3 }] }, '>~ .b');
    const events = play(state, hold('fire', 300));
    expect(only('upgradeFired', events)).toHaveLength(Math.floor(only('fired', events).length / 3));
    expect(only('upgradeFired', events).length).toBeGreaterThan(2);
  });
});

describe('damage', () => {
  test('passes through the attacker’s modifiers, and then the victim’s', () => {
    const state = withElite({ modifiers: [{ of: 'taken', add: -1 }] }, 'a . ^');
    state.rules.seats[0]!.build = buildWith({ modifiers: [{ of: 'dealt', when: ['still'], percent: 300 }] });
    shoot(state);
    expect(enemy(state).hitsLeft).toBe(2);
  });

  test('is credited to its cause, up to the hits that were left', () => {
    const state = scene('b.a.. ..... ^....', { edition: 3, seats: [{ upgrades: ['heavy', 'chain'] }] });
    shoot(state);
    expect(state.seats[0]!.damage).toEqual({ gun: 1, chain: 1 });
  });
});

describe('elites', () => {
  test('one can use a player’s devices on the player', () => {
    const state = withElite({ devices: [{ on: 'impact', does: 'freeze', reach: 6 * CELL, ticks: 99 }] }, 'b. .. @^');
    aim(enemy(state), DOWN);
    play(state, wait(20));
    expect(player(state).stun).toBeGreaterThan(0);
  });

  test.each(TRAIT_NAMES)('a battle against %s ones goes on alike from a copy and from a save', (trait) => {
    const reserves = [{ kind: 'armour' as const, count: 20, trait }];
    const seats = [{ lives: 99, upgrades: ['drone' as const, 'blast' as const] }];
    const state = scene('E....E .#..#. ...... .#..#. ..^...', { awake: true, reserves, seats });
    const script = Array.from({ length: 1200 }, randomInputs(1, 1));
    for (const inputs of script.slice(0, 600)) step(state, inputs);
    expect(state.tanks.some((tank) => tank.elite?.trait === trait)).toBe(true);
    const others = [copyState(state), restoreBattle(v.parse(SNAPSHOT, JSON.parse(JSON.stringify(snapshotOf(state)))))];
    for (const each of [state, ...others]) for (const inputs of script.slice(600)) step(each, inputs);
    expect(others.map(checksum)).toEqual([checksum(state), checksum(state)]);
  });
});
