import { describe, expect, test } from 'vitest';
import { KINDLING_TICKS } from '../../src/game/combat/hazards.ts';
import { distance, LEFT, RIGHT } from '../../src/game/geometry.ts';
import { enemiesOnField, isEnemy } from '../../src/game/queries.ts';
import type { State } from '../../src/game/state.ts';
import { CELL, TANK } from '../../src/game/units.ts';
import { SPIKE_WARNING } from '../../src/game/upgrades/data/traits.ts';
import { spikeProgress } from '../../src/game/upgrades/effects/elites.ts';
import { eliteScene } from './elite-scene.ts';
import { at, brickPieces, enemy, hold, only, play, player, press, ticksUntil, wait } from './scene.ts';

const awake = true;
const shoot = (state: State, ticks = 40) => play(state, press('fire'), wait(ticks));
const deaths = (state: State) => state.seats[0]!.deaths;

/** Awake, so that traits act, but no enemy drives or fires. */
function parked(...[trait, drawing]: Parameters<typeof eliteScene>): State {
  const state = eliteScene(trait, drawing, { awake });
  for (const specs of [state.rules.tanks, state.rules.elites[trait].specs]) {
    for (const kind of ['basic', 'armour'] as const) specs[kind] = { ...specs[kind], speed: 0, bullets: 0 };
  }
  return state;
}

describe('a splitting elite', () => {
  test('leaves two plain tanks, which show before they act and must be destroyed too', () => {
    const state = eliteScene('splitting', '.b. ... .^.');
    shoot(state, 20);
    const left = state.tanks.filter(isEnemy).map(({ kind, elite, appearing }) => [kind, elite, appearing > 30]);
    expect([left, state.outcome]).toEqual([Array(2).fill(['fast', null, true]), null]);
  });

  test('leaves tanks that float, if it did', () => {
    const state = eliteScene('splitting', '~h~ ~~~ .^.');
    shoot(state, 20);
    expect(state.tanks.filter(isEnemy).map(({ kind }) => kind)).toEqual(['hover', 'hover']);
  });

  test('leaves none beyond a wall', () => {
    const state = eliteScene('splitting', '.@b@. .@~@. ..^..');
    shoot(state, 20);
    expect(state.tanks.filter(isEnemy).map(at)).toEqual([[32, 0]]);
  });
});

describe('a mirroring elite', () => {
  test('sends back a shot at its front', () => {
    const state = eliteScene('mirroring', 'b . . ^');
    shoot(state);
    expect([enemiesOnField(state), deaths(state)]).toEqual([1, 1]);
  });

  test('falls to one at its side', () => {
    const state = eliteScene('mirroring', '>..b');
    shoot(state);
    expect([enemiesOnField(state), deaths(state)]).toEqual([0, 0]);
  });
});

test('a walling elite lays brick behind it', () => {
  const state = eliteScene('walling', '.@. .@. b@. .@. .@^', { awake });
  play(state, wait(120));
  expect(brickPieces(state)).toBeGreaterThan(0);
});

describe('a healing elite', () => {
  test('repairs its neighbour to one hit beyond its own, but not while a clock holds it', () => {
    const state = parked('healing', 'b@a@^');
    enemy(state, 1).hitsLeft = 1;
    state.frozen = 300;
    play(state, wait(290));
    expect(enemy(state, 1).hitsLeft).toBe(1);
    play(state, wait(900));
    expect(enemy(state, 1).hitsLeft).toBe(5);
  });

  test('repairs neither itself nor another healer', () => {
    const state = parked('healing', 'b@b@^');
    enemy(state, 1).elite = { trait: 'healing', cooldowns: {} };
    enemy(state).hitsLeft = 1;
    play(state, wait(300));
    expect([enemy(state).hitsLeft, enemy(state, 1).hitsLeft]).toEqual([1, 1]);
  });
});

