// What the rules, bots and screens ask of a battle's state.
import { isBuried } from './actions.ts';
import { isEnemyKind, type EnemyKind } from './kinds.ts';
import { ENEMY, type Elite, type Hazard, type Owner, type State, type Tank } from './state.ts';
import type { TankSpec } from './tank-spec.ts';
import { NO_BUILD, type Build } from './upgrades/builds.ts';

export const isEnemy = ({ seat }: { seat: number }) => seat === ENEMY;
export const isPlayer = ({ seat }: { seat: number }) => seat >= 0;
/** Whether a player's upgrade placed it, so that it threatens only enemies. */
export const isOwnHazard = (hazard: Hazard) => isPlayer(hazard) && !hazard.harmsAll;
export const isWingman = ({ setup }: State, seat: number) => seat >= 0 && setup.seats[seat]!.wingman;

/** The enemy's is -1. */
export const teamOf = ({ rules }: State, seat: number) => (seat < 0 ? -2 - seat : rules.seats[seat]!.team);
export const areAllies = (state: State, seat: number, other: number) => teamOf(state, seat) === teamOf(state, other);

/** Whether the seats are dealt to a few teams, rather than all to one or each to its own. */
export const isTeamMatch = ({ rules }: State) => rules.teams > 1 && rules.teams < Infinity;

type Driven = Pick<Tank, 'seat'> & { elite?: Elite | null };

/** This tank's own figures, which for a seat's or an elite may differ from its kind's. */
export function specOf({ rules }: State, tank: Driven & Pick<Tank, 'kind'>): TankSpec {
  if (tank.seat >= 0) return rules.seats[tank.seat]!.spec;
  return tank.elite ? rules.elites[tank.elite.trait].specs[tank.kind as EnemyKind] : rules.tanks[tank.kind];
}

export function buildOf({ rules }: State, tank: Driven): Build {
  if (tank.seat >= 0) return rules.seats[tank.seat]!.build;
  return tank.elite ? rules.elites[tank.elite.trait].build : NO_BUILD;
}

export const eliteIdOf = ({ id, elite }: Owner) => (elite ? id : 0);

/** Whether a player in this seat has a build. */
export const isUpgraded = ({ rules }: State, seat: number) => seat >= 0 && rules.seats[seat]!.build !== NO_BUILD;
export const hasUpgrades = ({ rules }: State) => rules.seats.some(({ build }) => build !== NO_BUILD);

export const tankOf = (state: State, seat: number) => state.tanks.find((tank) => tank.seat === seat);
export const lorryOf = (state: State) => state.tanks.find((tank) => tank.kind === 'lorry');
export const tankById = (state: State, id: number) => state.tanks.find((tank) => tank.id === id);

/** Whether bullets and blasts can reach it. */
export const isInPlay = (tank: Tank) => tank.appearing === 0 && !isBuried(tank);

/** Not counting bosses and factories. */
export function enemiesOnField(state: State): number {
  let count = 0;
  for (const tank of state.tanks) if (isEnemy(tank) && isEnemyKind(tank.kind)) count += 1;
  return count;
}

/** Those on the field, and those of the level's list that are still to come. */
export const enemiesLeft = (state: State) =>
  Math.max(state.rules.enemies.length - state.enemiesArrived, 0) + enemiesOnField(state);

/** Whether the tank can drive and fire: it has arrived, and no clock, stun or defeat holds it. */
export function isActive(state: State, tank: Tank): boolean {
  if (tank.appearing > 0) return false;
  if (!isEnemy(tank)) return state.outcome?.result !== 'lost';
  return (state.frozen === 0 && tank.stun === 0) || specOf(state, tank).sturdy;
}
