import { describe, expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../src/game/geometry.ts';
import { isOver } from '../../src/game/outcome.ts';
import type { State } from '../../src/game/state.ts';
import {
  aim,
  at,
  brickPieces,
  enemy,
  give,
  hold,
  only,
  play,
  player,
  press,
  put,
  scene,
  stops,
  ticksUntil,
  wait,
} from './scene.ts';

function shootLeft(state: State) {
  aim(enemy(state), LEFT);
  return play(state, wait(1));
}

describe('lives', () => {
  test.each([
    ['easy', 5],
    ['normal', 3],
    ['hard', 3],
  ] as const)('%s gives %i lives, unless the level says otherwise', (difficulty, lives) => {
    expect(scene('^', { difficulty }).seats[0]!.lives).toBe(lives);
    expect(scene('^', { difficulty, overrides: { lives: 9 } }).seats[0]!.lives).toBe(9);
  });

  test.each([
    [1, 0],
    [2, 2],
  ] as const)(
    'in edition %i a life leaves %i of three stars; the player returns after 30 ticks and takes 37 to appear',
    (edition, stars) => {
      const state = scene('.. ^b', { edition, seats: [{ stars: 3 }] });
      shootLeft(state);
      expect(state.seats[0]).toMatchObject({ lives: 2, stars, deaths: 1 });
      expect(ticksUntil(state, () => player(state))).toBe(30);
      expect(ticksUntil(state, () => player(state).moving, 'up')).toBe(37);
    },
  );

  test.each([
    [179, 3],
    [180, 2],
  ])('a hit %i ticks after appearing leaves %i lives, though the player fires', (ticks, lives) => {
    const state = scene('^b', { arriving: true });
    ticksUntil(state, () => player(state).appearing === 0);
    play(state, press('fire'), wait(ticks - 2));
    shootLeft(state);
    expect(state.seats[0]!.lives).toBe(lives);
  });

  test('a player appears facing up, unless near the top', () => {
    expect(scene('^ ^ ^', { arriving: true }).tanks.map(({ facing }) => facing)).toEqual([DOWN, UP, UP]);
  });

  test('a setup’s overrides win over its level’s', () => {
    const { setup } = scene('^', { overrides: { atOnce: 2, playerSpeed: 200 } });
    const { rules } = createBattle({ ...setup, overrides: { atOnce: 7 } });
    expect(rules).toMatchObject({ atOnce: 7, tanks: { player: { speed: 6 } } });
  });

  test('a player whose start is taken appears at the nearest free spot', () => {
    const state = scene('...^b');
    shootLeft(state);
    put(enemy(state), 56, 0);
    play(state, wait(30));
    expect(at(player(state))).toEqual([40, 0]);
  });

  test('reaching 20,000 points gives one more life, once', () => {
    const state = scene('>bb', { seats: [{ score: 19_900 }] });
    play(state, press('fire'));
    expect(state.seats[0]).toMatchObject({ score: 20_000, lives: 4 });
    play(state, hold('fire', 40));
    expect(state.seats[0]).toMatchObject({ score: 20_100, lives: 4 });
  });
});

describe('the base', () => {
  test.each([
    [1, 'easy', 3],
    [1, 'normal', 1],
    [1, 'hard', 1],
    [2, 'easy', 4],
    [2, 'normal', 2],
    [2, 'hard', 2],
  ] as const)('in edition %i on %s it falls to %i hits, and the game is lost', (edition, difficulty, hits) => {
    const state = scene('Hb.^', { edition, difficulty });
    for (let hitsLeft = hits - 1; hitsLeft >= 0; hitsLeft--) {
      expect(state.outcome).toBeNull();
      expect(only('baseHit', shootLeft(state))).toMatchObject([{ hitsLeft }]);
      play(state, wait(12 + state.rules.baseGrace));
    }
    expect(state.outcome).toMatchObject({ result: 'lost', cause: 'base' });
  });

  test.each(['easy', 'normal'] as const)(
    'on %s a player’s bullet stops harmlessly at it and its wall',
    (difficulty) => {
      const state = scene('>..#H.<. ...#....', { zoomed: true, difficulty, seats: [{ stars: 3 }] });
      expect(stops(play(state, press(['fire', 'fire']), wait(9)))).toEqual(['guard', 'guard']);
      expect(brickPieces(state)).toBe(8);
      expect(state.outcome).toBeNull();
    },
  );

  test('a three-star shot digs up to the wall and no farther', () => {
    const state = scene('>.##H. ..##..', { zoomed: true, seats: [{ stars: 3 }] });
    state.field.pieces[2] = state.field.pieces[8] = 0b1010;
    play(state, press('fire'), wait(9));
    expect(brickPieces(state)).toBe(8);
  });

  test('on hard a player’s bullet harms the wall and the base', () => {
    const state = scene('>..#H. ...#..', { zoomed: true, difficulty: 'hard' });
    expect(stops(play(state, hold('fire', 60)))).toEqual(['brick', 'brick', 'base', 'base']);
    expect(state.baseHitsLeft).toBe(1);
  });

  test('a player who breaks the wall raises no alarm', () => {
    const events = play(scene('>.#H. ..#..', { zoomed: true, difficulty: 'hard' }), press('fire'));
    expect(events).toMatchObject([{ type: 'fired' }, { type: 'bulletStopped', broke: true }]);
  });

  test('an enemy that breaks the wall raises the alarm; other brick does not', () => {
    const state = scene('H.#b.#^. ..#..#..', { zoomed: true });
    expect(only('wallAttacked', shootLeft(state))).toHaveLength(1);
    play(state, wait(12));
    aim(enemy(state), RIGHT);
    expect(play(state, wait(1)).map(({ type }) => type)).toEqual(['fired', 'bulletStopped']);
  });
});

describe('the end', () => {
  test('the last enemy wins the stage, and play goes on for 128 ticks', () => {
    const state = scene('>b.............');
    expect(play(state, press('fire'))).toContainEqual({ type: 'battleDecided', result: 'won', tick: 0 });
    expect(ticksUntil(state, () => isOver(state), 'right')).toBe(128);
    expect(at(player(state))).toEqual([96, 0]);
    expect(state.outcome).toEqual({ result: 'won', cause: 'cleared', tick: 0, winners: [] });
  });

  test('enemies still to come keep it going, and practice never ends', () => {
    for (const state of [scene('>b', { reserves: [{ kind: 'basic', count: 1 }] }), scene('>.')]) {
      play(state, hold('fire', 30));
      expect(state.outcome).toBeNull();
    }
  });

  test.each(['H', '^'])('after a win, a bullet still in flight cannot harm %s', (target) => {
    const state = scene(`>b .. .${target}`);
    aim(enemy(state), DOWN);
    play(state, press('fire'), wait(30));
    expect(state.baseHitsLeft).toBe(2);
    expect(state.tanks).toHaveLength(state.seats.length);
  });

  test('a win and a loss on one tick is a win', () => {
    const state = scene('>b .H');
    state.baseHitsLeft = 1;
    aim(enemy(state), DOWN);
    play(state, press('fire'));
    expect(state).toMatchObject({ baseHitsLeft: 0, outcome: { result: 'won' } });
  });

  test('the last life loses the game, and after that the base is not harmed', () => {
    const state = scene('H^b', { seats: [{ lives: 1 }] });
    shootLeft(state);
    expect(state.outcome).toMatchObject({ result: 'lost', cause: 'lives' });
    play(state, wait(12));
    shootLeft(state);
    expect(stops(play(state, wait(60)))).toEqual(['base']);
    expect(state.baseHitsLeft).toBe(2);
  });

  test('after a loss a player can no longer drive, fire or take a pick-up', () => {
    const state = scene('Hb.^');
    state.baseHitsLeft = 1;
    shootLeft(state);
    expect([...play(state, hold('left fire', 20)), ...give(state, 'grenade')]).toEqual([]);
    expect(at(player(state))).toEqual([48, 0]);
  });

  test.each([
    [false, undefined],
    [true, 'lost'],
  ])('when a player falls beside a partner (wingman: %s), the result is %s', (wingman, result) => {
    const state = scene('^b^', { seats: [{ lives: 1 }, { wingman }] });
    shootLeft(state);
    play(state, wait(60));
    expect(state.outcome?.result).toBe(result);
    expect(state.seats.map(({ lives }) => lives)).toEqual([0, 3]);
  });

  test('of two players, the one with more kills gets 1,000; equals get nothing', () => {
    const scoresIn = (drawing: string) => {
      const state = scene(drawing);
      play(state, hold(['fire', 'fire'], 60));
      return state.seats.map(({ score }) => score);
    };
    expect(scoresIn('>a. >bb')).toEqual([400, 1200]);
    expect(scoresIn('>a >b')).toEqual([400, 100]);
  });
});

describe('the bonus for most kills', () => {
  const winnersWith = (partner: object, figures: object, edition?: number) => {
    const cleared = scene('>b');
    const [seat] = cleared.setup.seats;
    const level = { ...cleared.setup.level, enemies: [{ kind: 'basic', count: 1 }] };
    const state = createBattle({
      ...cleared.setup,
      level,
      ...(edition && { edition }),
      seats: [seat, { ...seat, ...partner }],
    });
    Object.assign(state.seats[0], { kills: 4 });
    Object.assign(state.seats[1], figures);
    state.tanks = state.tanks.filter(({ seat }) => seat >= 0);
    state.enemiesArrived = 1;
    play(state, wait(1));
    return state.outcome.winners;
  };

  test('is never won against a wingman, or by one', () => {
    for (const kills of [0, 9]) expect(winnersWith({ wingman: true }, { kills })).toEqual([]);
    expect(winnersWith({ wingman: true }, {}, 3)).toEqual([0]);
  });

  test('counts kills by grenade, as the tally does', () => {
    expect(winnersWith({}, { kills: 4, grenadeKills: 2 })).toEqual([1]);
    expect(winnersWith({}, { kills: 2, grenadeKills: 2 })).toEqual([]);
    expect(winnersWith({}, { kills: 4, grenadeKills: 2 }, 3)).toEqual([]);
  });
});
