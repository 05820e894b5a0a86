import { destroyTank } from '../combat/damage.ts';
import { turretsOf } from '../combat/protection.ts';
import { isBaseOrWall } from '../base.ts';
import type { Action } from '../actions.ts';
import { scriptsOf, type Edition } from '../editions.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, cheapest, distance, DOWN, isWithin, type Point } from '../geometry.ts';
import { isBossKind, isEnemyKind, type BossKind } from '../kinds.ts';
import { specOf } from '../queries.ts';
import { ENEMY, type State, type Tank } from '../state.ts';
import { addTank, beginAction, endAction } from '../tanks.ts';
import { GROUND, indexOf, isDiggable, isInside, setTerrain, terrainAt, TERRAINS, WATER } from '../terrain.ts';
import { CELL, TANK } from '../units.ts';
import { addParts, allPlaces, BOSS_REACH, BOSS_SIDE, cellsUnderBoss, partsOf, removeParts } from './body.ts';
import { moveOf, MOVES, type Fight, type MoveName } from './moves.ts';

/** After this many rounds of a phase it calls no more guards, so that they cannot be farmed for points. */
const SUMMONING_ROUNDS = 3;
const START_ROW = 4;

export type Boss = Tank & { kind: BossKind };

export const bossOf = (state: State) => state.tanks.find((tank): tank is Boss => isBossKind(tank.kind));

/** Whether a boss of this kind can be at this point of its fight. */
export const isInScript = (edition: Edition, kind: BossKind, { phase, action }: Tank) =>
  phase < scriptsOf(edition)[kind].phases.length && Object.hasOwn(MOVES, action);

/** The hits that it can still take, its turrets' included, and could at first. */
export function bossHealth(state: State, kind: BossKind): { left: number; total: number } {
  const { tanks, bosses } = state.rules;
  const boss = bossOf(state);
  const left = boss ? turretsOf(state, boss).reduce((sum, turret) => sum + turret.hitsLeft, boss.hitsLeft) : 0;
  return { left, total: tanks[kind].hits + bosses[kind].turrets.length * tanks.turret.hits };
}

/** Puts it near the top of the field, afloat if it floats, and clears whatever it could not stand on. */
export function addBoss(state: State, kind: BossKind, events: GameEvent[]): void {
  const { field, rules } = state;
  const { hovers } = rules.tanks[kind];
  const wanted = { x: (field.columns * CELL - TANK) / 2, y: START_ROW * CELL };
  const costOf = (place: Point) => {
    if (rules.starts.some((start) => isWithin(start, place, BOSS_REACH))) return Infinity;
    return cellsUnderBoss(place).reduce(
      (sum, cell) => {
        const terrain = terrainAt(field, cell.column, cell.row);
        if (!isInside(field, cell.column, cell.row) || isBaseOrWall(rules, cell)) return Infinity;
        return sum + ((hovers ? terrain === WATER : isDiggable(terrain)) ? 0 : BOSS_SIDE);
      },
      distance(place, wanted),
    );
  };
  const place = cheapest(allPlaces(state), costOf);
  if (!place) return;

  for (const cell of cellsUnderBoss(place)) {
    const terrain = terrainAt(field, cell.column, cell.row);
    if (TERRAINS[terrain].stopsTanks && !(hovers && terrain === WATER)) setTerrain(field, indexOf(field, cell), GROUND);
  }
  const boss = addTank(state, kind, ENEMY, place, DOWN, events);
  addParts(state, boss, rules.bosses[kind].turrets);
  beginAction(boss, 'enter', MOVES.enter.ticks, events);
}

/** Plays one tick of its script. */
export function runBoss(state: State, events: GameEvent[]): void {
  const boss = bossOf(state);
  if (!boss) return;
  const script = state.rules.bosses[boss.kind];
  const moves = script.phases[boss.phase]!;
  const guards = boss.cycle <= SUMMONING_ROUNDS * moves.length ? script.guards : [];
  const fight = { state, boss, guards, events };

  if (boss.hitsLeft === 0 && boss.action !== 'dying') return interrupt(fight, 'dying');
  if (boss.hitsLeft > 0 && phaseDue(state, boss) > boss.phase) {
    boss.phase += 1;
    boss.cycle = 0;
    return interrupt(fight, 'rage');
  }

  const move = moveOf(boss.action);
  if (!move.during?.(fight) && boss.timer > 0) return;
  move.end?.(fight);
  if (boss.action === 'dying') removeBoss(fight);
  else begin(fight, moves[boss.cycle++ % moves.length]!);
}

function phaseDue(state: State, boss: Boss): number {
  if (turretsOf(state, boss).length > 0) return 0;
  const { turrets, phases } = state.rules.bosses[boss.kind];
  const first = turrets.length > 0 ? 1 : 0;
  const { hits } = specOf(state, boss);
  return first + Math.floor(((hits - boss.hitsLeft) * (phases.length - first)) / hits);
}

function begin(fight: Fight, name: Action): void {
  beginAction(fight.boss, name, moveOf(name).ticks, fight.events);
  moveOf(name).begin?.(fight);
}

function interrupt(fight: Fight, name: MoveName): void {
  partsOf(fight.state, fight.boss).forEach(endAction);
  begin(fight, name);
}

/** Its last explosion takes its guards along. */
function removeBoss({ state, boss, events }: Fight): void {
  removeParts(state, boss);
  state.tanks = state.tanks.filter((tank) => tank !== boss);
  events.push({ type: 'blast', attacker: boss.kind, radius: 3 * TANK, seat: ENEMY, ...centreOf(boss) });
  const source = { by: ENEMY, attacker: boss.kind, sourceId: boss.id };
  for (const tank of state.tanks) if (isEnemyKind(tank.kind)) destroyTank(state, tank, source, 0, events);
}
