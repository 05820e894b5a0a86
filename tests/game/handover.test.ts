import { expect, test } from 'vitest';
import { createBattle, freshSeat } from '../../src/game/battle.ts';
import { checksum } from '../../src/game/checksum.ts';
import { handOver } from '../../src/game/handover.ts';
import { isEnemy, tankById, tankOf } from '../../src/game/queries.ts';
import { step } from '../../src/game/step.ts';
import { loadArenaFields } from '../../src/levels/fields.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { setupOf } from '../replay/battles.ts';
import { playAtRandom } from './invariants.ts';

function battleOn(level) {
  const state = createBattle(setupOf(level, 1, 'normal', [{}, {}]));
  playAtRandom(state, 1, 200);
  state.seats[1].kills = 4;
  return state;
}

test.each([1, 2])('an Arena newcomer in seat %i starts from nothing, in their own hull', async (seat) => {
  const [level] = await loadArenaFields();
  const before = battleOn(level);
  const untouched = checksum(before);
  const state = handOver(before, seat, freshSeat(level, 'normal', { name: 'Ada', hull: 'scout' }));
  step(state, []);

  expect(state.seats[seat].kills).toBe(0);
  expect(tankOf(state, seat)).toMatchObject({ kind: 'scout', shield: state.rules.spawnShield });
  playAtRandom(state, 2, 300);
  expect([checksum(before), before.setup.seats.length]).toEqual([untouched, 2]);
});

test('a new partner inherits nothing, and one who returns has what they left with', async () => {
  const level = await loadStage(1);
  const before = battleOn(level);
  Object.assign(before.seats[1], { score: 900, stars: 2, lives: 1 });
  const taken = handOver(before, 1, freshSeat(level, 'normal', { name: 'Ada' }));
  expect(taken.seats[1]).toMatchObject({ score: 0, stars: 0, lives: 3, kills: 0 });
  expect(tankOf(taken, 1)).toBeUndefined();

  const returned = handOver(taken, 1, before.setup.seats[1], before.seats[1]);
  step(returned, []);
  expect(returned.seats[1]).toMatchObject({ score: 900, stars: 2, lives: 1, kills: 4 });
  expect(tankOf(returned, 1)).toBeDefined();
});

test('a leaver’s drones and fires go with them, and a partner’s stay', async () => {
  const level = await loadStage(1);
  const setup = setupOf(level, 1, 'normal', [{ hull: 'hornet' }, { hull: 'hornet' }]);
  const before = createBattle({ ...setup, run: { battle: 1, scenery: 0, figures: {} } });
  while (before.tick < 200) step(before, []);
  const enemy = before.tanks.find(isEnemy);
  enemy.fire = { seat: 1, attacker: 'hornet', cause: 'hornet', until: 999 };
  const seatsWithDrones = ({ zones }) => [...new Set(zones.map(({ seat }) => seat))].sort();
  expect(seatsWithDrones(before)).toEqual([0, 1]);

  const after = handOver(before, 1, freshSeat(level, 'normal', { wingman: true }));
  expect([seatsWithDrones(after), tankById(after, enemy.id).fire]).toEqual([[0], null]);
});
