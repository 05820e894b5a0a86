import type { ComponentType } from 'preact';
import { useMemo } from 'preact/hooks';
import { nearestSpot, type Spot } from '../../game/geometry.ts';
import { roadOf } from '../../game/goals/escort.ts';
import type { GoalName } from '../../game/rule-sets.ts';
import { goalOf } from '../../game/rules.ts';
import type { Level } from '../../game/setup.ts';
import { BOSS_CELLS, bossEntrance, type Problem } from '../../levels/problems.ts';
import { paintTank } from '../../render/portrait.ts';
import { Picture } from '../widgets/picture.tsx';
import { isStart, shownMarkers } from '../../editor/markers.ts';
import { blockAt, reflections } from '../../editor/painting.ts';
import type { Brush } from '../../editor/strokes.ts';

/** In CSS pixels. Below this only the blocks are ruled. */
const SMALLEST_RULED_CELL = 16;

function gridLines({ columns, rows }: Level, every: number): string {
  let path = '';
  for (let column = every; column < columns; column += every) path += `M${column} 0v${rows}`;
  for (let row = every; row < rows; row += every) path += `M0 ${row}h${columns}`;
  return path;
}

/** The outline of what a press here would paint. */
function footprint(level: Level, { tool, mirror }: Brush, cursor: Spot): string {
  const size = tool === 'block' ? 2 : 1;
  const corner = tool === 'block' ? blockAt(cursor) : cursor;
  const corners = { ...level, columns: level.columns - size + 1, rows: level.rows - size + 1 };
  return reflections(corners, corner, tool === 'markers' ? 'off' : mirror)
    .map(({ column, row }) => `M${column} ${row}h${size}v${size}h${-size}z`)
    .join('');
}

function Road({ level }: { level: Level }) {
  const corners = roadOf(level).map(nearestSpot);
  return (
    <svg viewBox={`0 0 ${level.columns} ${level.rows}`} aria-hidden="true">
      <polyline
        class="road"
        data-testid="road"
        points={corners.map(({ column, row }) => `${column + 1},${row + 1}`).join(' ')}
      />
    </svg>
  );
}

function BossEntrance({ level }: { level: Level }) {
  const corner = useMemo(() => bossEntrance(level)?.corner, [level]);
  const across = (cells: number) => `${(100 * cells) / level.columns}%`;
  const down = (cells: number) => `${(100 * cells) / level.rows}%`;
  if (!corner) return null;
  const place = {
    left: across(corner.column),
    top: down(corner.row),
    width: across(BOSS_CELLS),
    height: down(BOSS_CELLS),
  };
  return (
    <div class="boss-entrance" style={place}>
      <Picture subject={level.boss} paint={(canvas) => paintTank(canvas, level.boss!)} />
    </div>
  );
}

const GOAL_GUIDES: Partial<Record<GoalName, ComponentType<{ level: Level }>>> = { escort: Road, boss: BossEntrance };

/** What the goal puts on the field by itself. It follows from the map, so it moves as the map is drawn. */
export function GoalGuide({ level }: { level: Level }) {
  const Guide = GOAL_GUIDES[goalOf(level)];
  return Guide ? <Guide level={level} /> : null;
}

interface GuidesProps {
  level: Level;
  brush: Brush;
  problems: readonly Problem[];
  cursor: Spot | null;
  cell: number;
}

/** What is drawn over the map, in units of cells: the grid, mirror lines, start numbers, problems and the cursor. */
export function MapGuides({ level, brush, problems, cursor, cell }: GuidesProps) {
  const { columns, rows } = level;
  const mirror = brush.tool === 'markers' ? 'off' : brush.mirror;
  const markers = shownMarkers(level);
  const badgeScale = Math.max(1, 13 / cell);
  return (
    <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {cell >= SMALLEST_RULED_CELL && <path class="ruled" d={gridLines(level, 1)} />}
      <path class="ruled" d={gridLines(level, 2)} />
      {(mirror === 'across' || mirror === 'both') && <path class="axis" d={`M${columns / 2} 0v${rows}`} />}
      {(mirror === 'down' || mirror === 'both') && <path class="axis" d={`M0 ${rows / 2}h${columns}`} />}
      {brush.tool === 'markers' && (
        <path class="axis" d={markers.map((at) => `M${at.column} ${at.row}h2v2h-2z`).join('')} />
      )}
      {markers
        .filter(({ marker }) => isStart(marker))
        .map(({ marker, column, row }) => (
          <text x={column + 1} y={row + 1.55}>
            {marker}
          </text>
        ))}
      {problems.map(
        ({ at, serious }) =>
          at && (
            <g class={serious ? 'problem serious' : 'problem'} data-testid="problem">
              <rect x={at.column} y={at.row} width={2} height={2} rx={0.3} />
              <g
                transform={`translate(${at.column + (at.column < columns / 2 ? 2 : 0)} ${at.row + (at.row < rows / 2 ? 2 : 0)}) scale(${badgeScale})`}
              >
                <circle r={0.62} />
                <path d="M0-.32v.34M0 .32v0" />
              </g>
            </g>
          ),
      )}
      {cursor && <path class="cursor" d={footprint(level, brush, cursor)} />}
    </svg>
  );
}
