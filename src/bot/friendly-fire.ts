import { isBaseOrWall } from '../game/base.ts';
import { HIT_REACH } from '../game/combat/bullets.ts';
import { BULLET_HALF_WIDTH, stopsBullets } from '../game/combat/line-of-fire.ts';
import { ahead, aside, isVertical, moved, opposite, signOf, type Direction } from '../game/geometry.ts';
import { firesHeavy, shotSpeed } from '../game/combat/guns.ts';
import { isUpgraded, specOf } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { BARREL, BRICK, cellsTouched, isInside, STEEL, terrainAt } from '../game/terrain.ts';
import { CELL, PIECE, TANK } from '../game/units.ts';
import { xAfterTurn, yAfterTurn } from './lines.ts';
import { hasShotInFlight, partnerOf } from './perception.ts';

/** Other bullets may clear brick while ours flies, so beyond point blank it takes this many rows to count on. */
const SURE_ROWS = 3;
/** From this far off, a tank is clear of the blast of a barrel that it shoots. */
const BARREL_CLEARANCE = (3 * CELL) / 2;
/** A row of pieces, as a shot meets it. */
type Row = 'open' | 'breakable' | 'solid' | 'ours';

/** Whether a shot this way can harm neither the base, its wall, a partner nor the bot, if it flies no farther than `stopsBy`. */
export function isSafeShot(state: State, me: Tank, direction: Direction, stopsBy = Infinity): boolean {
  if (isBarrelTooNear(state, me, direction)) return false;
  if (isUpgraded(state, me.seat)) return true;
  if (isMineTooNear(state, me, direction)) return false;
  const partner = partnerOf(state, me);
  if (!partner && !isInLineWithBase(state, me, direction)) return true;
  // What was to stop the shot may fall first, to the partner or a grenade. Where that matters, only a short one is sure.
  const isPartnerFiring = partner !== undefined && hasShotInFlight(state, partner);
  const isContested = isPartnerFiring || partner?.facing === opposite(direction);
  const sureWithin = isContested ? CELL : partner || state.rules.playersHarmBase ? TANK : Infinity;
  const limit = stopsBy > sureWithin ? Infinity : stopsBy;
  const toPartner = flightToPartner(state, me, xAfterTurn(me, direction), yAfterTurn(me, direction), direction);

  let rows = 0;
  for (let flown = 0; flown < limit + PIECE; flown += PIECE) {
    const row = rowAt(state, me, direction, flown);
    if (row === 'ours') return false;
    if (row === 'solid') return true;
    if (row === 'breakable') {
      const heavy = firesHeavy(state, me);
      // A heavy shot also takes the row behind.
      if (heavy && state.rules.playersHarmBase && rowAt(state, me, direction, flown + PIECE) === 'ours') return false;
      if (flown <= (isPartnerFiring ? 0 : CELL) && !hasShotInFlight(state, me)) return true;
      rows += heavy ? 0.5 : 1;
      if (rows >= SURE_ROWS) return true;
    }
    if (Math.min(flown + PIECE, limit) > toPartner) return false;
  }
  return true;
}

function isBarrelTooNear({ field }: State, me: Tank, direction: Direction): boolean {
  const front = moved({ x: xAfterTurn(me, direction), y: yAfterTurn(me, direction) }, direction, BARREL_CLEARANCE);
  return cellsTouched(front, TANK).some(({ column, row }) => terrainAt(field, column, row) === BARREL);
}

/** A mine that is shot goes off, and stuns whoever is near. */
function isMineTooNear({ hazards }: State, me: Tank, direction: Direction): boolean {
  return hazards.some(({ kind, x, y, radius }) => {
    if (kind !== 'mine') return false;
    const [dx, dy] = [x - xAfterTurn(me, direction) - TANK / 2, y - yAfterTurn(me, direction) - TANK / 2];
    const gap = ahead(direction, dx, dy);
    return gap > 0 && gap <= radius && Math.abs(aside(direction, dx, dy)) < TANK / 2;
  });
}

function isInLineWithBase({ rules: { base } }: State, me: Tank, direction: Direction): boolean {
  if (!base) return false;
  const dx = base.column * CELL - xAfterTurn(me, direction);
  const dy = base.row * CELL - yAfterTurn(me, direction);
  return Math.abs(aside(direction, dx, dy)) < TANK + CELL;
}

function rowAt(state: State, me: Tank, direction: Direction, flown: number): Row {
  const { field, rules } = state;
  const vertical = isVertical(direction);
  const x = xAfterTurn(me, direction);
  const y = yAfterTurn(me, direction);
  const line = (vertical ? x : y) + TANK / 2;
  const rank = Math.floor(((vertical ? y : x) + (signOf(direction) > 0 ? TANK + flown : -1 - flown)) / PIECE);
  let row: Row = 'open';
  // A shot breaks a strip as wide as its tank, which is wider than what can stop it.
  for (let file = Math.floor((line - TANK / 2) / PIECE); file * PIECE < line + TANK / 2; file++) {
    const pieceColumn = vertical ? file : rank;
    const pieceRow = vertical ? rank : file;
    if (!stopsBullets(field, pieceColumn, pieceRow)) continue;
    const cell = { column: pieceColumn >> 1, row: pieceRow >> 1 };
    if (isBaseOrWall(rules, cell) && isInside(field, cell.column, cell.row)) return 'ours';
    if ((file + 1) * PIECE <= line - BULLET_HALF_WIDTH || file * PIECE >= line + BULLET_HALF_WIDTH) continue;
    const terrain = terrainAt(field, cell.column, cell.row);
    const isBreakable = terrain === BRICK || (terrain === STEEL && firesHeavy(state, me));
    if (row !== 'solid') row = isBreakable ? 'breakable' : 'solid';
  }
  return row;
}

/** The shortest flight of a shot from this corner that could end in the partner, wherever it drives meanwhile. */
export function flightToPartner(state: State, me: Tank, x: number, y: number, direction: Direction): number {
  const partner = partnerOf(state, me);
  if (!partner) return Infinity;
  const dx = partner.x - x;
  const dy = partner.y - y;
  const gap = ahead(direction, dx, dy) - TANK / 2;
  // How far it drives for each length the bullet flies. A turn shifts it half a cell more.
  const pace = Math.min(0.9, specOf(state, partner).speed / shotSpeed(state, me));
  const reach = HIT_REACH + CELL / 2;
  const meets = Math.max(0, (gap - reach) / (1 + pace), (Math.abs(aside(direction, dx, dy)) - reach) / pace);
  const passes = (gap + HIT_REACH) / (partner.heading === direction ? 1 - pace : 1);
  return meets <= passes ? meets : Infinity;
}
