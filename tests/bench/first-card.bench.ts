// How long a newcomer takes from the first tap to the first hand of cards: stage 1, its result, and an Expedition's first battle.
import { isOver } from '../../src/game/outcome.ts';
import { step } from '../../src/game/step.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { stagePlan } from '../../src/modes/campaign.ts';
import { expeditionPlan } from '../../src/modes/expedition/expedition.ts';
import { atMost, median, report } from './support/report.ts';
import { watchBattle } from './support/watch-battle.ts';

const SEEDS = Array.from({ length: 30 }, (_, index) => 7000 + index);
/** To read the result and tap Expedition. */
const READING_SECONDS = 5;

/** Until its result shows. A lost battle never leads on. */
function secondsToWin(setup, skill) {
  const { state, won } = watchBattle(setup, skill);
  if (!won) return Infinity;
  while (!isOver(state)) step(state, [0]);
  return state.tick / TICKS_PER_SECOND;
}

const rows = [];
for (const skill of ['rookie', 'regular'] as const) {
  const visits = [];
  for (const seed of SEEDS) {
    const stage = secondsToWin((await stagePlan(1, { difficulty: 'normal', seed, partner: 'none' })).setup, skill);
    const battle = secondsToWin(expeditionPlan({ partner: 'none', rank: 1, hull: 'player', seed }).setup, skill);
    visits.push({ stage, battle, all: stage + READING_SECONDS + battle });
  }
  const [stage, battle, all] = ['stage', 'battle', 'all'].map((part) => median(visits.map((visit) => visit[part])));
  const inTime = visits.filter((visit) => visit.all <= 90).length;
  console.log(
    `${skill}: stage 1 ${stage.toFixed()} s, battle 1 ${battle.toFixed()} s; ${inTime} of ${SEEDS.length} in time`,
  );
  rows.push(atMost(`Median seconds to the first cards, ${skill}`, all, 90));
}
report(rows);
