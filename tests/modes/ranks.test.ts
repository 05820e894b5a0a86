import { expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { bossOf } from '../../src/game/bosses/bosses.ts';
import { tankOf } from '../../src/game/queries.ts';
import { step } from '../../src/game/step.ts';
import { CURSES, OMENS } from '../../src/modes/expedition/changes.ts';
import { priceIn } from '../../src/modes/expedition/prices.ts';
import { RANKS } from '../../src/modes/expedition/ranks.ts';
import { slotsOf } from '../../src/modes/expedition/slots.ts';
import { advance } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { finishChoosing } from '../../src/modes/runs/default-choices.ts';
import { openDoors } from '../../src/modes/runs/run.ts';
import { holding, soloRun } from './play-run.ts';
import { afterWins, fight } from './walk-run.ts';

const count = (run, kind) => run.route.filter((stop) => stop.kind === kind).length;
const battleOf = (run, battle = 1) => createBattle(setupOf(holding(run, []), battle));

/** The moves of the first boss in half a minute, against a tank that nothing harms. */
function bossMoves(run) {
  const state = battleOf(run, 5);
  const moves = new Set();
  while (state.tick < 1800 && !state.outcome) {
    Object.assign(tankOf(state, 0) ?? {}, { shield: 99 });
    step(state, [0]);
    moves.add(bossOf(state)?.action);
  }
  return moves;
}

function playerHits(run) {
  const state = battleOf(run);
  step(state, [0]);
  return tankOf(state, 0).hitsLeft;
}

/** What each rank changes: how it is read, and what it is at the rank before and from then on. */
const RULES = {
  2: [
    (run) =>
      battleOf(run, 8).rules.enemyTraits.filter((trait, place, all) => trait && all[place + 1] === trait).length > 0,
    false,
    true,
  ],
  3: [(run) => [count(run, 'shop'), count(run, 'closedShop')], [6, 0], [3, 3]],
  4: [(run) => bossMoves(run).size - bossMoves(soloRun(1)).size, 0, 1],
  5: [(run) => afterWins(run, 10).curses?.length ?? 0, 0, 2],
  6: [(run) => battleOf(run).rules.enemies.some((kind) => kind !== 'basic'), false, true],
  7: [(run) => battleOf(run).rules.spotterTicks, 180, 120],
  8: [(run) => fight(run).members[0].offer.length, 3, 2],
  9: [(run) => slotsOf(run, 0), 6, 5],
  10: [playerHits, 2, 1],
};

test.each(RANKS.slice(1))('rank %i changes a rule, which the last rank keeps', (rank) => {
  const [read, before, after] = RULES[rank];
  expect([rank - 1, rank, 10].map((each) => read(soloRun(1, { rank: each })))).toEqual([before, after, after]);
});

const byAct = (read) => (run) => [1, 6, 11].map((battle) => read(run, battle) - read(soloRun(1), battle));
const moreTanks = byAct((run, battle) => setupOf(run, battle).run.waves.size);
const moreHits = byAct((run, battle) => battleOf(run, battle).rules.tanks.basic.hits);

test.each([
  [2, moreTanks, [0, 0, 0], [0, 3, 6]],
  [3, (run) => battleOf(run).baseHitsLeft, 6, 4],
  [4, moreHits, [0, 0, 0], [1, 1, 1]],
  [5, moreHits, [1, 1, 1], [1, 3, 5]],
])('rank %i also changes a figure', (rank, read, before, after) => {
  expect([rank - 1, rank].map((each) => read(soloRun(1, { rank: each })))).toEqual([before, after]);
});

test('a curse is taken at its door and stays, and an omen lasts for one battle', () => {
  const waiting = finishChoosing(fight(afterWins(soloRun(1, { rank: 5 }), 4)), 0);
  const stop = openDoors(waiting)[2];
  expect(advance(waiting, { type: 'enter', stop }).curses).toEqual([waiting.route[stop].curse]);
  const run = { ...soloRun(1), curses: ['crowds'], omens: ['ambush'] };
  const more = (each) => setupOf(each).run.waves.size - setupOf({ ...each, curses: [], omens: [] }).run.waves.size;
  expect([run, afterWins(run, 1)].map(more)).toEqual([6, 2]);
});

test.each([
  ...Object.keys(CURSES).map((name) => ['curses', name]),
  ...Object.keys(OMENS).map((name) => ['omens', name]),
])('among the %s, %s changes the next battle or the prices', (list, name) => {
  const run = afterWins(soloRun(1), 1);
  const felt = (each) => JSON.stringify([battleOf(each, 2).rules, setupOf(each).run.waves, priceIn(each, 100)]);
  expect(felt({ ...run, [list]: [name] })).not.toBe(felt(run));
});
