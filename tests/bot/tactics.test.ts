import { describe, expect, test } from 'vitest';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { isSafeShot } from '../../src/bot/friendly-fire.ts';
import { SKILL_PROFILES, SKILLS, type Skill } from '../../src/bot/skill.ts';
import { DOWN, LEFT, RIGHT } from '../../src/game/geometry.ts';
import { makeInput, NO_INPUT } from '../../src/game/input.ts';
import type { PickUpKind } from '../../src/game/kinds.ts';
import type { State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { TANK } from '../../src/game/units.ts';
import { aim, enemy, only, player, put, scene, stops } from '../game/scene.ts';
import { watch } from './watch.ts';

/** The inputs of a bot in the first seat, while a second seat holds `other`. */
function inputsOf(state: State, skill: Skill, ticks: number, other = NO_INPUT) {
  const bot = createBot(0, skill, 1);
  return Array.from({ length: ticks }, () => {
    const input = botInput(bot, state);
    step(state, [input, other]);
    return input;
  });
}

describe.each(SKILLS)('a %s', (skill) => {
  test.each([
    ['finds its way through a maze', '^@...  .@.@.  .@.@.  ...@b'],
    ['digs through brick', '>##@.  @@##.  ..@@b'],
    ['shoots across water', '>.~..  ..~..  ..~.b'],
    ['shoots through brick that it cannot get to', '>.~##b'],
    ['crosses ice and turns on it', '>-----  @@@-@@  ------  -@@@@@  ----b@'],
  ])('%s', (_, drawing) => {
    const state = scene(drawing);
    watch(state, [skill], 20);
    expect(state.outcome?.result).toBe('won');
  });

  test('takes its reaction time to answer a shot', () => {
    const [calm, shotAt] = [false, true].map((fires) => {
      const state = scene('>~~~~~~~~b');
      // Shielded, so that the bot has no reason to fire but the bullet.
      enemy(state).shield = 1000;
      if (fires) aim(enemy(state), LEFT);
      else enemy(state).facing = LEFT;
      put(enemy(state), 60, 0);
      return inputsOf(state, skill, 60);
    });
    const { reaction } = SKILL_PROFILES[skill];
    expect(shotAt!.slice(0, reaction)).toEqual(calm!.slice(0, reaction));
    if (skill === 'veteran') expect(shotAt).not.toEqual(calm);
  });
});

describe('under fire', () => {
  test('it shoots down a bullet that it cannot dodge', () => {
    const state = scene('^~~~~b');
    aim(enemy(state), LEFT).shield = 1000;
    expect(stops(watch(state, ['veteran'], 2).events)).toContain('bullet');
    expect(state.seats[0]!.deaths).toBe(0);
  });

  test('it steps aside from a bullet that it cannot shoot down', () => {
    const state = scene('.~~~~~  >~~~~b  .~~~~~');
    put(aim(enemy(state), LEFT), 80, 24);
    enemy(state).shield = 1000;
    expect(stops(watch(state, ['veteran'], 2).events)).toEqual(['edge']);
    expect(state.seats[0]!.deaths).toBe(0);
  });
});

describe('attacking', () => {
  test('it breaks steel with three stars, and wastes no shot on it without', () => {
    const [plain, starred] = [0, 3].map((stars) => scene('>.@.b', { seats: [{ stars }] }));
    for (const state of [plain!, starred!]) watch(state, ['veteran'], 10);
    expect(plain!.seats[0]!.shotsFired).toBe(0);
    expect(starred!.outcome?.result).toBe('won');
  });

  test('it leads a tank that crosses its line', () => {
    const state = scene('>........  ~~~~~~~~~  ~~~~~~~~~  @@@@^@@@@', { ruleSet: 'arena' });
    const bot = createBot(1, 'veteran', 1);
    for (let tick = 0; tick < 90; tick++) step(state, [makeInput(RIGHT), botInput(bot, state)]);
    expect(player(state).hitsLeft).toBe(1);
  });

  test('it goes for the enemy by the base before a nearer one', () => {
    const state = scene(`
      b.........
      .@........
      ..^.......
      ..........
      ..........
      .....p....
      .........H
    `);
    state.tick = state.rules.siegeFrom;
    const destroyed = only('tankDestroyed', watch(state, ['veteran'], 20).events);
    expect(destroyed.map(({ kind }) => kind)).toEqual(['power', 'basic']);
  });

  test('on Hard it drives round the base rather than shoot at an enemy behind it', () => {
    const state = scene('.......  .......  >..H..b', { difficulty: 'hard' });
    watch(state, ['veteran'], 20);
    expect(state).toMatchObject({ baseHitsLeft: 2, outcome: { result: 'won' } });
  });

  test('with nobody to fight it turns from the wall and stands still', () => {
    const inputs = inputsOf(scene('^...  ....'), 'veteran', 300);
    expect(inputs.filter((input) => input !== NO_INPUT)).toEqual([makeInput(RIGHT)]);
  });
});

describe('with an upgrade', () => {
  const seats = [{ upgrades: ['plating' as const] }];

  test('only a Veteran keeps firing with no enemy in line', () => {
    const keepsFiring = (skill: Skill, options = {}) => {
      const state = scene('>....  @@@@@  @@@@b', options);
      watch(state, [skill], 5);
      return state.seats[0]!.shotsFired > 0;
    };
    expect(SKILLS.filter((skill) => keepsFiring(skill, { seats }))).toEqual(['veteran']);
    expect(keepsFiring('veteran')).toBe(false);
  });

  test('a Veteran still holds its fire beside a barrel', () => {
    const state = scene('>*@b', { seats });
    watch(state, ['veteran'], 5);
    expect(state.seats[0]).toMatchObject({ shotsFired: 0, deaths: 0 });
  });
});

describe('with a partner', () => {
  test.each<[PickUpKind, boolean]>([
    ['star', false],
    ['tank', false],
    ['helmet', true],
    ['shovel', true],
  ])('a wingman fetches a %s: %s', (kind, fetches) => {
    const state = scene('>.....  ......  >.....', { seats: [{}, { wingman: true }] });
    state.pickUp = { kind, x: 5 * TANK, y: 2 * TANK };
    watch(state, [null, 'regular'], 5);
    expect(player(state, 1).x > 0).toBe(fetches);
    expect(state.pickUp === null).toBe(fetches);
  });

  test('it does not shoot through its partner', () => {
    const state = scene('>.^..b  ......');
    const { conduct } = watch(state, ['veteran', null], 10);
    expect(conduct[0]!.shotsAtPartner).toBe(0);
    expect(state.outcome?.result).toBe('won');
  });

  test('a wingman leaves the line between its partner and a tank that it has stunned', () => {
    const state = scene('>.>.b  @@.@@', { seats: [{}, { wingman: true }] });
    enemy(state).stun = 999;
    const { conduct } = watch(state, [null, 'regular'], 2);
    expect(Math.max(...conduct[1]!.track.map(({ y }) => y))).toBe(TANK);
  });

  test('it takes a shot at point blank that stops short of a partner beside the target', () => {
    const state = scene('.v  >b  ..');
    put(player(state, 0), 16, 0);
    put(enemy(state), 16, 18.5);
    put(player(state, 1), 0, 19.5);
    expect(isSafeShot(state, player(state, 0), DOWN, 14)).toBe(true);
    expect(isSafeShot(state, player(state, 0), DOWN)).toBe(false);
  });

  test('it digs towards a partner who faces it', () => {
    const state = scene('>#..<  @@.@@  b..@@');
    watch(state, ['veteran', null], 10);
    expect(state.outcome?.result).toBe('won');
  });

  test('it backs out of a corridor that its partner drives down', () => {
    const state = scene('@@@@@..  ..<..>.  @@@@@..');
    put(player(state, 0), 32, 16);
    put(player(state, 1), 0, 16);
    inputsOf(state, 'regular', 170, makeInput(RIGHT));
    expect(player(state, 1).x).toBe(6 * TANK);
  });
});

describe('in the Arena', () => {
  const hiddenAt = (x: number, y: number) => {
    const state = scene('>...%%%  ....%%%  v...%%%', { ruleSet: 'arena' });
    put(player(state, 1), x, y);
    return state;
  };

  test('it plays the same wherever in the forest a rival hides', () => {
    expect(inputsOf(hiddenAt(96, 0), 'veteran', 60)).toEqual(inputsOf(hiddenAt(96, 32), 'veteran', 60));
  });

  test('a rival that fires from the forest is found', () => {
    const state = hiddenAt(96, 0);
    player(state, 1).facing = DOWN;
    inputsOf(state, 'veteran', 240, makeInput(null, true));
    expect(state.seats[0]!.kills).toBe(1);
  });
});
