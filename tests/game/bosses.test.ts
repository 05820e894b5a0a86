import { describe, expect, test } from 'vitest';
import { partsOf } from '../../src/game/bosses/body.ts';
import { bossOf } from '../../src/game/bosses/bosses.ts';
import { applyDamage } from '../../src/game/combat/damage.ts';
import { turretsOf } from '../../src/game/combat/protection.ts';
import { BOSS_KINDS, type BossKind } from '../../src/game/kinds.ts';
import { isOver, progressOf } from '../../src/game/outcome.ts';
import { isEnemy } from '../../src/game/queries.ts';
import type { State, Tank } from '../../src/game/state.ts';
import {
  at,
  brickPieces,
  give,
  hold,
  only,
  picture,
  play,
  player,
  put,
  scene,
  ticksUntil,
  untilAction,
  wait,
} from './scene.ts';

const FLOOR = `
  .........
  .........
  .........
  .........
  ....#....
  .........
  ....^....
  .........
  .........`;
const RIVER = FLOOR.replace(/((?:\s+\S+){2})\s+\S+\s+\S+/, '$1 ~~~~~~~~~ ~~~~~~~~~');

const OWN_ATTACKS = {
  harvester: 'bale',
  gunboat: 'flood',
  burrower: 'quake',
  icebreaker: 'frost',
  king: 'barricade',
} as const;

function fight(kind: BossKind, drawing = kind === 'gunboat' ? RIVER : FLOOR) {
  const state = scene(drawing, { level: { boss: kind }, awake: true, seats: [{ lives: 99 }] });
  return { state, boss: bossOf(state)! };
}

const strike = (state: State, part: Tank, hits = 1) =>
  applyDamage(state, part, { by: 0, attacker: 'player', sourceId: 0, direction: 0, hits }, []);

/** Wears it down as a player would: turrets first, and then a hit a tick while it is exposed. */
function wearDown(state: State, isDone: () => unknown): void {
  ticksUntil(state, () => {
    const boss = bossOf(state)!;
    const [part] = [...turretsOf(state, boss), ...partsOf(state, boss)];
    if (!isDone() && part) strike(state, part);
    return isDone();
  });
}

function fightIn(kind: BossKind, phase: number) {
  const { state, boss } = fight(kind);
  wearDown(state, () => boss.phase === phase);
  return { state, boss };
}

const actionsIn = (events) =>
  only('actionBegun', events)
    .filter(({ kind }) => BOSS_KINDS.includes(kind))
    .map(({ action }) => action);

describe.each(BOSS_KINDS)('%s', (kind) => {
  test('it enters unharmed and harmless, two tanks wide', () => {
    const { state, boss } = fight(kind);
    const { total } = progressOf(state);
    for (const part of partsOf(state, boss)) strike(state, part);
    expect(play(state, wait(149))).toEqual([]);
    expect(progressOf(state)).toEqual({ left: total, total });
    const [x, y] = at(boss);
    expect(partsOf(state, boss).map(at)).toEqual([
      [x - 8, y - 8],
      [x + 8, y - 8],
      [x - 8, y + 8],
      [x + 8, y + 8],
    ]);
  });

  test('no grenade or clock touches it', () => {
    const { state, boss } = fight(kind);
    play(state, wait(150));
    give(state, 'grenade');
    give(state, 'clock');
    expect(progressOf(state).left).toBe(progressOf(state).total);
    untilAction(state, boss, OWN_ATTACKS[kind]);
    expect(state.frozen).toBeGreaterThan(0);
  });

  test('a player walled in by steel is not safe', () => {
    const { state, boss } = fight(kind, FLOOR.replace(/(\s+\S+){2}$/, ' @@....... .@.......'));
    put(player(state), 0, 128);
    untilAction(state, boss, OWN_ATTACKS[kind]);
    play(state, wait(90));
    expect(state.seats[0]!.deaths).toBeGreaterThan(0);
  });

  test('a second hit in the tick that it falls earns nothing, and a wingman does not revive it', () => {
    const { state, boss } = fight(kind);
    wearDown(state, () => boss.action === 'exposed' && turretsOf(state, boss).length === 0);
    const before = state.seats[0]!.score;
    strike(state, boss, boss.hitsLeft);
    strike(state, boss);
    expect(state.seats[0]!.score - before).toBe(state.rules.tanks[kind].points);
    state.setup.seats[0]!.wingman = true;
    strike(state, boss);
    expect(boss.hitsLeft).toBe(0);
  });

  test('its last hit wins; it burns, and then goes up with its guards', () => {
    const { state, boss } = fight(kind);
    wearDown(state, () => boss.hitsLeft === 0);
    const events = play(state, wait(115));
    expect(state.outcome).toMatchObject({ result: 'won', cause: 'boss' });
    expect(state.seats[0]!.tally[kind]).toBe(1);
    expect(only('blast', events).length).toBeGreaterThan(8);
    expect(state.tanks.filter(isEnemy)).toEqual([]);
    expect(isOver(state)).toBe(false);
  });
});

