import { describe, expect, test } from 'vitest';
import { DOWN, UP } from '../../src/game/geometry.ts';
import { at, enemy, hold, only, play, player, press, put, scene, ticksOf, wait } from './scene.ts';

describe('driving', () => {
  test.each([
    ['up', [16, 10]],
    ['right', [22, 16]],
    ['down', [16, 22]],
    ['left', [10, 16]],
  ])('a player drives %s at 0.75 px a tick, and stops on letting go', (direction, end) => {
    const state = scene('... .^. ...');
    play(state, hold(direction, 8));
    expect(player(state).moving).toBe(true);
    play(state, wait(5));
    expect(at(player(state))).toEqual(end);
    expect(player(state).moving).toBe(false);
  });

  test.each([
    ['>', 11.75, 8],
    ['>', 12, 16],
    ['<', 12, 8],
    ['<', 12.25, 16],
  ])('facing %s at %f px, a quarter turn snaps to %i', (mark, x, lane) => {
    const state = scene(`${mark}.. ...`);
    put(player(state), x, 0);
    play(state, press('down'));
    expect(at(player(state))).toEqual([lane, 0.75]);
  });

  test('reversing does not snap', () => {
    const state = scene('>.. ...');
    put(player(state), 11, 3);
    play(state, press('left'));
    expect(at(player(state))).toEqual([10.25, 2.25]);
  });

  test('a tank stops flush against another', () => {
    const state = scene('>.b');
    play(state, hold('right', 40));
    expect(at(player(state))).toEqual([16, 0]);
  });

  test('with a tank in the way of the snap, it still turns and eases onto the free lane', () => {
    const state = scene('>.b ... ...');
    put(player(state), 14, 0);
    put(enemy(state), 30, 0);
    play(state, press('down'));
    expect(player(state).facing).toBe(DOWN);
    expect(at(player(state))).toEqual([13.25, 0.75]);
    play(state, hold('down', 11));
    expect(at(player(state))).toEqual([8, 9]);
  });

  test('halfway between two free lanes, a tank eases the way it was moving', () => {
    const state = scene('b.< ... ...');
    put(player(state), 20, 0);
    put(enemy(state), 4, 0);
    play(state, press('down'));
    put(enemy(state), 0, 32);
    put(player(state), 20, 0);
    play(state, hold('down', 8));
    expect(at(player(state))).toEqual([16, 6]);
  });

  test('an appearing tank reserves its spot and cannot be hit', () => {
    const state = scene('>E.', { reserves: [{ kind: 'basic', count: 1 }] });
    const events = play(state, wait(1), hold('right fire', 40));
    expect(at(player(state))).toEqual([0, 0]);
    expect(only('bulletStopped', events)).toMatchObject([{ by: 'edge' }]);
    expect(enemy(state).hitsLeft).toBe(1);
  });

  test('speeds scale by percent, rounded to quarter pixels', () => {
    const state = scene('>....', { overrides: { playerSpeed: 150, bulletSpeed: 70, enemySpeed: 50 } });
    play(state, press('right fire'));
    expect(at(player(state))).toEqual([1.25, 0]);
    expect(at(state.bullets[0]!)).toEqual([1.25 + 16 + 1.5, 8]);
    expect(state.rules.tanks.fast.speed).toBe(2);
    expect(state.rules.fastBulletSpeed).toBe(11);
  });
});

describe('corner assist', () => {
  const halfBlocked = () =>
    scene(
      `
      @@..@@
      @@..@@
      .^....
      ......
      `,
      { zoomed: true },
    );

  test('on the sixth tick it slides the tank into the opening, at its own speed and still facing ahead', () => {
    const state = halfBlocked();
    play(state, hold('up assist', 5));
    expect(at(player(state))).toEqual([8, 16]);
    play(state, hold('up assist', 2));
    expect(at(player(state))).toEqual([9.5, 16]);
    expect(player(state).facing).toBe(UP);
    play(state, hold('up assist', 40));
    expect(at(player(state))).toEqual([16, 0]);
  });

  test('it is each player’s own setting', () => {
    const state = scene('@@..@@..@@ @@..@@..@@ .^.....^.. ..........', { zoomed: true });
    play(state, hold(['up', 'up assist'], 50));
    expect(state.tanks.map(at)).toEqual([
      [8, 16],
      [48, 0],
    ]);
  });

  test('it holds fire while it slides, and then fires a tap made meanwhile', () => {
    const state = halfBlocked();
    const events = play(state, hold('up assist', 6), press('up assist fire'), hold('up assist', 20));
    expect(only('fired', events).map(at)).toEqual([[24, 16]]);
  });

  test('it works with fire held', () => {
    const state = halfBlocked();
    expect(ticksOf('fired', play(state, hold('up assist fire', 17)))).toEqual([0, 15]);
    expect(at(player(state))).toEqual([16, 15.25]);
  });

  test('a tank that gets in its way ends the slide and frees the gun', () => {
    const state = scene('@@..@@ @@..@@ .^..b. ......', { zoomed: true });
    play(state, hold('up assist', 6));
    put(enemy(state), 26, 16);
    expect(ticksOf('fired', play(state, hold('up assist fire', 4)))).toEqual([8]);
  });

  test('it does not start towards a lane that a tank is partly in', () => {
    const state = scene('@@..@@ @@..@@ .^..b. ......', { zoomed: true });
    put(enemy(state), 30, 16);
    play(state, hold('up assist', 8));
    expect(at(player(state))).toEqual([8, 16]);
  });

  test('it waits until the tank has eased onto a lane', () => {
    const state = scene('@@.... @@.... .^.... ......', { zoomed: true });
    play(state, hold('up', 6));
    put(player(state), 11, 16);
    play(state, hold('up assist', 2));
    expect(at(player(state))).toEqual([9.5, 16]);
  });

  test('a slide cut short frees the gun, and eases back to the nearest lane', () => {
    const state = halfBlocked();
    expect(only('fired', play(state, hold('up assist', 8), press('fire')))).toHaveLength(1);
    expect(at(player(state))).toEqual([10.25, 16]);
    play(state, hold('up', 10));
    expect(at(player(state))).toEqual([8, 16]);
  });

  test.each([
    ['the whole front is blocked', '@@@..@ @@@..@ .^.... ......'],
    ['the opening is too narrow', '@@.@@@ @@.@@@ .^.... ......'],
    ['terrain is beside the tank', '@@..@@ @@..@@ .^.... ...@..'],
    ['a tank is beside it', '@@..@@ @@..@@ .^.b.. ......'],
    ['a tank, not terrain, is ahead', 'b..... ...... .^.... ......'],
  ])('it does nothing when %s', (_, drawing) => {
    const state = scene(drawing, { zoomed: true });
    const events = play(state, hold('up assist', 10), press('up assist fire'));
    expect(at(player(state))).toEqual([8, 16]);
    expect(ticksOf('fired', events)).toEqual([10]);
  });
});
