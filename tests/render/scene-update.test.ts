import { expect, test } from 'vitest';
import { copyState } from '../../src/game/battle.ts';
import type { State } from '../../src/game/state.ts';
import { PIXEL, TANK } from '../../src/game/units.ts';
import { addEffect } from '../../src/render/effects.ts';
import { leaveRemnant } from '../../src/render/remains.ts';
import { actionProgress, type Scene } from '../../src/render/scene.ts';
import { advanceScene, createScene } from '../../src/render/scene-update.ts';
import { enemy, give, hold, play, player, press, scene as battle, wait } from '../game/scene.ts';

const stage = (state: State, reducedMotion = false) =>
  createScene(state, { localSeats: [0], chapter: 0, reducedMotion });

function run(scene: Scene, ...scripts: ReturnType<typeof hold>[]): void {
  for (const inputs of scripts.flat()) advanceScene(scene, scene.state, play(scene.state, [inputs]));
}

const arts = (scene: Scene) => scene.effects.map(({ art }) => art);

test('your own tank has moved even at the very start of the frame after a press', () => {
  const scene = stage(battle('>...'));
  const [own] = scene.actors;
  const before = own.x;
  run(scene, press('right'));
  expect(own.fromX).toBeGreaterThan(before);
  expect(own.x).toBe(player(scene.state).x + TANK / 2);
});

test('a small correction of another tank is eased, and a large one is not', () => {
  const scene = stage(battle('>b.....'));
  const other = scene.actors[1];
  const start = other.x;
  const corrected = copyState(scene.state);
  enemy(corrected).x += 8 * PIXEL;

  advanceScene(scene, corrected, []);
  expect(other.x).toBeGreaterThan(start);
  expect(other.x).toBeLessThan(start + 4 * PIXEL);
  run(scene, wait(10));
  expect(other.x).toBe(start + 8 * PIXEL);

  enemy(corrected).x += 48 * PIXEL;
  advanceScene(scene, corrected, []);
  expect([other.fromX, other.x]).toEqual([start + 56 * PIXEL, start + 56 * PIXEL]);
});

test('a kill explodes, shakes and shows its points, and in time leaves only its wreck', () => {
  const scene = stage(battle('>.b.b'));
  run(scene, press('fire'), wait(12));
  expect(arts(scene)).toEqual(['explosion', 'text']);
  expect(scene.effects.at(-1)?.variant).toBe('+100');
  expect(scene.shake).toBeGreaterThan(0);
  expect(scene.actors).toHaveLength(2);

  run(scene, wait(120));
  expect(arts(scene)).toEqual([]);
  expect(scene.shake).toBe(0);
  expect(scene.remains).toMatchObject([{ wreck: { kind: 'basic' } }]);
});

test('a stream of shots at one spot shows two sparks at a time, and another spot has its own', () => {
  const scene = stage(battle('>.@'));
  for (let tick = 0; tick < 30; tick++) {
    run(scene, wait(1));
    for (const x of [0, PIXEL, TANK]) addEffect(scene, 'sparks', { x, y: 0 });
  }
  expect(scene.effects.map(({ x }) => x)).toEqual([0, TANK, 0, TANK]);
});

test('reduced motion has no shake and no muzzle flash', () => {
  const scene = stage(battle('>.b.b'), true);
  run(scene, press('fire'));
  expect(arts(scene)).toEqual([]);
  run(scene, wait(12));
  expect(arts(scene)).toContain('explosion');
  expect(scene.shake).toBe(0);
});

test('an Arena kill leaves a wreck', () => {
  const scene = stage(battle('>..<', { ruleSet: 'arena', seats: [{}, { hull: 'scout' }] }));
  run(scene, press('fire'), wait(12));
  expect(arts(scene)).toEqual(['explosion']);
  expect(scene.remains).toMatchObject([{ wreck: { kind: 'scout' } }]);
});

test('kills close together leave one wreck and a scorch mark, however many there are', () => {
  const remains = [];
  for (let kill = 0; kill < 200; kill++)
    leaveRemnant(remains, { x: (kill % 20) * PIXEL, y: 0 }, { kind: 'fast', facing: 0 });
  expect(remains.map(({ wreck }) => wreck?.kind)).toEqual(['fast', undefined]);
});

test('tread marks follow each straight run, and fade once the tank has gone', () => {
  const scene = stage(battle('>... .... ....'));
  run(scene, hold('right', 32), hold('down', 20));
  expect(scene.trails.map(({ length }) => Math.round(length / PIXEL))).toEqual([24, 15]);
  run(scene, wait(40));
  expect(scene.trails).toEqual([]);
});

test('forest hides other tanks, but never your own', () => {
  const scene = stage(battle('>%%%b'));
  enemy(scene.state).x -= TANK;
  run(scene, hold('right', 22));
  expect(scene.actors.map(({ cover, hidden }) => [cover, hidden])).toEqual([
    [1, false],
    [1, true],
  ]);
});

test('the camera leads the way the tank faces, driving or still', () => {
  const scene = stage(battle('>....................'));
  const lead = () => (scene.camera.x - scene.actors[0].x) / PIXEL;
  run(scene, hold('right', 120));
  expect(lead()).toBeGreaterThan(24);
  run(scene, press('left'), wait(120));
  expect(lead()).toBeLessThan(-24);
});

test('a wind-up runs from 0 to 1 exactly as its shot comes due', () => {
  const scene = stage(battle('b . . . ^', { awake: true }));
  const actor = scene.actors.find(({ own }) => !own)!;
  while (actor.tank.action !== 'aim') run(scene, wait(1));
  expect(actionProgress(actor)).toBe(0);
  run(scene, wait(scene.state.rules.windUp - 1));
  expect(actionProgress(actor)).toBeCloseTo(1, 1);
  expect(scene.state.bullets).toEqual([]);
  run(scene, wait(1));
  expect(scene.state.bullets).toHaveLength(1);
});

test('the tank that hits the base is marked for as long as the base is safe', () => {
  const scene = stage(battle('.@b@ .@.@ ^@H@', { awake: true }));
  while (scene.state.baseGrace === 0) run(scene, wait(1));
  expect(scene.attackerId).toBe(enemy(scene.state).id);
  expect(scene.alarm).toBe(scene.state.baseGrace);
});

test('a boss is shown where it is throughout a charge, and forest never hides it', () => {
  const scene = stage(battle('%%%%% '.repeat(9) + '..^.. ..... H....', { level: { boss: 'harvester' } }));
  const boss = scene.actors.find(({ tank }) => tank.kind === 'harvester')!;
  while (boss.tank.action !== 'charge') run(scene, wait(1));
  run(scene, wait(10));
  expect(boss.tank.moving).toBe(true);
  expect([boss.y, boss.hidden]).toEqual([boss.tank.y + TANK / 2, false]);
});

test('a pick-up is named as it is taken, within the field', () => {
  const state = battle('>.......');
  const pickUpNames = { star: 'Better gun', grenade: '', helmet: '', clock: '', shovel: '', tank: '' };
  const scene = createScene(state, { localSeats: [0], chapter: 0, reducedMotion: false, pickUpNames });
  advanceScene(scene, state, give(state, 'star'));
  expect(scene.effects.at(-1)).toMatchObject({ art: 'text', variant: 'Better gun' });
  expect(scene.effects.at(-1)!.x).toBeGreaterThan(24 * PIXEL);
});
