import { isBaseOrWall } from '../game/base.ts';
import { isVertical, signOf, type Direction } from '../game/geometry.ts';
import type { State, Tank } from '../game/state.ts';
import { BRICK, terrainAt } from '../game/terrain.ts';
import { CELL, PIECE, TANK } from '../game/units.ts';
import { shotSpeed, upgradeOf } from './gun.ts';
import {
  ahead,
  aside,
  BULLET_HALF_WIDTH,
  HIT_REACH,
  shotRange,
  stopsBullets,
  xAfterTurn,
  yAfterTurn,
} from './lines.ts';
import { partnerOf } from './senses.ts';

/** Other bullets may clear brick while ours flies, so beyond point blank it takes this many rows to count on. */
const SURE_BRICK_ROWS = 3;

/** Whether a shot this way can harm neither the base, its wall nor a partner, if it flies no farther than `stopsBy`. */
export function isSafeShot(state: State, me: Tank, direction: Direction, stopsBy = Infinity): boolean {
  return !endangersBase(state, me, direction, stopsBy) && !endangersPartner(state, me, direction, stopsBy);
}

function endangersBase(state: State, me: Tank, direction: Direction, stopsBy: number): boolean {
  const { field, rules } = state;
  if (!rules.base) return false;
  const x = xAfterTurn(me, direction);
  const y = yAfterTurn(me, direction);
  if (Math.abs(aside(direction, rules.base.column * CELL - x, rules.base.row * CELL - y)) >= TANK + CELL) return false;

  const vertical = isVertical(direction);
  const forward = signOf(direction);
  const line = (vertical ? x : y) + TANK / 2;
  const muzzle = (vertical ? y : x) + (forward > 0 ? TANK : -1);
  const isOnlyShot = !state.bullets.some((bullet) => bullet.tankId === me.id && bullet.burst === 0);
  let rowsToGo = SURE_BRICK_ROWS;
  for (let flown = 0; flown < stopsBy + PIECE && rowsToGo > 0; flown += PIECE) {
    const rank = Math.floor((muzzle + forward * flown) / PIECE);
    let stopping = 0;
    // A shot breaks a strip as wide as its tank, which is wider than what can stop it.
    for (let file = Math.floor((line - TANK / 2) / PIECE); file * PIECE < line + TANK / 2; file++) {
      const pieceColumn = vertical ? file : rank;
      const pieceRow = vertical ? rank : file;
      if (!stopsBullets(field, pieceColumn, pieceRow)) continue;
      const cell = { column: pieceColumn >> 1, row: pieceRow >> 1 };
      if (isBaseOrWall(rules, cell)) return true;
      if ((file + 1) * PIECE <= line - BULLET_HALF_WIDTH || file * PIECE >= line + BULLET_HALF_WIDTH) continue;
      const { heavy } = upgradeOf(state, me);
      const mayBreak = heavy || terrainAt(field, cell.column, cell.row) === BRICK;
      const isSure = !mayBreak || (flown <= CELL && isOnlyShot && !(heavy && rules.playersHarmBase));
      stopping = Math.max(stopping, isSure ? SURE_BRICK_ROWS : heavy ? 0.5 : 1);
    }
    rowsToGo -= stopping;
  }
  return false;
}

function endangersPartner(state: State, me: Tank, direction: Direction, stopsBy: number): boolean {
  const partner = partnerOf(state, me);
  if (!partner) return false;
  const x = xAfterTurn(me, direction);
  const y = yAfterTurn(me, direction);
  const gap = ahead(direction, partner.x - x, partner.y - y);
  if (gap < 0) return false;
  // It could be anywhere it can drive to while the bullet flies, and a turn shifts it half a cell more.
  const { speed } = state.rules.tanks[partner.kind];
  const flight = Math.min(gap, stopsBy) / shotSpeed(state, me);
  const reach = HIT_REACH + CELL / 2 + speed * flight;
  if (Math.abs(aside(direction, partner.x - x, partner.y - y)) >= reach) return false;
  return shotRange(state.field, x, y, direction, Math.min(gap, stopsBy)) + TANK / 2 + reach > gap;
}
