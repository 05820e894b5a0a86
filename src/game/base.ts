import type { GameEvent } from './events.ts';
import { centreOf, cornerOf, type Point, type Spot } from './geometry.ts';
import { isBossKind, type Attacker } from './kinds.ts';
import type { Rules } from './rules.ts';
import { ENEMY, type State } from './state.ts';
import { ALL_PIECES, BASE, BRICK, cellAt, isInside, setTerrain, STEEL, type Terrain } from './terrain.ts';
import { CELL, TANK } from './units.ts';

const FORTIFIED_TICKS = 1250;
/** For this long before the steel goes, the wall shows a warning. */
export const FORTIFIED_WARNING_TICKS = 240;

/** The wall is the ring of cells around the base, until that moves. */
export function isBaseOrWall(
  { base, baseStance = 'walled' }: Pick<Rules, 'base'> & Partial<Pick<Rules, 'baseStance'>>,
  { column, row }: Spot,
): boolean {
  const wall = baseStance === 'walled' ? 1 : 0;
  return (
    base !== null &&
    baseStance !== 'carried' &&
    column >= base.column - wall &&
    column <= base.column + 1 + wall &&
    row >= base.row - wall &&
    row <= base.row + 1 + wall
  );
}

export function mayHarmBase({ rules }: State, seat: number, attacker: Attacker): boolean {
  return seat === ENEMY ? !isBossKind(attacker) && attacker !== 'spotter' : rules.playersHarmBase;
}

export function harmBase(state: State, tankId: number, attacker: Attacker, events: GameEvent[]): void {
  const { base, baseGrace, provisional } = state.rules;
  if (!base || state.baseHitsLeft === 0 || state.baseGrace > 0 || state.outcome || provisional) return;
  // With no wall to turn to steel, the base itself is.
  if (state.fortified > 0 && state.rules.baseStance !== 'walled') return;
  state.baseHitsLeft -= 1;
  state.baseGrace = baseGrace;
  state.lastAttacker = attacker;
  // A raid that gets through costs one hit, and not the battle.
  for (const tank of state.tanks) if (tank.role === 'raider') tank.role = 'hunter';
  events.push({ type: 'baseHit', tankId, hitsLeft: state.baseHitsLeft, ...centreOf(cornerOf(base)) });
}

/** How many of the base's hits are left of those that upgrades added. They are the first to go. */
export const spareBaseHits = ({ baseHitsLeft, rules }: State) =>
  rules.seats.reduce((hits, { build }) => hits + build.baseHits, baseHitsLeft - rules.baseHits);

/** What a run carries into its next battle. The hits that upgrades added come back. */
export const baseDamageOf = (state: State) => Math.max(-spareBaseHits(state), 0);

export function fortifyWall(state: State): void {
  state.fortified = FORTIFIED_TICKS;
  rebuildWall(state);
}

export function maintainWall(state: State): void {
  if (state.fortified > 0 && --state.fortified === 0) rebuildWall(state);
  else if (state.unbuiltWall.length > 0) buildFreeCells(state);
}

/** Whether it lacks any brick that it began with, and is neither steel nor being built. */
export function isWallBroken({ field, rules, setup, fortified, unbuiltWall }: State): boolean {
  const { base } = rules;
  if (!base || rules.baseStance !== 'walled' || fortified > 0 || unbuiltWall.length > 0) return false;
  for (let row = base.row - 1; row <= base.row + 2; row++) {
    for (let column = base.column - 1; column <= base.column + 2; column++) {
      if (!isInside(field, column, row)) continue;
      const index = row * field.columns + column;
      if (setup.level.cells[index] === BRICK && field.pieces[index] !== ALL_PIECES) return true;
    }
  }
  return false;
}

export function rebuildWall(state: State): void {
  const { field, rules } = state;
  // A gate is never built over, or its enemies could not arrive and the battle could not end.
  const isWall = (index: number) => {
    const cell = cellAt(state.field, index);
    return isBaseOrWall(rules, cell) && field.cells[index] !== BASE && !rules.gates.some((gate) => covers(gate, cell));
  };
  state.unbuiltWall = [...field.cells.keys()].filter(isWall);
  buildFreeCells(state);
}

function buildFreeCells(state: State): void {
  const waiting: number[] = [];
  for (const index of state.unbuiltWall) {
    if (state.tanks.some((tank) => covers(tank, cellAt(state.field, index)))) waiting.push(index);
    else setTerrain(state.field, index, wallTerrain(state, index));
  }
  state.unbuiltWall = waiting;
}

function wallTerrain({ fortified, rules, setup }: State, index: number): Terrain {
  if (fortified > 0) return STEEL;
  return rules.wallReverts ? setup.level.cells[index]! : BRICK;
}

function covers({ x, y }: Point, cell: Spot): boolean {
  const corner = cornerOf(cell);
  return x < corner.x + CELL && corner.x < x + TANK && y < corner.y + CELL && corner.y < y + TANK;
}