test.each([
  ['harvester', 0, 'stalk aimCharge charge exposed stalk bale'],
  ['harvester', 1, 'bale aimCharge charge aimCharge charge exposed aimVolley volley stalk'],
  ['gunboat', 0, 'patrol flood aimVolley volley salvo'],
  ['gunboat', 1, 'patrol summon exposed patrol flood aimVolley volley salvo'],
  ['burrower', 0, 'dive burrow surface exposed aimVolley volley quake'],
  ['burrower', 1, 'dive burrow surface quake dive burrow surface exposed aimVolley volley'],
  ['icebreaker', 0, 'aimSlide slide aimSlide slide exposed aimVolley volley frost'],
  ['icebreaker', 1, 'aimSlide slide frost aimSlide slide aimSlide slide exposed aimVolley volley frost'],
  ['king', 0, 'stalk aimVolley volley barricade stalk aimVolley volley stalk aimVolley volley summon'],
  ['king', 1, 'stalk aimCharge charge exposed aimVolley volley barricade'],
  ['king', 2, 'summon aimSlide slide aimSlide slide barricade dive burrow surface exposed aimVolley volley'],
] as const)('%s in phase %i repeats: %s', (kind, phase, round) => {
  const { state, boss } = fightIn(kind, phase);
  expect(boss.action).toBe(phase > 0 ? 'rage' : 'enter');
  expect(actionsIn(play(state, wait(2600))).join(' ')).toMatch(new RegExp(`^${round} ${round}`));
});

describe('the Harvester', () => {
  test('it marks a lane, and 66 ticks later mows down the brick and the player in it', () => {
    const { state, boss } = fight('harvester');
    untilAction(state, boss, 'aimCharge');
    expect(at(boss.target!)).toEqual([64, 120]);
    play(state, wait(66));
    expect(at(boss)).toEqual([64, 32]);
    untilAction(state, boss, 'exposed');
    expect([at(boss), brickPieces(state), state.lastAttacker]).toEqual([[64, 120], 0, 'harvester']);
  });

  test('a player who steps out of the lane is safe, and can hurt it only while it is stunned', () => {
    const { state, boss } = fight('harvester');
    untilAction(state, boss, 'aimCharge');
    strike(state, partsOf(state, boss)[0]);
    play(state, wait(20), hold('left', 40));
    untilAction(state, boss, 'exposed');
    expect([boss.hitsLeft, state.seats[0]!.deaths]).toEqual([state.rules.tanks.harvester.hits, 0]);
    play(state, hold('down', 30), hold('right', 1), hold('fire', 30));
    expect(boss.hitsLeft).toBe(state.rules.tanks.harvester.hits - 3);
  });

  test('a shielded player in its way is shoved aside', () => {
    const { state, boss } = fight('harvester');
    player(state).shield = 999;
    untilAction(state, boss, 'exposed');
    expect([at(boss), state.seats[0]!.deaths]).toEqual([[64, 120], 0]);
  });

  test('steel and the base’s wall stop it', () => {
    for (const mark of '@H') {
      const { state, boss } = fight('harvester', FLOOR.replace(/\S+$/, `....${mark}....`));
      untilAction(state, boss, 'exposed');
      expect([at(boss)[1], state.baseHitsLeft]).toEqual([mark === '@' ? 104 : 96, 2]);
    }
  });
});

