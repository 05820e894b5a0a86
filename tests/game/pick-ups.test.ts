import { describe, expect, test } from 'vitest';
import { LEFT } from '../../src/game/geometry.ts';
import { PICK_UP_KINDS } from '../../src/game/pick-ups.ts';
import {
  aim,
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
  stops,
  ticksUntil,
  wait,
} from './scene.ts';

describe('drops', () => {
  function dropIn(drawing: string, seed: number) {
    const state = scene(drawing, { seed });
    enemy(state).carriesPickUp = true;
    play(state, press('fire'));
    return state.pickUp!;
  }
  const seeds = (count: number) => [...Array(count).keys()];

  test('the first hit drops, in place of the last drop, and later hits do not', () => {
    const state = scene('.>a');
    state.pickUp = { kind: 'star', x: 128, y: 0 };
    enemy(state).carriesPickUp = true;
    const events = play(state, hold('fire', 30));
    expect(only('pickUpDropped', events)).toMatchObject([{ tick: 0 }]);
    play(state, wait(2000));
    expect(at(state.pickUp)).toEqual([0, 0]);
  });

  test('a drop lands where the player can get to, digging if need be', () => {
    const places = seeds(30).map((seed) => String(at(dropIn('.~.#>a@.', seed))));
    expect(new Set(places)).toEqual(new Set(['32,0']));
  });

  test('a drop is within reach of where the player is now, not of their start', () => {
    const state = scene('>~..a');
    put(player(state), 48, 0);
    enemy(state).carriesPickUp = true;
    play(state, press('fire'));
    expect(at(state.pickUp!)).toEqual([32, 0]);
  });

  test('a drop never lands behind the base’s wall', () => {
    const places = seeds(30).map((seed) => String(at(dropIn('.#.>a @H@@@', seed))));
    expect(new Set(places)).toEqual(new Set(['32,0']));
  });

  test('stars and grenades are 2 in 8, and the others 1', () => {
    const kinds = seeds(1200).map((seed) => dropIn('.>a', seed).kind);
    const eighths = PICK_UP_KINDS.map((kind) => [kind, Math.round(kinds.filter((k) => k === kind).length / 150)]);
    expect(Object.fromEntries(eighths)).toEqual({ star: 2, grenade: 2, helmet: 1, clock: 1, shovel: 1, tank: 1 });
  });

  test('driving onto one takes it, for 500; an enemy does not', () => {
    const state = scene('>..b');
    state.pickUp = { kind: 'star', x: 128, y: 0 };
    put(enemy(state), 40, 0);
    expect(ticksUntil(state, () => !state.pickUp, 'right')).toBe(22);
    expect(state.seats[0]).toMatchObject({ score: 500, stars: 1 });
  });

  test.each(PICK_UP_KINDS)(
    'a wingman takes a %s unless it is a star, a life or, since edition 2, a grenade',
    (kind) => {
      const isLeft = (edition) => {
        const state = scene('^^', { edition, seats: [{}, { wingman: true }] });
        give(state, kind, 1);
        return state.pickUp !== null;
      };
      expect(isLeft(1)).toBe(['star', 'tank'].includes(kind));
      expect(isLeft(2)).toBe(['star', 'tank', 'grenade'].includes(kind));
    },
  );
});

describe('effects', () => {
  test('stars stop at three', () => {
    const state = scene('^', { seats: [{ stars: 2 }] });
    give(state, 'star');
    give(state, 'star');
    expect(state.seats[0]!.stars).toBe(3);
  });

  test('a tank is one life', () => {
    const state = scene('^');
    expect(give(state, 'tank')).toContainEqual({ type: 'extraLife', seat: 0, tick: 0 });
    expect(state.seats[0]!.lives).toBe(4);
  });

  test('a grenade destroys every enemy that has appeared, for no points and no drop', () => {
    const state = scene('^^abE', { reserves: [{ kind: 'fast', count: 1 }] });
    enemy(state).carriesPickUp = true;
    expect(only('tankDestroyed', give(state, 'grenade'))).toMatchObject([{ points: 0 }, { points: 0 }]);
    expect(state.tanks.map(({ kind }) => kind)).toEqual(['player', 'player', 'fast']);
    expect(state.seats[0]).toMatchObject({ score: 500, kills: 0 });
    expect(state.pickUp).toBeNull();
  });

  test.each([
    [599, 3],
    [600, 2],
  ])('a hit %i ticks after a second helmet leaves %i lives', (ticks, lives) => {
    const state = scene('^b');
    give(state, 'helmet');
    play(state, wait(100));
    give(state, 'helmet');
    play(state, wait(ticks - 1));
    aim(enemy(state), LEFT);
    play(state, wait(1));
    expect(state.seats[0]!.lives).toBe(lives);
  });

  test('a helmet stops a bullet on the tick it is taken', () => {
    const state = scene('^b');
    aim(enemy(state), LEFT);
    expect(stops(give(state, 'helmet'))).toEqual(['shield']);
  });

  test('a clock freezes enemies and their guns for 600 ticks from the last one, new arrivals too', () => {
    const state = scene('^@bE @@.. @@..', { awake: true, reserves: [{ kind: 'basic', count: 1 }] });
    give(state, 'clock');
    play(state, wait(100));
    give(state, 'clock');
    const places = state.tanks.map(at);
    expect(only('fired', play(state, wait(600)))).toEqual([]);
    expect(state.tanks.map(at)).toEqual(places);
    play(state, wait(1));
    expect([enemy(state, 0).moving, enemy(state, 1).moving]).toEqual([true, true]);
  });

  const walled = (mark: string) => ['........', `...${mark.repeat(4)}.`, ...Array(2).fill(`...${mark}HH${mark}.`)];

  test('after a shovel the map is as the level had it, so no corridor stays walled off', () => {
    const state = scene('^....... ...#%~@. ....H... ........', { zoomed: true });
    const before = picture(state);
    state.field.pieces[11] = 0b0001;
    give(state, 'shovel');
    expect(picture(state)).toEqual(walled('@'));
    play(state, wait(1250));
    expect(picture(state)).toEqual(before);
    expect(brickPieces(state)).toBe(4);
  });

  test('a shovel makes the wall steel for 1,250 ticks from the last one, and in edition 1 then whole brick', () => {
    const state = scene('^....... ...#.... ....H... ........', { zoomed: true, edition: 1 });
    state.field.pieces[11] = 0b0001;
    give(state, 'shovel');
    play(state, wait(100));
    give(state, 'shovel');
    play(state, wait(1249));
    expect(picture(state)).toEqual(walled('@'));
    play(state, wait(1));
    expect(picture(state)).toEqual(walled('#'));
    expect(brickPieces(state)).toBe(8 * 4);
  });

  test('a cell of the wall under a tank fills once the tank has left', () => {
    const state = scene('..<..... ........ ....H... ........', { zoomed: true });
    give(state, 'shovel');
    play(state, hold('left', 11));
    expect(picture(state)[1]).toBe('....@@@.');
    play(state, wait(1));
    expect(picture(state)).toEqual(walled('@'));
  });

  test('the wall goes all the way round, but never over a gate', () => {
    const state = scene('^.. .HE ...');
    give(state, 'shovel');
    expect(picture(state).slice(1, 5)).toEqual(['..@@@.', '.@HH..', '.@HH..', '.@@@@.']);
  });
});
