import { describe, expect, test } from 'vitest';
import { DOWN, LEFT, UP } from '../../src/game/geometry.ts';
import { isGunFree } from '../../src/game/combat/guns.ts';
import { aim, at, enemy, hold, only, play, player, press, put, scene, stops, ticksOf, wait } from './scene.ts';

describe('guns', () => {
  test('a tap fires once', () => {
    expect(ticksOf('fired', play(scene('>@'), press('fire'), wait(40)))).toEqual([0]);
  });

  test('holding fire repeats, 12 ticks apart at the least, and stops on letting go', () => {
    expect(ticksOf('fired', play(scene('>@'), hold('fire', 35), wait(20)))).toEqual([0, 12, 24]);
  });

  test.each([
    [6, [0, 12]],
    [7, [0]],
  ])('a tap %i ticks before the gun is free fires at %j', (early, shots) => {
    const events = play(scene('>@'), press('fire'), wait(11 - early), press('fire'), wait(30));
    expect(ticksOf('fired', events)).toEqual(shots);
  });

  test('a tap just before a tank has appeared is kept', () => {
    const events = play(scene('>@', { arriving: true }), wait(30), press('fire'), wait(20));
    expect(ticksOf('fired', events)).toEqual([36]);
  });

  test('a bullet keeps its slot through a 9-tick burst', () => {
    const state = scene('>..@');
    const [stopped] = ticksOf('bulletStopped', play(state, hold('fire', 24)));
    expect(stopped).toBe(15);
    expect(isGunFree(state, player(state))).toBe(false);
    expect(ticksOf('fired', play(state, hold('fire', 5)))).toEqual([15 + 9 + 1]);
  });

  test('a bullet that hits a tank frees its slot at once', () => {
    const events = play(scene('>..a'), hold('fire', 20));
    expect(ticksOf('tankHit', events)).toEqual([15]);
    expect(ticksOf('fired', events)).toEqual([0, 16]);
  });

  test.each([
    ['^', [24, 16]],
    ['>', [32, 24]],
    ['v', [24, 32]],
    ['<', [16, 24]],
  ])('a bullet starts at the middle of the front of %s', (mark, start) => {
    expect(only('fired', play(scene(`... .${mark}. ...`), press('fire'))).map(at)).toEqual([start]);
  });

  test.each([
    [0, 2, [0]],
    [1, 4, [0]],
    [2, 4, [0, 12]],
    [3, 4, [0, 12]],
  ])('with %i stars bullets fly %i px a tick, and leave at %j', (stars, speed, shots) => {
    const state = scene('>..........', { seats: [{ stars }] });
    expect(ticksOf('fired', play(state, hold('fire', 30)))).toEqual(shots);
    expect(at(state.bullets[0]!)).toEqual([16 + 30 * speed, 8]);
  });
});

describe('bullets', () => {
  test.each([
    [9.75, 1],
    [10, 0],
  ])('passing %f px from a tank’s centre makes %i kills', (aside, kills) => {
    const state = scene('>.b. ....');
    put(enemy(state), 32, aside);
    play(state, press('fire'), wait(30));
    expect(state.seats[0]!.kills).toBe(kills);
  });

  test.each([
    [5.75, ['bullet']],
    [6, []],
  ])('rivals that pass %f px apart stop by %j', (aside, stopped) => {
    const state = scene('>...b .....');
    put(enemy(state), 64, aside);
    aim(enemy(state), LEFT);
    expect(stops(play(state, press('fire'), wait(15)))).toEqual(stopped);
    expect(state.bullets).toHaveLength(stopped.length > 0 ? 0 : 2);
  });

  test('rivals cancel at the first pixel that brings them within 6 px', () => {
    for (let gap = 32; gap < 48; gap += 2) {
      const state = scene('>...p', { seats: [{ stars: 1 }] });
      put(enemy(state), 16 + gap, 0);
      aim(enemy(state), LEFT);
      expect(only('bulletStopped', play(state, press('fire'), wait(9))).map(at)).toEqual([[16 + gap / 2 - 2, 8]]);
    }
  });

  test.each(['^', '>', 'v', '<'])('a shot by %s at point blank stops at the muzzle', (mark) => {
    const events = play(scene(`.#. #${mark}# .#.`), press('fire'));
    expect(only('bulletStopped', events).map(at)).toEqual(only('fired', events).map(at));
  });

  test('bullets meet bullets before tanks: nose to nose, both live', () => {
    const state = scene('>b');
    aim(enemy(state), LEFT);
    expect(stops(play(state, press('fire')))).toEqual(['bullet']);
    expect(state.tanks).toHaveLength(2);
  });

  test('bullets meet terrain before tanks', () => {
    const state = scene('>.@. ..b. ....', { zoomed: true });
    expect(stops(play(state, press('fire')))).toEqual(['steel']);
    expect(state.tanks).toHaveLength(2);
  });

  test('a burst cancels nothing and hits nobody', () => {
    const state = scene('>..@ ...b');
    play(state, press('fire'), wait(15));
    put(enemy(state), 32, 0);
    play(state, wait(1));
    put(enemy(state), 35, 16);
    aim(enemy(state), UP);
    expect(stops(play(state, wait(10)))).toEqual(['edge']);
    expect(state.tanks).toHaveLength(2);
  });

  test('enemy bullets pass through enemies and each other', () => {
    const state = scene('b . b');
    aim(enemy(state, 0), DOWN);
    aim(enemy(state, 1), UP);
    expect(stops(play(state, wait(20)))).toEqual(['edge', 'edge']);
    expect(state.tanks).toHaveLength(2);
  });

  test('a destroyed tank fires nothing more, but its bullet flies on', () => {
    const state = scene('>b .. .. .. b^');
    aim(enemy(state), DOWN);
    const events = play(state, press('fire'), wait(28));
    expect(only('tankDestroyed', events)).toMatchObject([{ kind: 'basic', tick: 0 }, { seat: 1 }]);
    expect(only('fired', events)).toHaveLength(2);
  });
});

describe('partners', () => {
  test.each([
    ['easy', 60],
    ['normal', 60],
    ['hard', 267],
  ] as const)('on %s a partner’s bullet stuns for %i ticks, in which the tank can still fire', (difficulty, ticks) => {
    const state = scene('>>..', { difficulty });
    expect(only('tankHit', play(state, press('fire')))).toMatchObject([{ effect: 'stunned', seat: 1, by: 0 }]);
    expect(only('fired', play(state, hold(['', 'right fire'], ticks)))).not.toEqual([]);
    expect(at(player(state, 1))).toEqual([16, 0]);
    play(state, press(['', 'right']));
    expect(at(player(state, 1))).toEqual([16.75, 0]);
  });

  test('partners’ bullets do not cancel', () => {
    const events = play(scene('>..<'), press(['fire', 'fire']), wait(20));
    expect(only('tankHit', events)).toHaveLength(2);
  });
});
