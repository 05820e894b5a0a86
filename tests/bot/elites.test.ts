import { describe, expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../src/game/geometry.ts';
import { ENEMY_KINDS } from '../../src/game/kinds.ts';
import { TRAIT_NAMES } from '../../src/game/upgrades/data/traits.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { eliteScene } from '../game/elite-scene.ts';
import { enemy, only, ticksUntil } from '../game/scene.ts';
import { battleOn, watch } from './watch.ts';

const awake = true;

function expectFlawlessWin(state) {
  const { events } = watch(state, ['regular'], 30);
  expect([state.outcome?.result, state.seats[0].deaths]).toEqual(['won', 0]);
  return events;
}

describe('a regular bot', () => {
  test('goes round a mirror, and never fires at its front', () => {
    const state = eliteScene('mirroring', '>..b. .....');
    enemy(state).facing = LEFT;
    expect(only('bulletStopped', expectFlawlessWin(state)).filter(({ by }) => by === 'shield')).toEqual([]);
  });

  test('waits for a fire in its only way to go out', () => {
    const state = eliteScene('burning', '>.m... @@@@@. b.....', { awake });
    Object.assign(enemy(state), { facing: RIGHT, reload: 999 });
    ticksUntil(state, () => state.hazards.length >= 3);
    state.frozen = 9999;
    state.tanks = state.tanks.filter(({ elite }) => !elite);
    expectFlawlessWin(state);
  });

  test('leaves a spiked elite’s row before it fires', () => {
    const state = eliteScene('spiked', 'b~~~~^ ~~~~~. @@@@@.', { awake });
    Object.assign(state.rules.elites.spiked.specs.basic, { speed: 0, bullets: 0 });
    enemy(state).hitsLeft = 99;
    const { events } = watch(state, ['regular'], 12);
    expect(only('upgradeFired', events).filter(({ effect }) => effect === 'scatter')).toHaveLength(3);
    expect(state.seats[0].deaths).toBe(0);
  });

  test('backs away from the barrel that an explosive elite drops', () => {
    expect(only('blast', expectFlawlessWin(eliteScene('explosive', '...>b.. @@@@@@. b......')))).toHaveLength(1);
  });

  test('drives inside a dome’s ring, rather than wear it down', () => {
    const events = expectFlawlessWin(eliteScene('domed', '>......b'));
    expect(only('tankHit', events).length).toBeLessThan(6);
  });

  test.each(TRAIT_NAMES)('ends a battle against every kind with the trait %s', async (trait) => {
    const enemies = ENEMY_KINDS.map((kind) => ({ kind, count: 1, trait }));
    const state = battleOn({ ...(await loadStage(2)), enemies }, 1, [{ lives: 99 }]);
    state.baseHitsLeft = 999;
    watch(state, ['regular'], 300);
    expect(state.outcome?.result).toBe('won');
  });
});
