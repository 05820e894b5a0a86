import { addBoss, bossHealth, runBoss } from '../bosses/bosses.ts';
import { DOWN, overlaps } from '../geometry.ts';
import { freePlaceNear } from '../movement/space.ts';
import { OBJECTIVES } from '../objectives/objectives.ts';
import { hasUpgrades, isEnemy } from '../queries.ts';
import type { GoalName, ObjectiveName } from '../rule-sets.ts';
import { ENEMY, type State } from '../state.ts';
import { addTank } from '../tanks.ts';
import { TICKS_PER_SECOND } from '../units.ts';
import { KILLS, TEAM_MATCH } from './arena.ts';
import { ESCORT } from './escort.ts';
import { CLEAR, decideDefence, type Goal } from './goal.ts';

export const USUAL_HOLD_SECONDS = 90;

const holdTicks = ({ setup }: State) => (setup.level.holdSeconds ?? USUAL_HOLD_SECONDS) * TICKS_PER_SECOND;

/** Freezing a tank with an upgrade must not bring on another. */
const replacesStunned = (state: State) => !hasUpgrades(state);

/** One more enemy joins for the last third. A stunned one gives up its place, or a wingman could hold out alone. */
const HOLD: Goal = {
  endless: true,
  fixedLength: true,
  extraAtOnce: (state) =>
    (3 * state.tick >= 2 * holdTicks(state) ? 1 : 0) +
    state.tanks.filter((tank) => isEnemy(tank) && tank.stun > 0 && replacesStunned(state)).length,
  progress: (state) => ({
    left: Math.max(holdTicks(state) - (state.outcome?.tick ?? state.tick), 0),
    total: holdTicks(state),
  }),
  decide: (state, events) => decideDefence(state, state.tick >= holdTicks(state), 'held', events),
};

const factoriesOf = (state: State) => state.tanks.filter((tank) => tank.kind === 'factory');

/** Every gate is a factory, and its enemies come out beside it. */
const DEMOLISH: Goal = {
  endless: true,
  begin(state, events) {
    for (const gate of state.rules.gates) addTank(state, 'factory', ENEMY, gate, DOWN, events);
  },
  entrance: (state, gate) =>
    factoriesOf(state).some((factory) => overlaps(factory, gate)) ? freePlaceNear(state, gate) : undefined,
  progress: (state) => ({ left: factoriesOf(state).length, total: state.rules.gates.length }),
  decide: (state, events) => decideDefence(state, factoriesOf(state).length === 0, 'demolished', events),
};

const BOSS: Goal = {
  begin: (state, events) => addBoss(state, state.setup.level.boss!, events),
  update: runBoss,
  progress: (state) => bossHealth(state, state.setup.level.boss!),
  decide: (state, events) => decideDefence(state, BOSS.progress(state).left === 0, 'boss', events),
};

export const GOALS: Record<GoalName | ObjectiveName, Goal> = {
  ...OBJECTIVES,
  clear: CLEAR,
  hold: HOLD,
  demolish: DEMOLISH,
  escort: ESCORT,
  boss: BOSS,
  kills: KILLS,
  teams: TEAM_MATCH,
};
