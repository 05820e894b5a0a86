import { CELL, TANK } from './units.ts';

/** A position in quarter pixels. For anything tank-sized it is the top-left corner. */
export interface Point {
  x: number;
  y: number;
}

/** The top-left cell of a place that is 2 by 2 cells. */
export interface Spot {
  column: number;
  row: number;
}

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const DIRECTIONS = [UP, RIGHT, DOWN, LEFT] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_NAMES = ['up', 'right', 'down', 'left'] as const;
export const DX = [0, 1, 0, -1] as const;
export const DY = [-1, 0, 1, 0] as const;

export const opposite = (direction: Direction) => (direction ^ 2) as Direction;
export const isVertical = (direction: Direction) => direction === UP || direction === DOWN;
/** 1 if the direction leads to larger coordinates, else -1. */
export const signOf = (direction: Direction) => (direction === RIGHT || direction === DOWN ? 1 : -1);

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

export const cornerOf = (spot: Spot): Point => ({ x: spot.column * CELL, y: spot.row * CELL });
export const centreOf = (corner: Point): Point => ({ x: corner.x + TANK / 2, y: corner.y + TANK / 2 });
/** Of one cell, where `centreOf` is of a tank. */
export const middleOf = ({ column, row }: Spot): Point => ({ x: column * CELL + CELL / 2, y: row * CELL + CELL / 2 });
export const nearestSpot = (corner: Point): Spot => ({
  column: Math.round(corner.x / CELL),
  row: Math.round(corner.y / CELL),
});

/** Distance along the axes, which is how far a tank has to drive. */
export const distance = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Whether two points are less than `radius` apart in a straight line. */
export const isInCircle = (a: Point, b: Point, radius: number) =>
  (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < radius * radius;

/** How far an offset lies ahead, and how far to one side, for something heading in `direction`. */
export const ahead = (direction: Direction, dx: number, dy: number) => DX[direction] * dx + DY[direction] * dy;
export const aside = (direction: Direction, dx: number, dy: number) => (isVertical(direction) ? dx : dy);

export const moved = ({ x, y }: Point, direction: Direction, length: number): Point => ({
  x: x + DX[direction] * length,
  y: y + DY[direction] * length,
});

/** The way along the axis on which `to` lies farther off. */
export function directionTo(from: Point, to: Point): Direction {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x < from.x ? LEFT : RIGHT;
  return to.y < from.y ? UP : DOWN;
}

/** Whether two points are less than `reach` apart on both axes. */
export const isWithin = (a: Point, b: Point, reach: number) =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < reach;

export const overlaps = (a: Point, b: Point) => isWithin(a, b, TANK);

/** The first of the candidates with the lowest cost. */
export function cheapest<T>(candidates: readonly T[], costOf: (candidate: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const candidate of candidates) {
    const cost = costOf(candidate);
    if (cost >= lowest) continue;
    best = candidate;
    lowest = cost;
  }
  return best;
}

export const nearestTo = <T extends Point>(point: Point, candidates: readonly T[]) =>
  cheapest(candidates, (candidate) => distance(point, candidate));

/** The candidate whose nearest neighbour among `others` is farthest away; the first of equals. */
export const farthestFrom = (candidates: readonly Point[], others: readonly Point[]) =>
  cheapest(candidates, (candidate) => -Math.min(...others.map((other) => distance(candidate, other))));
