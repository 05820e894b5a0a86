import { describe, expect, test } from 'vitest';
import { layMine } from '../../src/game/combat/hazards.ts';
import { LEFT, RIGHT } from '../../src/game/geometry.ts';
import { PIXEL } from '../../src/game/units.ts';
import {
  at,
  brickPieces,
  enemy,
  give,
  hold,
  only,
  picture,
  play,
  player,
  press,
  put,
  scene,
  ticksOf,
  ticksUntil,
  untilAction,
  wait,
} from './scene.ts';

const awake = true;
const effects = (events) => only('tankHit', events).map(({ effect }) => effect);

describe('the sapper', () => {
  const MAZE = `
    s@....^
    .@.@@@@
    ...@...
    @@.@.@.
    .....@H`;

  test('it finds its way to the base, burns its fuse and blows up there', () => {
    const state = scene(MAZE, { awake, reserves: [{ kind: 'basic', count: 1 }] });
    const sapper = enemy(state);
    expect(only('fired', untilAction(state, sapper, 'fuse'))).toEqual([]);
    expect(at(sapper)[0]).toBe(96);
    expect(only('baseHit', play(state, wait(74)))).toEqual([]);
    expect(only('baseHit', play(state, wait(1)))).toHaveLength(1);
    expect(state).toMatchObject({ tanks: [{ seat: 0 }], unclaimedKills: 1, lastAttacker: 'sapper' });
  });

  test('shot while its fuse burns, it does no harm', () => {
    const state = scene('>..s ...H', { awake });
    untilAction(state, enemy(state), 'fuse');
    expect(only('blast', play(state, press('fire'), wait(100)))).toEqual([]);
    expect(state.baseHitsLeft).toBe(2);
  });

  test('where only brick leads on, it blasts the brick, and whoever stands near', () => {
    const state = scene('sb^ #@@ .@@ .@@ H@@', { awake });
    enemy(state, 1).stun = 999;
    const events = play(state, wait(90));
    expect(only('tankDestroyed', events).map(({ kind }) => kind)).toEqual(['sapper', 'basic']);
    expect(brickPieces(state)).toBe(0);
  });

  test('a player who blocks its way lights its fuse', () => {
    const state = scene('s . ^ . . H', { awake, reserves: [{ kind: 'basic', count: 1 }] });
    untilAction(state, enemy(state), 'fuse');
    play(state, wait(75));
    expect(state.seats[0]!.deaths).toBe(1);
  });
});

test.each([
  ['h', true],
  ['b', false],
])('%s crosses water: %s', (mark, crosses) => {
  const state = scene(`${mark}@@ ~@@ ~@@ .@^`, { awake });
  const ys = Array.from({ length: 400 }, () => (play(state, wait(1)), at(enemy(state))[1]));
  expect(Math.max(...ys)).toBe(crosses ? 48 : 0);
});

describe('the shield', () => {
  test('every shot at its front glances off, even with three stars; one at its side destroys it', () => {
    const state = scene('>.d', { seats: [{ stars: 3 }] });
    enemy(state).facing = LEFT;
    expect(effects(play(state, hold('fire', 30), wait(9)))).toEqual(['glanced', 'glanced', 'glanced']);
    enemy(state).facing = RIGHT;
    expect(only('tankDestroyed', play(state, hold('fire', 20)))).toHaveLength(1);
  });

  test('it stands for 40 ticks before it turns', () => {
    const state = scene('d.@^', { awake });
    const { facing } = enemy(state);
    untilAction(state, enemy(state), 'turn');
    expect(ticksUntil(state, () => enemy(state).facing !== facing)).toBe(40);
  });
});

describe('mines', () => {
  function mined(drawing: string, x: number) {
    const state = scene(drawing);
    const miner = enemy(state);
    layMine(state, put({ ...miner }, x, 0), []);
    return state;
  }

  test('a miner lays them as it drives, at most one in 150 ticks, and is safe from them', () => {
    const state = scene('m.....@^', { awake });
    const events = play(state, wait(900));
    const ticks = ticksOf('hazardPlaced', events);
    expect(ticks.length).toBeGreaterThan(2);
    expect(ticks.every((tick, index) => index === 0 || tick - ticks[index - 1] >= 150)).toBe(true);
    expect([...only('blast', events), ...only('fired', events)]).toEqual([]);
  });

  test('one goes off under a player once it is armed', () => {
    const state = mined('>...m', 0);
    expect(ticksOf('tankDestroyed', play(state, wait(60)))).toEqual([44]);
    expect(state.lastAttacker).toBe('mine');
  });

  test('one goes off under another enemy too', () => {
    const state = mined('^.m.b', 64);
    expect(only('tankDestroyed', play(state, wait(60)))).toMatchObject([{ kind: 'basic', points: 0 }]);
  });

  test('a shot sets one off, and earns what it destroys', () => {
    const state = mined('>...m', 52);
    expect(only('tankDestroyed', play(state, press('fire'), wait(30)))).toMatchObject([
      { attacker: 'mine', points: 300 },
    ]);
  });

  test('one that nobody touches is gone after twenty seconds', () => {
    const state = mined('^...m', 32);
    expect(ticksUntil(state, () => state.hazards.length === 0)).toBe(1200);
  });
});

