import { describe, expect, test } from 'vitest';
import { centreOf } from '../../src/game/geometry.ts';
import { chargesReady } from '../../src/game/movement/dash-spec.ts';
import { dropScrap, PAID_TICKS } from '../../src/game/scrap.ts';
import type { State } from '../../src/game/state.ts';
import { CELL } from '../../src/game/units.ts';
import { buildFrom } from '../../src/game/upgrades/builds.ts';
import { LATEST_CATALOGUE, OPEN_UPGRADES, UPGRADES, type UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { EVOLUTIONS } from '../../src/game/upgrades/data/evolutions.ts';
import { SET_BONUSES, type SetBonusName } from '../../src/game/upgrades/data/set-bonuses.ts';
import { SLOT_UPGRADES } from '../../src/game/upgrades/data/upgrades.ts';
import { TAGS } from '../../src/game/upgrades/schema.ts';
import { addsNothing } from '../../src/game/upgrades/usefulness.ts';
import { brickPieces, enemy, player } from './scene.ts';
import { both, burning, chilled, columns, dashes, dealtBy, deaths, enemiesGet, fires } from './upgrade-scenes.ts';
import { firstBurns, firstIsCold, frozen, has, hasScrap, hitsLeft, holds, isShotAt, kills } from './upgrade-scenes.ts';
import { own, scrap, shots, takesScrap, times, trial, waits } from './upgrade-scenes.ts';

type Held = UpgradeName[];
type Row = [run: (held: Held) => unknown, without: unknown, withIt: unknown];

const baseHits = (state: State) => state.baseHitsLeft;
const charges = (state: State) => chargesReady(state, 0);
const shotsFired = ({ seats }: State) => seats[0]!.shotsFired;
const lyingScrap = (state: State) => state.scrap.length;
const scrapAt = (cells: number) => (state: State) =>
  dropScrap(state, { ...centreOf(player(state)), x: centreOf(player(state)).x + cells * CELL }, 1);
const beside = (partner: UpgradeName, run: Row[0]) => (held: Held) => run([partner, ...held]);

/** Each scene, with what it comes to without the upgrade and with its first level. */
const SCENES: Record<keyof typeof SLOT_UPGRADES, Row> = {
  incendiary: [trial('ab.b .... .... ^...', fires, dealtBy('incendiary')), 0, 2],
  blast: [trial('ab.b .... .... ^...', fires, hitsLeft), [3, 1, 1], [2, 1]],
  flamer: [trial('b. @. ^b', fires, hitsLeft), [1, 1], [1]],
  napalm: [trial('>.... ...@a', dashes, enemiesGet({ x: 0, y: 0 }), waits(140), hitsLeft), [4], [2]],
  mines: [trial('>..... .....a', holds('right', 60), enemiesGet({ x: 0, y: 0 }), waits(2), hitsLeft), [4], [2]],
  airStrike: [trial('b@.a b@.. b@.. ^@..', times(3, fires), hitsLeft), [4], [2]],
  revenge: [trial('b.. ..a v..', isShotAt, hitsLeft), [1, 4], [1]],

  frost: [trial('ab..b ..... ^....', fires, chilled), 0, 2],
  coldSnap: [trial('>......a ...a....', dashes, frozen), 0, 1],
  hover: [trial('>~~. ..a.', holds('right', 70), both(columns, chilled)), [[0, 4], 0], [[6, 4], 1]],
  blackIce: [trial('ba.a .... ^...', fires, chilled), 0, 1],
  icicles: [trial('b..b .... ^..b', firstIsCold, fires, kills), 1, 3],
  shield: [trial('b . v', isShotAt, both(deaths, frozen)), [1, 0], [0, 1]],
  hail: [trial('.a.a .... ^...', firstIsCold, fires, hitsLeft), [4, 4], [3, 4]],

  chain: [trial('b.b.b ..... ^....', fires, kills), 1, 2],
  drone: [trial('>... .@a.', waits(60), holds('right', 10), hitsLeft), [4], [3]],
  coil: [trial('>..... a.....', dashes, waits(240), hitsLeft), [4], [1]],
  arcLance: [trial('a. a. @. ^a', fires, hitsLeft), [4, 4, 4], [2, 2, 4]],
  flak: [trial('b . v', isShotAt, both(deaths, kills)), [1, 0], [0, 1]],
  tether: [trial('H..a...> ...a....', holds('left', 5), hitsLeft), [4, 4], [3, 4]],
  vortex: [trial('b.a ... ^..', holds('fire', 15), both(columns, frozen)), [[0, 4], 0], [[0, 2], 1]],

  ram: [trial('>#a.', holds('right', 35), hitsLeft), [4], [2]],
  plating: [trial('b . v', isShotAt, deaths), 1, 0],
  turbo: [trial('>.......', dashes, holds('right', 32), columns), [6], [7]],
  afterburner: [trial('>.......', dashes, dashes, columns), [3], [6]],
  quake: [trial('>..a...', dashes, columns), [3, 6], [3, 9]],
  saws: [trial('>... .a..', holds('right', 10), hitsLeft), [4], [3]],
  drill: [trial('b. #. #a ^.', fires, hitsLeft), [1, 4], [3]],
  heavy: [trial('>.a..', fires, both(hitsLeft, columns)), [[3], [0, 4]], [[2], [0, 6]]],

  sentry: [trial('b...^.H.a', waits(200), hitsLeft), [1, 4], [1, 2]],
  mason: [
    trial(
      '.b. ... ### ^H.',
      times(3, isShotAt),
      both(({ fortified }) => fortified > 0, own('hitsLeft')),
    ),
    [false, 1],
    [true, 2],
  ],
  shock: [trial('b...^.H.b', waits(2), frozen), 0, 1],
  bunker: [trial('.b .. Hv', isShotAt, deaths), 1, 0],
  pillbox: [trial('b... b..a .... ^...', times(2, fires), waits(400), dealtBy('pillbox')), 0, 4],
  howitzer: [trial('a@...a .@.... ^@...H', fires, hitsLeft), [3, 4], [3, 2]],
  lure: [
    trial(
      'b.^.H',
      enemiesGet({ role: 'raider' }),
      waits(1),
      both((state) => enemy(state).role, has('shield')),
    ),
    ['raider', false],
    ['hunter', true],
  ],
  sandbags: [trial('.>...', dashes, brickPieces), 0, 16],
  pitStop: [beside('plating', trial('.b .. Hv', isShotAt, both(own('hitsLeft'), has('haste')))), [1, false], [2, true]],

  twin: [trial('a . ^', fires, hitsLeft), [3], [2]],
  rear: [trial('. ^ . b', fires, kills), 0, 1],
  sides: [trial('..... b.^.b', fires, kills), 0, 2],
  rapid: [trial('>...........', holds('fire', 40), shotsFired), 1, 2],
  gatling: [trial('>...........', holds('right fire', 40), both(shotsFired, own('x'))), [1, 120], [4, 84]],
  salvo: [trial('>.....b ....... ....b..', dashes, waits(60), kills), 0, 2],

  pierce: [trial('b b d . ^', fires, kills), 0, 2],
  rebound: [trial('@@@@ ...b .@@@ ^@@@', fires, kills), 0, 1],
  carom: [trial('a.. ..b ... ^..', fires, hitsLeft), [3, 1], [3]],
  seeker: [trial('... ..b ... ^..', fires, kills), 0, 1],
  shrapnel: [trial('b.b.b ..... ..^..', fires, kills), 1, 3],
  mirror: [trial('b.b ... ^..', isShotAt, waits(30), both(deaths, kills)), [1, 0], [0, 2]],
  bankShot: [beside('seeker', trial('... ..a ... ^..', fires, hitsLeft)), [3], [2]],
  flint: [beside('rebound', trial('@@ .a .@ ^@', fires, dealtBy('flint'))), 0, 1],

  magnet: [trial('^@@', scrapAt(4), waits(30), scrap), 0, 1],
  salvage: [trial('b b b b b . . ^', times(5, fires), lyingScrap), 3, 4],
  junkGun: [trial('^..b', takesScrap, waits(40), kills), 0, 1],
  patchwork: [trial('^', times(14, takesScrap), own('hitsLeft')), 1, 2],
  supplies: [trial('^', times(3, takesScrap), ({ seats }) => seats[0]!.pickUpsTaken), 0, 1],
  refuel: [trial('>...', dashes, times(3, takesScrap), charges), 0, 1],
  goldShell: [trial('aa .. ^.', hasScrap(1), times(2, fires), both(hitsLeft, scrap)), [[2, 4], 1], [[2], 0]],
  insurance: [trial('b . v', hasScrap(30), isShotAt, both(deaths, scrap)), [1, 30], [0, 5]],
};

const SLOT_NAMES = Object.keys(SLOT_UPGRADES) as (keyof typeof SLOT_UPGRADES)[];

test.each(SLOT_NAMES)('%s changes its scene', (name) => {
  const [run, without, withIt] = SCENES[name];
  expect(withIt).not.toEqual(without);
  expect([run([]), run([name])]).toEqual([without, withIt]);
});

/** Each is played with the first of these cards but one, and then with as many as it takes. */
const SETS: Record<string, Held> = {
  fire: ['mines', 'revenge', 'napalm', 'airStrike'],
  frost: ['coldSnap', 'shield', 'hover', 'shock'],
  storm: ['arcLance', 'tether', 'flak', 'vortex'],
  ram: ['plating', 'turbo', 'afterburner', 'revenge'],
  base: ['lure', 'supplies', 'sandbags', 'mines'],
  swarm: ['drone', 'salvo', 'saws', 'turbo'],
  ricochet: ['icicles', 'mirror', 'drill', 'pierce'],
  scrap: ['patchwork', 'insurance', 'refuel', 'salvage'],
};

const SET_SCENES: Record<SetBonusName, Row> = {
  fire2: [trial('bbb..b ...... ^.....', fires, waits(60), kills), 1, 3],
  fire4: [trial('ba.. .... ...^', firstBurns, waits(5), dealtBy('fire4')), 0, 3],
  frost2: [trial('a . ^', firstIsCold, fires, hitsLeft), [3], [2]],
  frost4: [
    trial('baa... ...... ^.....', firstIsCold, holds('fire', 15), both(frozen, hitsLeft)),
    [0, [4, 4]],
    [2, [1, 4]],
  ],
  storm2: [trial('>...a.a', dashes, hitsLeft), [4, 4], [3, 3]],
  storm4: [trial('>...a.a.a.a', dashes, both(frozen, hitsLeft)), [0, [3, 3, 4, 4]], [4, [3, 3, 2, 2]]],
  ram2: [trial('>..a', dashes, hitsLeft), [4], [2]],
  ram4: [trial('>.b... ...... ..a...', dashes, both(kills, has('shield'))), [1, false], [2, true]],
  base2: [trial('..b. .... .### ^#H#', enemiesGet({ y: 64 }), times(3, isShotAt), kills), 0, 1],
  base4: [trial('a@.a .@.. ^@..', fires, hitsLeft), [3, 4], []],
  swarm2: [trial('b . ^', holds('fire', 15), has('haste')), false, true],
  swarm4: [trial('^..b', fires, kills), 0, 1],
  ricochet2: [trial('@@@@ ...b .@@@ ^@@@', fires, kills), 0, 1],
  ricochet4: [trial('@@@@ ...a .@@@ ^@@@', fires, hitsLeft), [3], [1]],
  scrap2: [trial('^@@', scrapAt(3), waits(30), both(scrap, has('haste'))), [0, false], [1, true]],
  scrap4: [trial('^.a', takesScrap, hitsLeft), [4], [2]],
};

test.each(Object.keys(SET_BONUSES) as SetBonusName[])('the set bonus %s comes with its last card', (name) => {
  const [run, without, withIt] = SET_SCENES[name];
  const [[tag, size]] = Object.entries(SET_BONUSES[name].tags!);
  expect(withIt).not.toEqual(without);
  expect([run(SETS[tag]!.slice(0, size - 1)), run(SETS[tag]!.slice(0, size))]).toEqual([without, withIt]);
});

/** `without` is with both upgrades, a level short. */
const EVOLVED: Record<keyof typeof EVOLUTIONS, Row> = {
  railgun: [trial('>.b#b.b.b', holds('fire', 12), kills), 1, 4],
  shatter: [trial('a . ^', firstIsCold, enemiesGet({ hitsLeft: 9 }), fires, kills), 0, 1],
  crossfire: [trial('... .^. ...', holds('fire', 1), shots), 6, 12],
  juggernaut: [trial('.a. >#.', holds('right', 2), both(hitsLeft, has('shield'))), [[4], false], [[1], true]],
  storm: [trial('>...a...a...a', holds('right', 1), hitsLeft), [4, 4, 4], [2, 2, 2]],
  blizzard: [trial('b..........b ............ ^H..........', firstIsCold, fires, frozen), 0, 1],
  citadel: [trial('b. .. ^H', (state) => (state.baseHitsLeft = 1), fires, baseHits), 1, 2],
  barrage: [
    trial('a...a...a ......... ......... ......... ......... >.......H', dashes, waits(30), hitsLeft),
    [4, 4, 4],
    [2, 2, 2],
  ],
  plasma: [trial('a.a ... ^..', holds('fire', 15), burning), 1, 2],
  meteor: [trial('>....... ........ ..a.....', dashes, burning), 0, 1],
  pinball: [trial('@@ .a .@ ^@', fires, (state) => dealtBy('pinball')(state) > 0), false, true],
  jackpot: [trial('^@@a', times(7, takesScrap), dealtBy('jackpot')), 0, 3],
};

test.each(Object.keys(EVOLUTIONS) as (keyof typeof EVOLUTIONS)[])('%s comes with the third level', (name) => {
  const [run, without, withIt] = EVOLVED[name];
  const { of } = EVOLUTIONS[name];
  expect(withIt).not.toEqual(without);
  expect([run(of.slice(1)), run([...of])]).toEqual([without, withIt]);
});

test.each(SLOT_NAMES)('%s has three levels or more, and each differs from the last', (name) => {
  const { most } = UPGRADES[name];
  const builds = Array.from({ length: most }, (_, taken) =>
    JSON.stringify({ ...buildFrom(LATEST_CATALOGUE, Array(taken + 1).fill(name)), levels: null }),
  );
  expect(most).toBeGreaterThanOrEqual(3);
  expect(new Set(builds).size).toBe(most);
});

test('no relic takes a slot upgrade’s name, and so its place', () => {
  expect(SLOT_NAMES.filter((name) => UPGRADES[name].rarity === 'relic')).toEqual([]);
});

test.each(TAGS)('a new player has five cards or more to make a set of %s from', (tag) => {
  const open = SLOT_NAMES.filter((name) => OPEN_UPGRADES.includes(name) && UPGRADES[name].tags.includes(tag));
  expect(open.length).toBeGreaterThanOrEqual(5);
});

describe('a card adds nothing', () => {
  const isIdle = (held: Held, name: UpgradeName) => addsNothing(LATEST_CATALOGUE, held, name, 'player');

  test('past its last level, or if it was withdrawn', () => {
    expect([isIdle(['twin', 'twin'], 'twin'), isIdle(['twin', 'twin', 'twin'], 'twin')]).toEqual([false, true]);
    expect(isIdle([], 'steel')).toBe(true);
  });

  test('while the build lacks what it works with', () => {
    expect([isIdle(['twin'], 'icicles'), isIdle(['coldSnap'], 'icicles')]).toEqual([true, false]);
    expect([isIdle(['twin'], 'flint'), isIdle(['rebound'], 'flint')]).toEqual([true, false]);
  });

  test('unless the set that it completes gives that', () => {
    expect(isIdle(['pierce'], 'bankShot')).toBe(false);
  });
});

describe('what lingers', () => {
  test('a chill halves an enemy’s speed', () => {
    const driven = (chill: number) =>
      trial(
        'b@^ .@. .@. .@.',
        enemiesGet({ chill }),
        (state) => (state.frozen = 0),
        waits(30),
        (state) => enemy(state).y,
      )([]);
    expect([driven(0), driven(600)]).toEqual([60, 30]);
  });

  test('a rush doubles the rate of fire', () => {
    const fired = (haste: number) =>
      trial('>@', (state) => (player(state).haste = haste), holds('fire', 120), shotsFired)([]);
    expect([fired(0), fired(600)]).toEqual([10, 20]);
  });

  test('a burning enemy holds its fire', () => {
    const alight = enemiesGet({ fire: { seat: 0, attacker: 'player', cause: 'other', until: 179 } });
    expect(trial('a . v', alight, waits(1), isShotAt, deaths)(['rapid'])).toBe(0);
  });

  test('a pillbox shoots down a shot that comes at it', () => {
    const run = trial('a . . b b . ^', times(2, fires), (state) => (enemy(state).hitsLeft = 99), isShotAt);
    expect(run(['pillbox'])).toContainEqual(expect.objectContaining({ name: 'pillbox', effect: 'intercept' }));
  });

  test('an enemy that has just arrived catches no fire', () => {
    expect(trial('a. .. ^.', enemiesGet({ shield: 60, y: 64 }), holds('fire', 2), burning)(['flamer'])).toBe(0);
  });

  test('a zone is gone when its card says', () => {
    const zonesAfter = (ticks: number) => trial('>...', dashes, waits(ticks), ({ zones }) => zones.length)(['coil']);
    expect([zonesAfter(160), zonesAfter(170)]).toEqual([1, 0]);
  });

  test('salvage pays only while kills do', () => {
    const late = (state: State) => (state.tick = PAID_TICKS);
    expect(trial('b b b b b . . ^', late, times(5, fires), lyingScrap)(['salvage'])).toBe(0);
  });
});
