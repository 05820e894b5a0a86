import { describe, expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT } from '../../../src/game/geometry.ts';
import { layMine } from '../../../src/game/combat/hazards.ts';
import { bossOf } from '../../../src/game/bosses/bosses.ts';
import { lorryOf } from '../../../src/game/queries.ts';
import type { State } from '../../../src/game/state.ts';
import { ACHIEVEMENT_NAMES, watchAchievements, type AchievementName } from '../../../src/play/garage/achievements.ts';
import { aim, enemy, hold, play, player, press, put, scene, wait } from '../../game/scene.ts';

type Script = ReturnType<typeof hold>;

/** What the first seat achieves while these scripts are played. */
function achieved(state: State, ...scripts: Script[]): AchievementName[] {
  const achievedIn = watchAchievements(state, [0]);
  return scripts.flat().flatMap((inputs) => achievedIn(play(state, [inputs])));
}

/** A scene with something arranged in it. */
function arranged(drawing: string, options: Parameters<typeof scene>[1], arrange: (state: State) => unknown): State {
  const state = scene(drawing, options);
  arrange(state);
  return state;
}

const FIRE = hold('fire', 240);
const awake = { awake: true };
const lay = (state: State, kind) => (state.pickUp = { kind, x: player(state).x, y: player(state).y });
const withKills =
  (kills: number, shotsFired = 0) =>
  (state: State) =>
    Object.assign(state.seats[0]!, { kills, shotsFired });
const stayPut = (state: State) =>
  Object.assign(state.rules.tanks, { basic: { ...state.rules.tanks.basic, speed: 0, bullets: 0 } });
const WALLED = '>b... .###. .#H#.';

/** Each plays a scene that earns the achievement or, given `false`, just misses it. */
const SCENES: Record<AchievementName, (earns: boolean) => AchievementName[]> = {
  doubleKill: (earns) => achieved(scene(earns ? '>bb' : '>b.......b'), FIRE),
  riposte: (earns) =>
    achieved(
      arranged('>...b', {}, (state) => aim(enemy(state), LEFT)),
      wait(3),
      press('fire'),
      wait(earns ? 30 : 150),
      FIRE,
    ),
  quickDraw(earns) {
    const state = scene('>.b', awake);
    stayPut(state);
    if (earns) Object.assign(enemy(state), { action: 'aim', timer: 27, facing: LEFT });
    return achieved(state, FIRE);
  },
  longShot: (earns) => achieved(scene(earns ? '>.........b' : '>........b'), FIRE),
  sharpshooter: (earns) => achieved(arranged('>b', {}, withKills(9, earns ? 29 : 30)), press('fire'), wait(30)),
  rescue: (earns) =>
    achieved(
      arranged('>.b.. .###. .#H#.', {}, (state) => {
        put(enemy(state), 32, 0);
        state.field.cells.fill(0, 2 * state.field.columns, 3 * state.field.columns);
        state.field.pieces.fill(0, 2 * state.field.columns, 3 * state.field.columns);
        aim(enemy(state), DOWN);
      }),
      wait(earns ? 60 : 240),
      FIRE,
    ),
  wholeWall: (earns) =>
    achieved(
      arranged(WALLED, {}, (state) => {
        withKills(9)(state);
        if (!earns) state.field.pieces[3 * state.field.columns + 4] = 0b1100;
      }),
      FIRE,
    ),
  ambush: (earns) => achieved(scene('>%.b'), hold('right', earns ? 22 : 0), FIRE),
  grenade: (earns) =>
    achieved(
      arranged(earns ? '^bbbb' : '^bbb', {}, (state) => lay(state, 'grenade')),
      wait(1),
    ),
  freeze: (earns) =>
    achieved(
      arranged('>bbb', awake, (state) => [stayPut(state), earns && lay(state, 'clock')]),
      FIRE,
    ),
  steel: (earns) => achieved(scene('>.@b', { seats: [{ stars: earns ? 3 : 2 }] }), FIRE),
  teamwork: (earns) =>
    achieved(
      scene('>.b.<', { seats: [{}, { wingman: earns }] }),
      press(['', 'fire']),
      hold(['', ''], 30),
      hold(['fire', ''], 60),
    ),
  barrels: (earns) =>
    achieved(
      scene(`...b.... ........ >....*b. ........ ....${earns ? 'b' : '.'}... ........`, { zoomed: true }),
      press('fire'),
      wait(90),
    ),
  defuse: (earns) =>
    achieved(
      arranged('>.s', { awake: earns }, (state) => earns && Object.assign(enemy(state), { action: 'fuse', timer: 75 })),
      FIRE,
    ),
  flank: (earns) =>
    achieved(
      arranged('>.d', {}, (state) => (enemy(state).facing = earns ? RIGHT : DOWN)),
      FIRE,
    ),
  mine: (earns) =>
    achieved(
      arranged('>...m', {}, (state) => {
        layMine(state, enemy(state), []);
        put(state.hazards[0]!, earns ? 60 : 36, 8);
      }),
      FIRE,
    ),
  drift: (earns) => achieved(scene('>----b'), hold('right', 45), wait(earns ? 0 : 60), FIRE),
  commander: (earns) => achieved(scene(earns ? '>.cb' : '>.c.....b'), FIRE),
  factories: (earns) =>
    achieved(
      arranged('>.E.E .....', { level: { goal: 'demolish' } }, (state) => {
        enemy(state, 0).hitsLeft = enemy(state, 1).hitsLeft = 1;
      }),
      press('fire'),
      wait(earns ? 300 : 660),
      FIRE,
    ),
  escort: (earns) =>
    achieved(
      arranged('L.D ^..', { level: { goal: 'escort' } }, (state) => (lorryOf(state)!.hitsLeft -= earns ? 0 : 1)),
      wait(600),
    ),
  boss: (earns) =>
    achieved(
      arranged(`${'....... '.repeat(5)}...^...`, { level: { boss: 'harvester' } }, (state) => {
        play(state, wait(1));
        Object.assign(bossOf(state)!, { action: 'exposed', timer: 600, hitsLeft: 1, phase: 1 });
        state.seats[0]!.deaths = earns ? 0 : 1;
      }),
      hold('fire', 400),
    ),
  combination: (earns) => achieved(scene('>b', { seats: [{ upgrades: ['rear', earns ? 'sides' : 'plating'] }] }), FIRE),
  skirmish: (earns) =>
    achieved(
      arranged('>b', { ruleSet: 'skirmish' }, (state) => (state.setup.overrides.enemySpeed = earns ? 150 : 125)),
      FIRE,
    ),
  payback: (earns) =>
    achieved(
      arranged('>.v', { ruleSet: 'arena' }, (state) => earns && (state.seats[0]!.destroyedBy = 1)),
      hold(['fire', ''], 120),
    ),
};

describe.each(ACHIEVEMENT_NAMES)('%s', (name) => {
  test('is earned', () => expect(SCENES[name](true)).toContain(name));
  test('is just missed', () => expect(SCENES[name](false)).not.toContain(name));
});

test('what another seat does earns nothing', () => {
  const state = scene('^>bb');
  expect(achieved(state, hold(['', 'fire'], 120))).toEqual([]);
  expect(state.seats[1]!.kills).toBe(2);
});

test('a grenade’s kills are not shots', () => {
  expect(
    achieved(
      arranged('^.........bb', {}, (state) => lay(state, 'grenade')),
      wait(5),
    ),
  ).toEqual([]);
});
