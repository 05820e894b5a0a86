import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { SETUP } from '../../src/formats/setup.ts';
import { SNAPSHOT } from '../../src/formats/snapshot.ts';
import { restoreBattle, snapshotOf } from '../../src/game/battle.ts';
import { bossOf } from '../../src/game/bosses/bosses.ts';
import { DOWN } from '../../src/game/geometry.ts';
import { enemiesOnField, isEnemy } from '../../src/game/queries.ts';
import type { State } from '../../src/game/state.ts';
import { BRICK, STEEL, terrainAt } from '../../src/game/terrain.ts';
import { buildFrom } from '../../src/game/upgrades/builds.ts';
import { catalogueOf, offerable, OPEN_UPGRADES, type UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { completedBy, type CombinationName } from '../../src/game/upgrades/combinations.ts';
import { battleSetup } from '../modes/wave-setup.ts';
import { everythingIn } from './builds.ts';
import { aim, at, brickPieces, enemy, hold, only, play, player, press, scene, wait } from './scene.ts';
import type { SceneOptions } from './scene.ts';

const CATALOGUE = catalogueOf({ edition: 3 });
const { upgrades: UPGRADES, combinations: COMBINATIONS } = CATALOGUE;
const EVERYTHING = everythingIn(CATALOGUE);
const UPGRADE_NAMES = Object.keys(UPGRADES) as UpgradeName[];
const COMBINATION_NAMES = Object.keys(COMBINATIONS) as CombinationName[];

type Held = UpgradeName[];

const armed = (upgrades: Held, drawing: string, options: SceneOptions = {}) =>
  scene(drawing, {
    edition: 3,
    ...options,
    seats: [{ upgrades, ...options.seats?.[0] }, ...(options.seats?.slice(1) ?? [])],
  });

const kills = ({ seats }: State) => seats[0]!.kills;
const deaths = ({ seats }: State) => seats[0]!.deaths;
const stunned = ({ tanks }: State) => tanks.filter((tank) => tank.stun > 0).length;
const oneShot = (state: State, ticks = 120) => play(state, press('fire'), wait(ticks));

/** Plays a scene and measures something. */
const trial =
  (
    drawing: string,
    run: (state: State) => unknown,
    measure: (state: State) => unknown = kills,
    options?: SceneOptions,
  ) =>
  (held: Held) => {
    const state = armed(held, drawing, options);
    run(state);
    return measure(state);
  };

const waiting = (ticks: number) => (state: State) => play(state, wait(ticks));
const holding = (keys: string, ticks: number) => (state: State) => play(state, hold(keys, ticks));

/** The first enemy fires down, this often, with time for any grace to end. */
const underFire =
  (shots: number, gap = 100) =>
  (state: State) => {
    for (let shot = 0; shot < shots; shot++) {
      if (enemy(state)) aim(enemy(state), DOWN);
      play(state, wait(gap));
    }
  };

const shotsFired = ({ seats }: State) => seats[0]!.shotsFired;
const hitsLeft = ({ tanks }: State) => tanks.filter(isEnemy).map((tank) => tank.hitsLeft);
const baseHits = (state: State) => state.baseHitsLeft;
const wallAbove = ({ field, rules }: State) => terrainAt(field, rules.base!.column, rules.base!.row - 1);

function keepsToPlayersHalf(state: State) {
  const near = wait(6000).filter((keys) => play(state, [keys]) && enemy(state).x > player(state).x / 2);
  return near.length > 4000;
}

/** Enemies keep arriving in the line of fire, until the player has destroyed this many. */
const killing = (count: number) => (state: State) => {
  while (kills(state) < count) {
    state.pickUp = null;
    play(state, press('fire'));
  }
};
const STREAM: SceneOptions = { reserves: [{ kind: 'basic', count: 30 }] };

/** Each scene, with what it comes to without the upgrade and with it. A combination's is first played with each half. */
const SCENES: Record<string, [run: (held: Held) => unknown, without: unknown, withIt: unknown]> = {
  twin: [trial('a . ^', oneShot, hitsLeft), [3], [2]],
  rear: [trial('. ^ . b', oneShot), 0, 1],
  sides: [trial('..... b.^.b', oneShot), 0, 2],
  rapid: [trial('>...........', holding('fire', 40), shotsFired), 1, 2],
  pierce: [trial('b b d . ^', oneShot), 0, 2],
  drill: [trial('b # # ^', oneShot), 0, 1],
  rebound: [trial('@@@@ ...b .@@@ ^@@@', oneShot), 0, 1],
  blast: [trial('.b.#.. ...#.. ...... ...... ...^.. ......', oneShot, kills, { zoomed: true }), 0, 1],
  frost: [trial('.ab...b ....... .^.....', oneShot, stunned), 0, 2],
  chain: [trial('b.b.b ..... ^....', oneShot), 1, 2],
  heavy: [trial('a . ^', oneShot, hitsLeft), [3], [1]],
  seeker: [trial('... ..b ... ^..', oneShot), 0, 1],
  shrapnel: [trial('b.b.b ..... ..^..', oneShot), 1, 3],
  gatling: [
    trial('>...........', holding('right fire', 40), (state) => [shotsFired(state), at(player(state))[0]! < 25]),
    [1, false],
    [6, true],
  ],

  plating: [trial('b . v', underFire(1), deaths), 1, 0],
  ram: [trial('>#a.', holding('right', 60)), 0, 1],
  hover: [trial('>~~.', holding('right', 90), (state) => at(player(state))), [0, 0], [48, 0]],
  mines: [
    trial(
      'm>......',
      (state) => {
        play(state, hold('right', 60));
        Object.assign(enemy(state), { kind: 'basic', x: 64 });
        play(state, wait(2));
      },
      kills,
    ),
    0,
    1,
  ],
  shield: [trial('b . v', underFire(1), deaths), 1, 0],
  magnet: [
    trial(
      '^@@@.',
      (state) => {
        state.pickUp = { kind: 'star', x: 256, y: 0 };
        play(state, wait(60));
      },
      ({ seats }) => seats[0]!.stars,
    ),
    0,
    1,
  ],
  turbo: [trial('>.....', holding('right', 40), (state) => at(player(state))), [30, 0], [40, 0]],
  mirror: [trial('b . ^', underFire(1), (state) => [deaths(state), kills(state)]), [1, 0], [0, 1]],
  revenge: [trial('b.a ... v..', underFire(1)), 0, 2],

  sentry: [trial('b..... ...... ...... ...... ...... ^.H.b.', waiting(400)), 0, 1],
  mason: [trial('.b. ... ### ^H.', underFire(3), brickPieces), 36, 40],
  shock: [trial('b..... ...... ...... ...... ...... ^.H.b.', waiting(2), stunned), 0, 1],
  bunker: [trial('.b ^H', underFire(3, 320), baseHits), 0, 1],
  steel: [trial('.b. ... ### ^H.', underFire(4), wallAbove), 0, STEEL],
  howitzer: [trial('b@...... @@...... ........ ......^H', waiting(60)), 0, 1],
  lure: [
    trial('HT......b......T^', (state) => (state.tick = state.rules.siegeFrom), keepsToPlayersHalf, { awake: true }),
    false,
    true,
  ],

  drone: [trial('b...b@^', waiting(700)), 0, 1],
  airStrike: [
    trial(
      'E@f .@@ ^..',
      (state) => [killing(1)(state), play(state, wait(40))],
      ({ seats }) => seats[0]!.tally.fast,
      STREAM,
    ),
    0,
    1,
  ],
  flak: [trial('b . . v', underFire(1), deaths), 1, 0],
  supplies: [trial('E.. ... ^..', killing(1), ({ seats }) => seats[0]!.pickUpsTaken, STREAM), 0, 1],
  saws: [trial('b..a^', waiting(300)), 0, 1],

  railgun: [trial('>.b#b.b.b', (state) => oneShot(state, 12)), [1, 1], 4],
  shatter: [trial('a . ^', oneShot), [0, 0], 1],
  crossfire: [trial('... .^. ...', holding('fire', 1), ({ bullets }) => bullets.length), [3, 3], 9],
  juggernaut: [
    trial('.b. >#.', holding('right', 2), (state) => [kills(state), player(state).shield > 0]),
    [
      [0, false],
      [0, false],
    ],
    [1, true],
  ],
  storm: [trial('^....b..b..b', waiting(2)), [0, 0], 3],
  blizzard: [
    trial('b...........b ............. ............. ............. ......H^.....', waiting(2), stunned),
    [0, 0],
    2,
  ],
  citadel: [trial('.b ^H', underFire(1), baseHits), [1, 3], 4],
  barrage: [
    trial('b...b...b...b ............. ............. ............. ............. ......H^.....', waiting(40)),
    [0, 0],
    3,
  ],
};

test.each(UPGRADE_NAMES)('%s changes its scene', (name) => {
  const [run, without, withIt] = SCENES[name];
  expect([run([]), run([name])]).toEqual([without, withIt]);
});

test.each(COMBINATION_NAMES)('%s does what neither of its halves does', (name) => {
  const [run, halves, whole] = SCENES[name];
  expect([COMBINATIONS[name].of.map((half) => run([half])), run([...COMBINATIONS[name].of])]).toEqual([halves, whole]);
});

test.each(UPGRADE_NAMES.filter((name) => UPGRADES[name].most > 1))(
  'each level of %s differs, in whole numbers',
  (name) => {
    const builds = Array.from({ length: UPGRADES[name].most }, (_, taken) =>
      JSON.stringify({ ...buildFrom(CATALOGUE, Array(taken + 1).fill(name)), levels: null }),
    );
    expect(new Set(builds).size).toBe(builds.length);
    expect(builds.join()).not.toContain('.');
  },
);

describe('since edition 3', () => {
  const inBoth = (run: (options: SceneOptions) => unknown) => ([2, 3] as const).map((edition) => run({ edition }));
  const SIEGE = '..b. .... .### ^#H#';

  test.each([
    [1, 2],
    [2, 3],
  ])('repairs by masons of level %i bring the tank up to %i hits', (level, hits) => {
    const measure = (state: State) => player(state).hitsLeft;
    const held = Array(level).fill('mason');
    expect(inBoth((options) => trial(SIEGE, underFire(6, 400), measure, options)(held))).toEqual([1, hits]);
  });

  test('masons with nothing to repair add nothing', () => {
    expect(trial(SIEGE, waiting(800), (state) => player(state).hitsLeft)(['mason'])).toBe(1);
  });

  test('a second shot just after the one that takes the masons’ armour does no harm', () => {
    const state = armed(['mason'], '.b .. Hv');
    player(state).hitsLeft = 2;
    underFire(2, 25)(state);
    expect([player(state).hitsLeft, deaths(state)]).toEqual([1, 0]);
  });

  test('a steel wall shields the tank for 6 seconds', () => {
    const shieldAtAlarm = (options: SceneOptions) => {
      const state = armed(['steel'], '.b ^H', options);
      aim(enemy(state), DOWN);
      while (state.fortified === 0 && state.tick < 100) play(state, wait(1));
      return player(state).shield;
    };
    expect(inBoth(shieldAtAlarm)).toEqual([0, 360]);
  });

  test('a bunker spends its two hits to save the tank', () => {
    const measure = (state: State) => [deaths(state), baseHits(state)];
    expect(inBoth((options) => trial('.b .. Hv', underFire(1), measure, options)(['bunker']))).toEqual([
      [1, 4],
      [0, 2],
    ]);
  });

  test.each([
    ['the base’s own hits', ['bunker'], 3, [1, 3]],
    ['anything on a hit that the tank survives', ['bunker', 'plating'], 4, [0, 4]],
    ['anything while an energy shield is charged', ['bunker', 'shield'], 4, [0, 4]],
  ] as const)('a bunker never spends %s', (_, held, baseHitsLeft, after) => {
    const state = Object.assign(armed([...held], '.b .. Hv'), { baseHitsLeft });
    underFire(1)(state);
    expect([deaths(state), baseHits(state)]).toEqual(after);
  });

  test('a partner’s bunker saves only its owner', () => {
    const state = armed([], '.b. ... Hv^', { seats: [{}, { upgrades: ['bunker'] }] });
    underFire(1)(state);
    expect([deaths(state), baseHits(state)]).toEqual([1, 4]);
  });

  test.each([
    ['airStrike', [8, 16], [1, 9, 17]],
    ['supplies', [9, 18], [1, 10, 19]],
  ] as const)('%s acts on the first kill, and as seldom as before after it', (name, before, now) => {
    const killsAtWhichItActs = (options: SceneOptions) => {
      const state = armed([name], 'E@f .@@ ^..', { ...STREAM, ...options });
      // Neither a grenade nor a shell may take the count past a kill.
      state.rules.drops = ['helmet'];
      enemy(state).shield = 9999;
      const acted: number[] = [];
      while (kills(state) < 19) {
        state.pickUp = null;
        if (only('upgradeFired', play(state, press('fire'))).length > 0) acted.push(kills(state));
      }
      return acted;
    };
    expect(inBoth(killsAtWhichItActs)).toEqual([before, now]);
  });

  test('a drill adds 12 to a shot’s speed rather than 6', () => {
    const speedWith = (upgrades: Held, options: SceneOptions) => {
      const state = armed(upgrades, '>........', options);
      oneShot(state, 1);
      return state.bullets[0]!.speed;
    };
    expect(inBoth((options) => speedWith(['drill'], options) - speedWith([], options))).toEqual([6, 12]);
  });

  test('a heavy shell reloads in 20 ticks rather than 30', () => {
    const shotsInTenSeconds = (options: SceneOptions) =>
      trial('>~', holding('fire', 600), shotsFired, options)(['heavy']);
    expect(inBoth(shotsInTenSeconds)).toEqual([20, 30]);
  });

  /** The lightest enemy takes 7 hits, as it does late in a run. */
  function late(name: UpgradeName, drawing: string, options: SceneOptions = {}): State {
    const state = armed([name], drawing, options);
    state.rules.tanks.basic.hits = 7;
    return state;
  }

  /** What the first hit takes from the first enemy. */
  function firstHit(state: State): number {
    const target = Object.assign(enemy(state), { hitsLeft: 20 });
    while (target.hitsLeft === 20 && state.tick < 600) play(state, wait(1));
    return 20 - target.hitsLeft;
  }

  test.each(['sentry', 'howitzer', 'drone', 'saws'] as const)(
    '%s takes half the lightest enemy’s hits from a tank, and one from a factory',
    (name) => {
      expect(inBoth((options) => firstHit(late(name, '^b.H', options)))).toEqual([1, 4]);
      // The far tank keeps the battle going.
      const state = late(name, '^b.H.......b');
      enemy(state).kind = 'factory';
      expect(firstHit(state)).toBe(1);
    },
  );

  test('a howitzer’s shell keeps its strength when the battle is saved in mid-flight', () => {
    const state = late('howitzer', '^b.H');
    while (state.hazards.length === 0 && state.tick < 600) play(state, wait(1));
    expect(firstHit(restoreBattle(v.parse(SNAPSHOT, JSON.parse(JSON.stringify(snapshotOf(state))))))).toBe(4);
  });
});

describe('offers', () => {
  test('there are enough upgrades, open ones and combinations, and no combination needs a locked one', () => {
    expect(UPGRADE_NAMES.length).toBeGreaterThanOrEqual(30);
    expect(OPEN_UPGRADES.length).toBeGreaterThanOrEqual(24);
    expect(COMBINATION_NAMES.length).toBeGreaterThanOrEqual(6);
    expect(OPEN_UPGRADES).toEqual(expect.arrayContaining(Object.values(COMBINATIONS).flatMap(({ of }) => of)));
  });

  test('one at its last level is offered no more, and a setup with more of it is refused', () => {
    expect(offerable(['rear', 'twin', 'rapid', 'twin'], ['twin', 'rear', 'rapid', 'ram'], CATALOGUE)).toEqual([
      'rapid',
      'ram',
    ]);
    const withTwins = (times: number) =>
      battleSetup(1, 1, { edition: 3, seats: [{ upgrades: Array(times).fill('twin') }] });
    expect([2, 3].map((times) => v.is(SETUP, withTwins(times)))).toEqual([true, false]);
  });

  test('a card names each combination that it completes, and only the first time', () => {
    expect(completedBy(CATALOGUE, ['blast', 'shock'], 'frost')).toEqual(['shatter', 'blizzard']);
    expect(completedBy(CATALOGUE, ['blast', 'frost'], 'frost')).toEqual([]);
  });
});

describe('together', () => {
  test('all barrels fit through a gap that the tank fits', () => {
    const state = armed(['twin', 'twin', 'rear', 'sides'], '@a@ @.@ @.@ @^@');
    oneShot(state);
    expect(kills(state)).toBe(1);
  });

  test('a shot that bounces or pierces frees its gun', () => {
    const state = armed(['pierce'], '>b............');
    play(state, hold('fire', 14));
    expect(shotsFired(state)).toBe(2);
  });

  test('an energy shield stops one hit, and another only once it has recharged', () => {
    expect([100, 1900].map((gap) => trial('b . v', underFire(2, gap), deaths)(['shield']))).toEqual([1, 0]);
  });

  test('even on Hard, nothing harms the base, a partner or the tank itself', () => {
    const state = armed(EVERYTHING, '..... ^.v.. .###. .#H#.', { difficulty: 'hard' });
    const bricks = brickPieces(state);
    const events = play(state, hold('right fire', 300));
    expect([...only('tankHit', events), ...only('baseHit', events)]).toEqual([]);
    // Of the three blocks above the base, only the row nearest to it is its wall.
    expect([wallAbove(state), brickPieces(state) < bricks]).toEqual([BRICK, true]);
  });

  test('enemy fire does not set off the mines of a player', () => {
    const state = armed(['mines'], 'b... >...');
    play(state, hold('right', 60));
    underFire(1)(state);
    expect(state.hazards).toHaveLength(1);
  });

  test('each seat has its own, and what they do for the base adds up', () => {
    const state = armed(['bunker', 'rear'], '^.^ ... b.b .H.', { seats: [{}, { upgrades: ['bunker'] }] });
    play(state, press(['fire', 'fire']), wait(60));
    expect([state.seats.map((seat) => seat.kills), state.baseHitsLeft]).toEqual([[1, 0], 6]);
  });

  test('whatever a wingman holds only stuns', () => {
    const state = armed([], '^@.b. @@... ...^.', { seats: [{}, { wingman: true, upgrades: EVERYTHING }] });
    play(state, hold(['', 'fire'], 120));
    expect([enemiesOnField(state), stunned(state)]).toEqual([1, 1]);
  });

  test('no build takes more than 25 hits from a boss in one weak moment', () => {
    const field = Array(9).fill('.........').with(6, '....^....').join(' ');
    const state = armed(EVERYTHING, field, { level: { boss: 'harvester' }, seats: [{ stars: 3 }] });
    const boss = bossOf(state)!;
    const { hitsLeft: before } = Object.assign(boss, { action: 'exposed', timer: 180 });
    play(state, hold('fire', 180));
    expect(before - boss.hitsLeft).toBeGreaterThan(15);
    expect(before - boss.hitsLeft).toBeLessThanOrEqual(25);
  });
});
