import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { SNAPSHOT } from '../../src/formats/snapshot.ts';
import { copyState, createBattle, restoreBattle, snapshotOf } from '../../src/game/battle.ts';
import { addShot } from '../../src/game/combat/guns.ts';
import { LEFT, RIGHT } from '../../src/game/geometry.ts';
import { EXPEDITION_HULLS } from '../../src/game/kinds.ts';
import { chargesReady } from '../../src/game/movement/dash-spec.ts';
import { isEnemy } from '../../src/game/queries.ts';
import { shuffled } from '../../src/game/random.ts';
import { ENEMY, type State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { CELL } from '../../src/game/units.ts';
import { LATEST_CATALOGUE } from '../../src/game/upgrades/catalogue.ts';
import { RELICS, type RelicName } from '../../src/game/upgrades/data/relics.ts';
import { addsNothing } from '../../src/game/upgrades/usefulness.ts';
import { handSizeOf, slotsOf, withCard } from '../../src/modes/expedition/slots.ts';
import { soloRun } from '../modes/play-run.ts';
import { battleSetup } from '../modes/wave-setup.ts';
import { checkInvariants, randomInputs } from './invariants.ts';
import { runScene } from './run-scene.ts';
import { aim, brickPieces, enemy, hold, only, picture, play, player, press, wait } from './scene.ts';

const NAMES = Object.keys(RELICS) as RelicName[];

const hitsLeft = (state: State) => state.tanks.filter(isEnemy).map((tank) => tank.hitsLeft);
const shoot = (state: State, ticks = 60) => play(state, press('fire'), wait(ticks));
const dash = (state: State) => play(state, press('dash'), wait(20));

function beShot(state: State, ticks = 90) {
  aim(enemy(state), LEFT);
  return play(state, wait(ticks));
}

const RULES: Record<RelicName, (drawn: (drawing: string, scrap?: number) => State) => void> = {
  wormhole(drawn) {
    const state = drawn('a.>#.');
    shoot(state);
    expect(hitsLeft(state)).toEqual([3]);
    const empty = drawn('..>..');
    shoot(empty, 120);
    expect(empty.bullets).toEqual([]);
  },

  voodoo(drawn) {
    const state = drawn('>..a.... ........ aaaab...');
    shoot(state);
    expect(hitsLeft(state)).toEqual([3, 4, 3, 3, 3, 1]);
  },

  quarry(drawn) {
    const state = drawn('a..>.#');
    shoot(state, 90);
    expect(hitsLeft(state)).toEqual([3]);
  },

  prism(drawn) {
    const state = drawn('...a. ..... >...@ ..... .....');
    const events = shoot(state, 26);
    expect(only('upgradeFired', events).map(({ effect }) => effect)).toEqual(['fork']);
    expect(new Set(state.bullets.map(({ direction }) => direction)).size).toBe(2);
    play(state, wait(30));
    expect(hitsLeft(state)).toEqual([2]);
  },

  doubleEdge(drawn) {
    const state = drawn('>..a');
    shoot(state);
    expect([hitsLeft(state), player(state).hitsLeft]).toEqual([[1], 2]);
    const missed = drawn('>...');
    shoot(missed);
    expect(player(missed).hitsLeft).toBe(1);

    // A bounce can leave a shot along the edge, with less than a cell of field behind it.
    const cornered = drawn('...v ....');
    const shot = addShot(cornered, player(cornered), { x: CELL / 2, y: 0 }, RIGHT);
    step(cornered, []);
    expect(cornered.bullets).toMatchObject([{ id: shot.id }, { seat: ENEMY, x: 0, y: 0 }]);
  },

  recoil(drawn) {
    const state = drawn('.>.aa');
    shoot(state);
    expect([hitsLeft(state), player(state).x]).toEqual([[2, 2], 1.5 * CELL]);
  },

  mirage(drawn) {
    const state = drawn('>.... ..... a....');
    shoot(state);
    expect(hitsLeft(state)).toEqual([3]);
  },

  bricklayer(drawn) {
    const state = drawn('..>......');
    play(state, wait(60));
    expect(brickPieces(state)).toBe(0);
    play(state, hold('right', 70));
    expect(picture(state)[0]!.match(/##/g)).toHaveLength(2);
  },

  hourglass(drawn) {
    const state = drawn('>...........b');
    dash(state);
    expect(enemy(state).stun).toBe(100);
    play(state, wait(150));
    expect(chargesReady(state, 0)).toBe(0);
  },

  parry(drawn) {
    const state = drawn('>......a');
    beShot(state, 25);
    dash(state);
    expect(chargesReady(state, 0)).toBe(1);
    play(state, wait(40));
    expect([hitsLeft(state), player(state).hitsLeft]).toEqual([[3], 2]);
  },

  lastStand(drawn) {
    const state = drawn('>..a');
    shoot(state);
    beShot(state);
    shoot(state);
    expect([hitsLeft(state), player(state).haste > 0]).toEqual([[1], true]);
  },

  leech(drawn) {
    const state = drawn('>.bbbb');
    play(state, hold('fire', 200));
    expect(player(state).hitsLeft).toBe(3);
    play(state, wait(710));
    expect(player(state).hitsLeft).toBe(2);
    play(state, wait(1900));
    expect(player(state).hitsLeft).toBe(1);
  },

  nitro(drawn) {
    const state = drawn('>.........', 2);
    for (let nth = 0; nth < 4; nth++) play(state, press('dash'), wait(30));
    expect([player(state).x, state.seats[0]!.scrap]).toEqual([9 * CELL, 0]);
  },

  scapegoat(drawn) {
    const state = drawn('>..b H...');
    for (let shot = 0; shot < 5; shot++) beShot(state);
    expect([state.baseHitsLeft, state.seats[0]!.deaths]).toEqual([2, 0]);
    beShot(state);
    expect([state.baseHitsLeft, state.seats[0]!.deaths]).toEqual([2, 1]);
  },

  scorchedEarth(drawn) {
    const state = drawn('H..a ^...  ...a');
    beShot(state);
    expect([hitsLeft(state), state.baseHitsLeft]).toEqual([[1, 1], 6]);
  },

  towRope(drawn) {
    const state = drawn('H>.....');
    play(state, hold('right', 150));
    expect(picture(state)[0]).toBe('........HH....');
    // It is never shut in by what it tows.
    play(state, hold('left', 150));
    expect([player(state).x, picture(state)[0]]).toEqual([0, '....HH........']);
  },

  castling(drawn) {
    const state = drawn('H#.>...... ##...a.... ..........');
    dash(state);
    expect([player(state).x, picture(state)[0], hitsLeft(state)]).toEqual([0, '.........HH.........', []]);
    expect(state.baseGrace).toBeGreaterThan(0);
  },

  ghostCrew(drawn) {
    const state = drawn('>.b... ...... ....a.');
    shoot(state, 240);
    expect([state.zones.length, hitsLeft(state)[0]! < 4]).toEqual([1, true]);
    play(state, wait(300));
    expect(state.zones).toEqual([]);
  },

  powderKeg(drawn) {
    const state = drawn('>ba');
    shoot(state, 70);
    expect([hitsLeft(state), player(state).hitsLeft]).toEqual([[], 1]);
  },

  turncoat(drawn) {
    const state = drawn('>.b.b');
    aim(enemy(state, 1), LEFT);
    play(state, wait(60));
    expect([hitsLeft(state), state.seats[0]!.kills, player(state).hitsLeft]).toEqual([[1], 1, 2]);
  },

  warDrum(drawn) {
    const state = drawn('>....b');
    state.nextArrival = 500;
    shoot(state, 199);
    expect([state.nextArrival, state.scrap.length]).toEqual([180, 2]);
  },

  trailer(drawn) {
    const run = soloRun(1);
    expect(slotsOf(withCard(run, 0, 'trailer'), 0)).toBe(slotsOf(run, 0) + 1);
    const state = drawn('>...');
    dash(state);
    expect(player(state).x).toBe(2 * CELL);
  },

  loadedDice() {
    const run = soloRun(1);
    expect(handSizeOf(withCard(run, 0, 'loadedDice'), 0)).toBe(handSizeOf(run, 0) + 2);
  },

  piggyBank(drawn) {
    const [modest, rich] = [40, 400].map((scrap) => drawn('..>..b', scrap)) as [State, State];
    for (const state of [modest, rich]) play(state, wait(200));
    expect([modest.seats[0]!.scrap, rich.seats[0]!.scrap]).toEqual([50, 425]);
    beShot(modest);
    expect([modest.seats[0]!.scrap, modest.scrap.length]).toEqual([46, 2]);
  },

  hoard(drawn) {
    const states = [49, 50].map((scrap) => drawn('>..a', scrap));
    for (const state of states) shoot(state);
    expect(states.flatMap(hitsLeft)).toEqual([3, 2]);
  },
};

describe('each relic breaks its rule', () => {
  test.each(NAMES)('%s', (name) => RULES[name]((drawing, scrap = 0) => runScene(drawing, { upgrades: [name], scrap })));
});

test('a raider finds a base that has been towed away', () => {
  const state = runScene('H>...... ........ b.......', { upgrades: ['towRope'] });
  Object.assign(enemy(state), { role: 'raider', hitsLeft: 99, facing: RIGHT });
  play(state, hold('right', 150));
  state.frozen = 0;
  expect(only('baseHit', play(state, wait(600)))).not.toEqual([]);
});

test('no relic is dealt to a tank that it would do nothing for', () => {
  const useless = (hull: 'rhino' | 'snail' | 'player', held: RelicName[] = []) =>
    NAMES.filter((name) => addsNothing(LATEST_CATALOGUE, held, name, hull));
  expect(useless('player')).toEqual([]);
  expect(useless('player', ['towRope'])).toEqual(['towRope', 'castling']);
  expect(useless('snail')).toEqual(['scapegoat', 'towRope', 'castling']);
  expect(useless('rhino')).toEqual(['wormhole', 'voodoo', 'prism', 'doubleEdge', 'recoil', 'mirage']);
});

test.each(EXPEDITION_HULLS)('%s with relics at random keeps the invariants, and plays on alike from a save', (hull) => {
  const seed = EXPEDITION_HULLS.indexOf(hull) + 1;
  const upgrades = [...new Set([seed % 2 ? 'towRope' : 'castling', ...shuffled({ random: seed }, NAMES).slice(0, 12)])];
  const state = createBattle(battleSetup(seed, seed + 3, { seats: [{ hull, upgrades, scrap: 60 }, { upgrades }] }));
  const nextInputs = randomInputs(seed, 2);
  for (let tick = 0; tick < 500; tick++) step(state, nextInputs());

  const saved = JSON.stringify(snapshotOf(state));
  const restored = restoreBattle(v.parse(SNAPSHOT, JSON.parse(saved)));
  const copy = copyState(state);
  const { base } = copy.rules;
  for (let tick = 0; tick < 700; tick++) {
    const inputs = nextInputs();
    for (const each of [state, restored]) step(each, inputs);
    checkInvariants(state);
  }
  expect(snapshotOf(restored)).toEqual(snapshotOf(state));
  expect([JSON.stringify(snapshotOf(copy)), copy.rules.base]).toEqual([saved, base]);
});
