import { describe, expect, test } from 'vitest';
import { LEFT } from '../../src/game/geometry.ts';
import {
  aim,
  at,
  brickPieces,
  enemy,
  hold,
  only,
  picture,
  play,
  player,
  press,
  put,
  scene,
  stops,
  ticksUntil,
  wait,
} from './scene.ts';

describe('terrain', () => {
  test.each([
    ['ground', '.', 48, 'edge'],
    ['brick', '#', 16, 'brick'],
    ['steel', '@', 16, 'steel'],
    ['water', '~', 16, 'edge'],
    ['forest', '%', 48, 'edge'],
    ['tree', 'T', 16, 'tree'],
    ['ice', '-', 48, 'edge'],
    ['the base', 'H', 16, 'guard'],
  ])('%s (%s) lets a tank reach %i px, and its bullet stops by %s', (_, mark, reach, obstacle) => {
    const state = scene(`>.${mark}.`);
    play(state, hold('right', 80));
    expect(at(player(state))).toEqual([reach, 0]);
    expect(stops(play(state, press('fire'), wait(30)))).toEqual([obstacle]);
  });

  test.each(['up', 'right', 'down', 'left'])('a shot %s removes brick 16 wide and 4 deep', (direction) => {
    const state = scene(`
      #####
      ##.##
      #.^.#
      ##.##
      #####
    `);
    const before = brickPieces(state);
    const events = play(state, press(`${direction} fire`), wait(30));
    expect(before - brickPieces(state)).toBe(4);
    expect(only('bulletStopped', events)).toMatchObject([{ by: 'brick', broke: true }]);
    expect(state.field.pieces.filter((bits) => bits !== 0 && bits !== 0b1111)).toEqual(
      Array(2).fill({ up: 0b0011, right: 0b1010, down: 0b1100, left: 0b0101 }[direction]),
    );
  });

  test('one piece left blocks its whole cell, and one shot clears it', () => {
    const state = scene('>..#... .......', { zoomed: true });
    state.field.pieces[3] = 0b0010;
    play(state, hold('right', 30));
    expect(at(player(state))).toEqual([8, 0]);
    play(state, press('fire'), hold('right', 60));
    expect(at(player(state))).toEqual([40, 0]);
  });

  test('what a shot cannot break stays, and the brick beside it goes', () => {
    const state = scene('>..@. ...#.', { zoomed: true });
    play(state, hold('fire', 40));
    expect(picture(state)).toEqual(['...@.', '...#.']);
    expect(brickPieces(state)).toBe(2);
  });

  test('a bullet is 10 px wide against terrain', () => {
    const firstStop = (y: number) => {
      const state = scene('>...@... ........ ........ ........ ....@...', { zoomed: true });
      put(player(state), 0, y);
      return stops(play(state, press('fire'), wait(30)))[0];
    };
    expect([4.75, 5, 19, 19.25].map(firstStop)).toEqual(['steel', 'edge', 'edge', 'steel']);
  });

  test.each([
    [1.75, [0b1010, 0b1010, 0b1111]],
    [2, [0b1011, 0b1010, 0b1110]],
  ])('a shot from %f px off its lane takes the four pieces nearest its line', (y, left) => {
    const state = scene('>..# ...# ...#', { zoomed: true });
    put(player(state), 0, y);
    play(state, press('fire'), wait(10));
    expect(state.field.pieces.filter(Boolean)).toEqual(left);
  });

  test.each([
    [2, '@', '....@@'],
    [3, '@', '.....@'],
    [3, '#', '.....#'],
    [3, 'T', '....TT'],
  ])('a shot with %i stars at %s leaves %s', (stars, mark, row) => {
    const state = scene(`>.${mark}`, { seats: [{ stars }] });
    play(state, press('fire'), wait(30));
    expect(picture(state)).toEqual([row, row]);
  });

  test('a three-star shot digs no steel behind brick', () => {
    const state = scene('>..#@ ...#@', { zoomed: true, seats: [{ stars: 3 }] });
    state.field.pieces[3] = state.field.pieces[8] = 0b1010;
    play(state, press('fire'), wait(10));
    expect(picture(state)).toEqual(['....@', '....@']);
  });

  test('a three-star shot digs no brick behind a tree', () => {
    const state = scene('>...#. ....#. ....T#', { zoomed: true, seats: [{ stars: 3 }] });
    state.field.pieces[4] = state.field.pieces[10] = 0b1010;
    put(player(state), 0, 2);
    play(state, press('fire'), wait(10));
    expect(state.field.pieces[17]).toBe(0b1111);
  });

  test('enemies break brick but not steel', () => {
    const state = scene('#.p @.p');
    aim(enemy(state, 0), LEFT);
    aim(enemy(state, 1), LEFT);
    expect(only('bulletStopped', play(state, wait(10)))).toMatchObject([
      { by: 'brick', broke: true },
      { by: 'steel', broke: false },
    ]);
  });
});

describe('ice', () => {
  const slideOn = (drawing: string) => {
    const state = scene(drawing);
    play(state, hold('right', 16), wait(60));
    return at(player(state))[0]! - 12;
  };

  test('a player who lets go slides 28 px', () => expect(slideOn('>----')).toBe(28));
  test('nobody slides on ground', () => expect(slideOn('>....')).toBe(0));
  test('a slide ends at a wall', () => expect(slideOn('>--@')).toBe(20));
  test('a slide ends as the centre leaves the ice', () => expect(slideOn('>-...')).toBe(12.75));

  test.each(['easy', 'normal'] as const)('on %s, steering ends a slide at once', (difficulty) => {
    const state = scene('>----', { difficulty });
    play(state, hold('right', 16), wait(4), press('left'));
    expect(at(player(state))).toEqual([14.25, 0]);
    expect(player(state).slide).toBe(0);
  });

  test('on hard, the first 13 px cannot be steered', () => {
    const state = scene('>----', { difficulty: 'hard' });
    play(state, hold('right', 16), wait(1));
    const ticks = ticksUntil(state, () => player(state).facing === LEFT, 'left');
    expect(ticks).toBe(Math.ceil(13 / 0.75));
  });

  test('a slide that a tank has stopped does not go on when the way clears', () => {
    const state = scene('>-b--');
    play(state, hold('right', 16), wait(10));
    put(enemy(state), 64, 0);
    play(state, wait(10));
    expect(at(player(state))).toEqual([16, 0]);
  });

  test('a tank that stood blocked does not slide when the way clears', () => {
    const state = scene('>-b--');
    play(state, hold('right', 30));
    put(enemy(state), 64, 0);
    play(state, wait(10));
    expect(at(player(state))).toEqual([16, 0]);
  });

  test('an enemy stopped by the clock does not slide', () => {
    const state = scene('b - - - -', { awake: true });
    ticksUntil(state, () => at(enemy(state))[1]! > 14);
    const stoppedAt = at(enemy(state));
    state.frozen = 100;
    play(state, wait(30));
    expect(at(enemy(state))).toEqual(stoppedAt);
  });
});