describe('a blinking elite', () => {
  test('leaves the line of fire when hit, keeps its distance, and shows before it acts again', () => {
    const state = parked('blinking', '..b.. ..... ..... ..... ..^..');
    ticksUntil(state, () => enemy(state).hitsLeft === 2, 'fire');
    const [tank, me] = [enemy(state), player(state)];
    expect(Math.min(Math.abs(tank.x - me.x), Math.abs(tank.y - me.y))).toBeGreaterThanOrEqual(TANK);
    expect(distance(tank, me)).toBeGreaterThanOrEqual(5 * CELL);
    expect(tank.appearing).toBeGreaterThan(45);
  });

  test('never jumps to where it could not drive', () => {
    const state = parked('blinking', '.@b@. .@.@. .@.@. .@^@.');
    ticksUntil(state, () => state.outcome, 'fire');
    expect(state.outcome?.result).toBe('won');
  });
});

describe('a burning elite', () => {
  function afterItPassed(): State {
    const state = eliteScene('burning', '>.m.......', { awake });
    Object.assign(enemy(state), { facing: RIGHT, reload: 999 });
    ticksUntil(state, () => state.hazards.length >= 2);
    state.frozen = 9999;
    return state;
  }

  test('leaves fire that destroys a tank that follows, and spares enemies', () => {
    const state = afterItPassed();
    const events = play(state, wait(KINDLING_TICKS), hold('right', 60));
    expect(only('tankDestroyed', events)).toMatchObject([{ seat: 0, attacker: 'fire' }]);
    expect(enemy(state).hitsLeft).toBe(2);
  });

  test('leaves fire that smoulders first, and goes out without a blast', () => {
    const state = afterItPassed();
    Object.assign(state.hazards[0]!, { x: CELL, y: CELL, age: 0 });
    expect(ticksUntil(state, () => deaths(state))).toBe(KINDLING_TICKS);
    expect([only('blast', play(state, wait(180))), state.hazards]).toEqual([[], []]);
  });
});

describe('an explosive elite', () => {
  test('takes its neighbours with it a second later, to the player’s credit', () => {
    const state = eliteScene('explosive', '.ba. .... .... .^..');
    shoot(state, 60);
    expect(enemiesOnField(state)).toBe(1);
    play(state, wait(30));
    expect([enemiesOnField(state), state.seats[0]!.kills, deaths(state)]).toEqual([0, 2, 0]);
  });

  test('destroys a player who stays near', () => {
    const state = eliteScene('explosive', 'b..@b ^..@.');
    shoot(state, 90);
    expect(deaths(state)).toBe(1);
  });

  test('drops nothing that could reach the base', () => {
    const state = eliteScene('explosive', '>..b.@b ...H.@.');
    expect(only('hazardPlaced', shoot(state, 120))).toEqual([]);
    expect(enemiesOnField(state)).toBe(1);
  });
});

test.each([
  ['one shot from inside its ring', '>.b', 1],
  ['seven from outside', '>~~b', 7],
])('a domed elite falls to %s', (_, drawing, shots) => {
  const state = eliteScene('domed', drawing);
  let fired = 0;
  for (; !state.outcome && fired < 20; fired++) shoot(state);
  expect(fired).toBe(shots);
});

describe('a spiked elite', () => {
  test('warns, and then fires all four ways, time after time', () => {
    const state = parked('spiked', '..... ..b.. ..... ^....');
    const events = only('upgradeFired', play(state, wait(362)));
    const [warning, shots, nextWarning, nextShots] = events.map(({ tick }) => tick);
    expect(events.map(({ effect }) => effect)).toEqual(['warn', 'scatter', 'warn', 'scatter']);
    expect([shots! - warning!, nextShots! - nextWarning!]).toEqual([SPIKE_WARNING, SPIKE_WARNING]);
    expect([state.bullets.map(({ direction }) => direction), deaths(state)]).toEqual([[0, 1, 2, 3], 0]);
  });

  test('shows its lanes for as long as it warns, and hits a tank behind it', () => {
    const state = parked('spiked', 'b..^');
    enemy(state).facing = LEFT;
    ticksUntil(state, () => spikeProgress(state, enemy(state)) !== undefined);
    expect(ticksUntil(state, () => state.bullets.length)).toBe(SPIKE_WARNING);
    play(state, wait(30));
    expect(deaths(state)).toBe(1);
  });
});
