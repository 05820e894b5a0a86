import type { Spot } from '../../game/geometry.ts';
import { isPlayable, OPEN } from './playability.ts';
import { shuffled } from '../../game/random.ts';
import { fill, holdsOnly, range, type Sketch } from './sketch.ts';

const GATE_CLEARANCE = 5;
const GROUP_CLEARANCE = 3;

interface Place {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * Adds pairs of barrels beside lanes, where a passing tank can be caught: in the face of a wall, which the blast
 * opens, or on the ground. A pair that would narrow a lane or close a route is taken back.
 */
export function addBarrels(sketch: Sketch, gates: readonly Spot[], pairs: number): void {
  const isFarFromGates = ({ x, y }: Place) =>
    gates.every(({ column, row }) => Math.abs(column - x) >= GATE_CLEARANCE || Math.abs(row - y) >= GATE_CLEARANCE);
  const { columns, top, bottom } = sketch.shape;
  // Well below the gates' row, and far enough above the base's wall that no blast reaches it.
  const places = range(top + 2, bottom - 3)
    .flatMap((y) =>
      range(0, columns - 2).flatMap((x) => [
        { x, y, width: 2, height: 1 },
        { x, y, width: 1, height: 2 },
      ]),
    )
    .filter((place) => isFarFromGates(place) && isBesideLane(sketch, place));

  let placed = 0;
  for (const place of shuffled(sketch, places)) {
    if (placed >= pairs) return;
    if (!isApart(sketch, place)) continue;
    const before = [...sketch.cells];
    fill(sketch, '*', place.x, place.y, place.width, place.height);
    if (isPlayable(sketch, gates)) placed++;
    else sketch.cells = before;
  }
}

function isBesideLane(sketch: Sketch, { x, y, width, height }: Place): boolean {
  const [dx, dy] = [height - 1, width - 1];
  const isLane = (steps: number) => holdsOnly(sketch, OPEN, x + steps * dx, y + steps * dy, 2, 2);
  const lanes = Number(isLane(-2)) + Number(isLane(1));
  return holdsOnly(sketch, '#', x, y, width, height)
    ? lanes > 0
    : holdsOnly(sketch, '.:-', x, y, width, height) && lanes === 1;
}

/** Pairs stand apart, so that each is a choice of its own and one shot does not spend them all. */
function isApart(sketch: Sketch, { x, y, width, height }: Place): boolean {
  const margin = GROUP_CLEARANCE;
  return holdsOnly(sketch, `${OPEN}#@T+~`, x - margin, y - margin, width + 2 * margin, height + 2 * margin);
}
