import { harmBase, isBaseOrWall, mayHarmBase } from '../base.ts';
import type { GameEvent, Obstacle } from '../events.ts';
import { isVertical, signOf } from '../geometry.ts';
import { isEnemy } from '../queries.ts';
import type { Bullet, State } from '../state.ts';
import {
  BARREL,
  BASE,
  BRICK,
  GROUND,
  indexOf,
  isInside,
  pieceBit,
  setTerrain,
  STEEL,
  terrainAt,
  type Field,
} from '../terrain.ts';
import { PIECE, pieceOf } from '../units.ts';
import { isRankBlocked, stopsBullets } from './line-of-fire.ts';
import { lightBarrel } from './hazards.ts';

// Terrain is met in pieces, seen from the bullet: a piece's `rank` counts along its way, its `file` across.

const STRIP_PIECES = 4;

/** What is heard and seen when a bullet meets several things at once: the first of these. */
const REPORT_ORDER: readonly Obstacle[] = ['base', 'barrel', 'brick', 'steel', 'guard', 'tree', 'edge'];

export function rankAtTip({ x, y, direction }: Bullet): number {
  const tip = isVertical(direction) ? y : x;
  return pieceOf(signOf(direction) > 0 ? tip : tip - 1);
}

/** Tests the bullet against the terrain at its tip and breaks what it can. Returns what stopped it. */
export function strikeTerrain(state: State, bullet: Bullet, events: GameEvent[]): Obstacle | null {
  const vertical = isVertical(bullet.direction);
  const line = (vertical ? bullet.x : bullet.y) - bullet.offset;
  const rank = rankAtTip(bullet);
  if (!isRankBlocked(state.field, vertical, line, rank)) return null;

  const { met, atWall } = strikeStrip(state, bullet, rank, Math.round(line / PIECE) - STRIP_PIECES / 2, events);
  return !bullet.drills || atWall || met.size > 1 || !met.has('brick') ? reported(met) : null;
}

const reported = (met: Set<Obstacle>) => REPORT_ORDER.find((obstacle) => met.has(obstacle)) ?? 'edge';

interface Impact {
  met: Set<Obstacle>;
  broke: boolean;
  atWall: boolean;
}

function strikeStrip(state: State, bullet: Bullet, rank: number, firstFile: number, events: GameEvent[]): Impact {
  const { seat, tankId, direction, x, y } = bullet;
  const impact: Impact = { met: new Set(), broke: false, atWall: false };
  const strike = (file: number, atRank: number) =>
    isVertical(direction)
      ? strikePiece(state, bullet, file, atRank, impact, events)
      : strikePiece(state, bullet, atRank, file, impact, events);

  for (let file = firstFile; file < firstFile + STRIP_PIECES; file++) {
    if (strike(file, rank) && bullet.heavy) digBehind(state, bullet, file, rank + signOf(direction));
  }

  const by = reported(impact.met);
  events.push({ type: 'bulletStopped', by, broke: impact.broke, seat, direction, x, y });
  if (by === 'base') harmBase(state, tankId, bullet.kind, events);
  else if (impact.atWall && impact.broke && isEnemy(bullet)) events.push({ type: 'wallAttacked', tankId, x, y });
  return impact;
}

/** Returns whether the blast goes on past this piece. */
function strikePiece(
  state: State,
  bullet: Bullet,
  pieceColumn: number,
  pieceRow: number,
  impact: Impact,
  events: GameEvent[],
): boolean {
  const { field } = state;
  if (!stopsBullets(field, pieceColumn, pieceRow)) return true;

  const cell = { column: pieceColumn >> 1, row: pieceRow >> 1 };
  const terrain = terrainAt(field, cell.column, cell.row);
  const atWall = isBaseOrWall(state.rules, cell);
  impact.atWall ||= atWall;

  if (!isInside(field, cell.column, cell.row)) impact.met.add('edge');
  else if (atWall && !mayHarmBase(state, bullet.seat, bullet.kind)) impact.met.add('guard');
  else if (terrain === BASE) impact.met.add('base');
  else if (terrain === BRICK) {
    impact.met.add('brick');
    impact.broke = true;
    removePiece(field, pieceColumn, pieceRow);
    return true;
  } else if (terrain === STEEL) {
    impact.met.add('steel');
    impact.broke ||= bullet.heavy;
    if (bullet.heavy) setTerrain(field, indexOf(field, cell), GROUND);
  } else if (terrain === BARREL) {
    impact.met.add('barrel');
    lightBarrel(state, cell, bullet.seat, events);
  } else impact.met.add('tree');
  return false;
}

/** A heavy shot takes a second row of brick, and only brick. */
function digBehind(state: State, bullet: Bullet, file: number, rank: number): void {
  const [pieceColumn, pieceRow] = isVertical(bullet.direction) ? [file, rank] : [rank, file];
  const cell = { column: pieceColumn >> 1, row: pieceRow >> 1 };
  if (terrainAt(state.field, cell.column, cell.row) !== BRICK) return;
  if (mayHarmBase(state, bullet.seat, bullet.kind) || !isBaseOrWall(state.rules, cell))
    removePiece(state.field, pieceColumn, pieceRow);
}

function removePiece(field: Field, pieceColumn: number, pieceRow: number): void {
  const index = (pieceRow >> 1) * field.columns + (pieceColumn >> 1);
  field.pieces[index]! &= ~pieceBit(pieceColumn, pieceRow);
  if (field.pieces[index] === 0) setTerrain(field, index, GROUND);
}
