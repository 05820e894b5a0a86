import { clamp, type Spot } from '../game/geometry.ts';
import type { Level } from '../game/setup.ts';
import { cellsUnder, isInside, type Terrain } from '../game/terrain.ts';
import { markerOver, MAX_GATES, nextStart, placeMarker, removeMarker, type Stamp } from './markers.ts';
import { blockAt, lineBetween, paint, rectangleBetween, regionAt, type Mirror } from './painting.ts';

export const TOOLS = ['cell', 'block', 'rectangle', 'fill', 'markers'] as const;
export type Tool = (typeof TOOLS)[number];

export interface Brush {
  tool: Tool;
  terrain: Terrain;
  stamp: Stamp;
  mirror: Mirror;
}

/** Why a stroke did nothing. */
type Rejection = 'markerNeeded' | 'markerInTheWay' | 'tooManyGates' | 'tooManyStarts';

/** One press of a finger, button or key. It changes nothing until its `level` is taken. */
export interface Stroke {
  level: Level;
  rejection?: Rejection;
  /** The cell may lie beyond the map's edge. */
  moveTo(cell: Spot): void;
}

export function beginStroke(level: Level, brush: Brush, start: Spot): Stroke {
  const stroke = brush.tool === 'markers' ? markerStroke(level, brush.stamp, start) : paintStroke(level, brush, start);
  stroke.moveTo(start);
  return stroke;
}

export const nearestCell = ({ columns, rows }: Level, { column, row }: Spot): Spot => ({
  column: clamp(column, 0, columns - 1),
  row: clamp(row, 0, rows - 1),
});

function paintStroke(before: Level, { tool, terrain, mirror }: Brush, start: Spot): Stroke {
  let last = start;
  const stroke: Stroke = {
    level: tool === 'fill' ? paint(before, regionAt(before, start), terrain, mirror) : before,
    moveTo(cell) {
      if (tool === 'rectangle') {
        stroke.level = paint(before, rectangleBetween(start, cell), terrain, mirror);
      } else if (tool !== 'fill') {
        const line = lineBetween(last, cell);
        const cells = tool === 'block' ? line.map(blockAt).flatMap(cellsUnder) : line;
        stroke.level = paint(stroke.level, cells, terrain, mirror);
      }
      last = cell;
    },
  };
  return stroke;
}

/** A press on a marker picks it up. Anywhere else it puts down the stamp, which follows until it is let go. */
function markerStroke(before: Level, stamp: Stamp, start: Spot): Stroke {
  const unmoved = (level: Level, rejection?: Rejection): Stroke => ({ level, rejection, moveTo() {} });
  if (!isInside(before, start.column, start.row)) return unmoved(before);

  const held = markerOver(before, start);
  if (stamp === 'remove') {
    const after = held ? removeMarker(before, held) : before;
    return after ? unmoved(after) : unmoved(before, 'markerNeeded');
  }
  const marker = held?.marker ?? (stamp === 'start' ? nextStart(before) : stamp);
  if (!marker) return unmoved(before, 'tooManyStarts');
  if (!held && marker === 'E' && before.gates.length >= MAX_GATES) return unmoved(before, 'tooManyGates');

  const corner = held ?? blockAt(start);
  const stroke: Stroke = {
    level: before,
    rejection: 'markerInTheWay',
    moveTo({ column, row }) {
      const spot = { column: corner.column + column - start.column, row: corner.row + row - start.row };
      const after = placeMarker(before, marker, spot, held);
      if (after) Object.assign(stroke, { level: after, rejection: undefined });
    },
  };
  return stroke;
}