describe('the Gunboat', () => {
  test('it keeps to the river, and each turret that stands fires three shots after a signal', () => {
    const { state, boss } = fight('gunboat');
    const broadside = () => {
      untilAction(state, boss, 'aimVolley');
      expect(only('fired', play(state, wait(54)))).toEqual([]);
      return only('fired', play(state, wait(48))).length;
    };
    expect(broadside()).toBe(6);
    strike(state, turretsOf(state, boss)[0], 99);
    expect(broadside()).toBe(3);
    expect([at(boss)[1], boss.phase]).toEqual([40, 0]);
  });

  test('with its turrets gone it lands hovers', () => {
    const { state, boss } = fightIn('gunboat', 1);
    untilAction(state, boss, 'exposed');
    expect(state.tanks.filter(({ kind }) => kind === 'hover')).toHaveLength(2);
  });
});

test('the Burrower cannot be hit under the sand, leaves mines, and bursts out where it marked', () => {
  const { state, boss } = fight('burrower');
  const events = untilAction(state, boss, 'surface', 'fire');
  expect(only('hazardPlaced', events)).toMatchObject([{ kind: 'mine' }]);
  expect(at(boss)).toEqual(at(player(state)));
  expect(only('tankHit', play(state, hold('fire', 71)))).toEqual([]);
  expect(only('tankDestroyed', play(state, wait(1)))).toMatchObject([{ seat: 0, attacker: 'burrower' }]);
  expect(boss.action).toBe('exposed');
});

test('the Icebreaker slides on a slant to the end of its mark, and freezes the ground behind it', () => {
  const { state, boss } = fight('icebreaker');
  untilAction(state, boss, 'aimSlide');
  const [from, to] = [at(boss), at(boss.target!)];
  expect(Math.abs(to[0] - from[0])).toBe(to[1] - from[1]);
  expect(picture(state).join('')).not.toContain('-');
  untilAction(state, boss, 'aimSlide');
  expect(at(boss)).toEqual(to);
  expect(picture(state)[4].slice(7, 11)).toBe('----');
});

describe('the Iron King', () => {
  test('his first phase lasts until all four turrets have fallen', () => {
    const { state, boss } = fight('king');
    play(state, wait(150));
    for (const turret of turretsOf(state, boss)) {
      expect(boss.phase).toBe(0);
      strike(state, turret, 99);
      play(state, wait(1));
    }
    expect(boss).toMatchObject({ phase: 1, action: 'rage' });
  });

  test('a shot down his middle hits the turret that is left there', () => {
    const { state, boss } = fight('king', FLOOR.replace('#', '.'));
    play(state, wait(150));
    const [, , left, right] = turretsOf(state, boss);
    strike(state, left, 99);
    play(state, hold('fire', 1), wait(30));
    expect(right.hitsLeft).toBe(state.rules.tanks.turret.hits - 1);
  });

  test('he calls his guard, but not for ever', () => {
    const { state, boss } = fight('king');
    const guardsCalled = Array.from({ length: 6 }, () => {
      untilAction(state, boss, 'summon');
      const before = state.tanks.length;
      state.frozen = 999;
      play(state, wait(60));
      const called = state.tanks.length - before;
      state.tanks = state.tanks.filter(({ kind }) => kind !== 'shield' && kind !== 'fast');
      return called;
    });
    expect(guardsCalled).toEqual([2, 2, 2, 0, 0, 0]);
  });
});
