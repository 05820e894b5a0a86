import { DX, DY, isVertical, signOf, type Direction, type Point } from '../geometry.ts';
import { hasRoom, isClearOfTanks } from './space.ts';
import { specOf } from '../queries.ts';
import type { State, Tank } from '../state.ts';
import { fitsTank } from '../terrain.ts';
import { CELL, intoCell } from '../units.ts';

// Tanks drive in lanes one cell apart. An offset is a signed distance across the way a tank faces.

const across = (at: Point, facing: Direction) => (isVertical(facing) ? at.x : at.y);

export function shifted(at: Point, facing: Direction, offset: number): Point {
  return isVertical(facing) ? { x: at.x + offset, y: at.y } : { x: at.x, y: at.y + offset };
}

export const isOnLane = (tank: Tank) => intoCell(across(tank, tank.facing)) === 0;

/** Whether its last move reached or passed a crossing lane. */
export function isAtCrossing(state: State, tank: Tank): boolean {
  const along = isVertical(tank.facing) ? tank.y : tank.x;
  return intoCell(signOf(tank.facing) * along) < specOf(state, tank).speed;
}

/** The offset to the next lane on one side: 1 or -1. */
export function offsetToLane(at: Point, facing: Direction, side: number): number {
  const past = intoCell(across(at, facing));
  return side > 0 ? CELL - past : -(past || CELL);
}

/** The offset to the nearest lane. A tie goes the way of `lean`. */
function offsetToNearestLane(at: Point, facing: Direction, lean: number): number {
  const past = intoCell(across(at, facing));
  if (past === 0) return 0;
  return offsetToLane(at, facing, Math.sign(past - CELL / 2) || lean);
}

function canShift(state: State, tank: Tank, facing: Direction, offset: number): boolean {
  const { x, y } = shifted(tank, facing, offset);
  return hasRoom(state, x, y, tank);
}

/** Where the tank stands once it faces this way: a quarter turn snaps to a lane, unless a tank is there. */
export function placeAfterTurn(state: State, tank: Tank, facing: Direction): Point {
  if (isVertical(facing) === isVertical(tank.facing)) return tank;
  const offset = offsetToNearestLane(tank, facing, signOf(tank.facing));
  return canShift(state, tank, facing, offset) ? shifted(tank, facing, offset) : tank;
}

/** The offset to the nearer of the two lanes beside an off-lane tank that has room, or 0 if neither has. */
export function offsetToFreeLane(state: State, tank: Tank): number {
  const nearest = offsetToNearestLane(tank, tank.facing, tank.lean);
  const other = nearest - Math.sign(nearest) * CELL;
  return [nearest, other].find((offset) => canShift(state, tank, tank.facing, offset)) ?? 0;
}

/** For a tank that terrain stops: the side, 1 or -1, where the next lane leads on. 0 if there is none. */
export function sideWithOpening(state: State, tank: Tank): number {
  const fits = (x: number, y: number) => fitsTank(state.field, x, y, specOf(state, tank).hovers);
  const leadsOn = ({ x, y }: Point) => fits(x + DX[tank.facing], y + DY[tank.facing]);
  if (leadsOn(tank)) return 0;
  const isOpening = (side: number) => {
    const place = shifted(tank, tank.facing, side * CELL);
    return leadsOn(place) && fits(place.x, place.y) && isClearOfTanks(state, place.x, place.y, tank);
  };
  return [-1, 1].find(isOpening) ?? 0;
}