describe('the mortar', () => {
  test('it parks and lobs over steel, at a circle shown for 80 ticks', () => {
    const state = scene('o.@.^.', { awake });
    const [placed] = only('hazardPlaced', play(state, wait(1)));
    expect(at(placed)).toEqual([72, 8]);
    expect(ticksOf('tankDestroyed', play(state, wait(100)))).toEqual([79]);
    expect(at(enemy(state))).toEqual([0, 0]);
    expect(state.lastAttacker).toBe('mortar');
  });

  test('a player who leaves the circle is safe', () => {
    const state = scene('o.@.^..', { awake });
    expect(only('blast', play(state, wait(40), hold('right', 50)))).toHaveLength(1);
    expect(state.seats[0]!.deaths).toBe(0);
  });

  test('it cannot shell a player who has closed in', () => {
    expect(only('hazardPlaced', play(scene('o.^', { awake }), wait(300)))).toEqual([]);
  });
});

describe('the sniper', () => {
  test('it draws a line as far as steel, and 66 ticks later fires along it through brick', () => {
    const state = scene('n#.#^.@.', { awake });
    untilAction(state, enemy(state), 'snipe');
    expect(enemy(state).target).toEqual({ x: 96 * PIXEL, y: 8 * PIXEL });
    expect(only('fired', play(state, wait(65)))).toEqual([]);
    expect(only('tankDestroyed', play(state, wait(10)))).toMatchObject([{ seat: 0, attacker: 'sniper' }]);
    expect(brickPieces(state)).toBe(0);
  });

  test('it keeps to its line when the player leaves it', () => {
    const state = scene('n#..^. @@....', { awake });
    untilAction(state, enemy(state), 'snipe');
    expect(only('fired', play(state, wait(30), hold('down', 50)))).toHaveLength(1);
    expect(state.seats[0]!.deaths).toBe(0);
  });

  test('it takes no aim through steel', () => {
    expect(only('actionBegun', play(scene('n@^', { awake }), wait(300)))).toEqual([]);
  });
});

describe('the commander', () => {
  const shotAt = (drawing: string) => play(scene(drawing, { awake }), press('fire'));

  test('it shields the tanks within six cells, but not itself or another commander', () => {
    expect(effects(shotAt('>b@c'))).toEqual(['glanced']);
    expect(only('tankDestroyed', shotAt('>b@@c'))).toHaveLength(1);
    expect(effects(shotAt('>c@c'))).toEqual(['damaged']);
  });

  test('a clock cuts its links', () => {
    const state = scene('>b@c', { awake });
    give(state, 'clock');
    expect(only('tankDestroyed', play(state, press('fire')))).toHaveLength(1);
  });

  test('it keeps farther from a player than a basic tank that hunts them', () => {
    const meanGap = (mark: string) => {
      const state = scene(`...... ..${mark}... ...... ..^... ...... ......`, { awake });
      Object.assign(state.rules, { huntFrom: 0, siegeFrom: Infinity });
      let sum = 0;
      for (let tick = 0; tick < 3000; tick++) {
        player(state).shield = 9;
        play(state, wait(1));
        sum += Math.abs(enemy(state).x - player(state).x) + Math.abs(enemy(state).y - player(state).y);
      }
      return sum / 3000;
    };
    expect(meanGap('c')).toBeGreaterThan(1.3 * meanGap('b'));
  });
});

describe('barrels', () => {
  test('a shot lights one, it goes off 36 ticks later, and its neighbours follow', () => {
    const state = scene('>..***.. ......#.');
    const events = play(state, press('fire'), wait(120));
    const [lit] = ticksOf('hazardPlaced', events);
    expect(ticksOf('blast', events)[0] - lit).toBe(35);
    expect(picture(state).join('')).not.toContain('*');
    expect(brickPieces(state)).toBeLessThan(16);
  });

  test('the blast destroys even armour, for the points of whoever lit it', () => {
    const state = scene('...a. >..*b');
    play(state, press('fire'), wait(90));
    expect(state.seats[0]).toMatchObject({ kills: 2, score: 500, deaths: 0 });
  });

  test('it spares no player who stays beside it, but spares their base', () => {
    const state = scene('>*H');
    play(state, press('fire'), wait(60));
    expect(state).toMatchObject({ seats: [{ deaths: 1, kills: 0 }], baseHitsLeft: 2, lastAttacker: 'barrel' });
  });
});
