import { isWithin, type Direction, type Point } from '../game/geometry.ts';
import type { TankKind } from '../game/kinds.ts';
import { CELL, TANK } from '../game/units.ts';

/** What a blast or a kill leaves on the ground for the rest of the battle: a scorch mark, perhaps with a wreck on it. */
export interface Remnant extends Point {
  wreck?: { kind: TankKind; facing: Direction };
}

/** How far one reaches from its centre, in field pixels. */
export const REMNANT_REACH = 12;

/** They keep their distance, so that a long battle neither blackens the ground nor grows the list without end. */
export function leaveRemnant(remains: Remnant[], { x, y }: Point, wreck?: Remnant['wreck']): void {
  const at = { x, y };
  const hasRoom = !remains.some((other) => other.wreck && isWithin(other, at, TANK + CELL));
  if (wreck && hasRoom) remains.push({ ...at, wreck });
  else if (!remains.some((other) => isWithin(other, at, TANK))) remains.push(at);
}
