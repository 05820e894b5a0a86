import { isBaseOrWall } from '../base.ts';
import { destroyTank } from '../combat/damage.ts';
import { explode, layMine, reachesBase } from '../combat/hazards.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, moved, overlaps } from '../geometry.ts';
import { isAtCrossing } from '../movement/lanes.ts';
import { routeTo } from '../movement/routes.ts';
import { isOwnHazard, specOf } from '../queries.ts';
import { oneIn } from '../random.ts';
import type { State, Tank } from '../state.ts';
import { beginAction, defendersOf } from '../tanks.ts';
import { cellAt, fitsTank } from '../terrain.ts';
import { PIXEL, TANK } from '../units.ts';
import { nextHeading, openHeading } from './roaming.ts';

// The two enemies with no gun: the sapper and the miner.

export const SAPPER_BLAST = 24 * PIXEL;
const FUSE_TICKS = 75;
const SIDESTEP_ODDS = 20;
const MOST_MINES = 8;

/** Takes the shortest way to the base, and blows up there, or at whatever wall or defender stops it. */
export function sap(state: State, tank: Tank, events: GameEvent[]): void {
  if (tank.action === 'fuse') return detonateWhenDue(state, tank, events);
  const { field, rules } = state;
  const front = moved(tank, tank.facing, 1);
  const meetsDefender = tank.blocked && defendersOf(state).some((other) => overlaps(other, front));
  if (meetsDefender || reachesBase(state, { ...centreOf(tank), radius: TANK + 1 })) return lightFuse(tank, events);

  const meetsTank = tank.blocked && fitsTank(field, front.x, front.y);
  if (meetsTank) tank.heading = oneIn(state, SIDESTEP_ODDS) ? openHeading(state, tank) : tank.facing;
  else if (!tank.blocked && !isAtCrossing(state, tank)) tank.heading = tank.facing;
  else {
    const isWall = (index: number) => isBaseOrWall(rules, cellAt(field, index));
    const way = rules.base ? routeTo(field, tank, rules.base, isWall)?.[0] : undefined;
    if (tank.blocked && way === tank.facing) lightFuse(tank, events);
    else tank.heading = way ?? nextHeading(state, tank);
  }
}

const lightFuse = (tank: Tank, events: GameEvent[]) => beginAction(tank, 'fuse', FUSE_TICKS, events);

function detonateWhenDue(state: State, tank: Tank, events: GameEvent[]): void {
  if (tank.timer > 0 || state.outcome || !state.tanks.includes(tank)) return;
  const { id, seat, kind: attacker } = tank;
  destroyTank(state, tank, { by: seat, attacker, sourceId: id }, 0, events);
  explode(state, { ...centreOf(tank), id, seat, attacker, radius: SAPPER_BLAST, harmsAll: true }, events);
}

/** Wanders, and drops a mine as often as its reload allows. None lies where its blast would reach the base. */
export function layMines(state: State, tank: Tank, events: GameEvent[]): void {
  tank.heading = nextHeading(state, tank);
  if (tank.reload > 0 || !tank.moving || !isAtCrossing(state, tank)) return;
  if (state.hazards.filter((hazard) => !isOwnHazard(hazard) && hazard.kind !== 'fire').length >= MOST_MINES) return;
  if (reachesBase(state, { ...centreOf(tank), radius: 2 * TANK })) return;
  layMine(state, tank, events);
  tank.reload = specOf(state, tank).reload;
}
