import { expect, test } from 'vitest';
import type { Skill } from '../../src/bot/skill.ts';
import { lobShell } from '../../src/game/combat/hazards.ts';
import { centreOf } from '../../src/game/geometry.ts';
import type { State } from '../../src/game/state.ts';
import { enemy, only, player, scene } from '../game/scene.ts';
import { watch } from './watch.ts';

function withDash(state: State, recharge = 150): State {
  state.rules.dashRecharge = recharge;
  return state;
}

test.each([false, true])('boxed in under a shell, it lives only by dashing (wingman: %s)', (wingman) => {
  const deaths = [0, 150].map((recharge) => {
    const state = withDash(scene('>@b@^', { seats: [{ wingman }] }), recharge);
    lobShell(state, enemy(state), centreOf(player(state)), []);
    watch(state, ['veteran'], 2);
    return state.seats[0]!.deaths;
  });
  expect(deaths).toEqual([1, 0]);
});

test('all but a rookie dash to finish a tank, and none to scratch one', () => {
  const dashes = (skill: Skill, drawing: string) => {
    const state = withDash(scene(drawing));
    player(state).reload = 999;
    return only('dashed', watch(state, [skill], 3).events).length;
  };
  expect([dashes('rookie', '>#b'), dashes('regular', '>#b'), dashes('veteran', '>#a')]).toEqual([0, 1, 0]);
});
