import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Spot } from '../../game/geometry.ts';
import type { Level } from '../../game/setup.ts';
import { GROUND, isInside, terrainAt } from '../../game/terrain.ts';
import type { Problem } from '../../levels/problems.ts';
import type { App } from '../app/app.ts';
import { noteDevice } from '../app/devices.ts';
import { focusOnShow } from '../app/focus.ts';
import { useLatest, useRerender, useWindowEvent } from '../app/hooks.ts';
import { placeMap, type Frame } from '../../editor/camera.ts';
import { pointerHandlers, type Surface } from '../../editor/gestures.ts';
import { GoalGuide, MapGuides } from './map-guides.tsx';
import { MapPicture } from './map-picture.tsx';
import { isSameSpot, markerOver } from '../../editor/markers.ts';
import type { Session } from '../../editor/session.ts';
import { beginStroke, nearestCell, type Stroke } from '../../editor/strokes.ts';
import { markerName, terrainName } from './names.ts';

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
const DRAWING_KEYS = ['Space', 'Enter', 'NumpadEnter'];
const ERASING_KEYS = ['Delete', 'Backspace'];

interface BoardProps {
  app: App;
  session: Session;
  problems: readonly Problem[];
  /** Told of the room that the map has, whenever that changes. */
  onFrame(frame: Frame): void;
  onStroke(stroke: Stroke): void;
}

/** The map, under whatever draws on it. A stroke shows as it is made, and reaches the session when it ends. */
export function DrawingBoard(props: BoardProps) {
  const { app, session, problems } = props;
  const text = app.text.editor;
  const board = useRef<HTMLDivElement>(null);
  const stroke = useRef<Stroke>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });
  const [cursor, setCursor] = useState<Spot | null>(null);
  const rerender = useRerender();

  const level = stroke.current?.level ?? session.level;
  const frame = { ...box, columns: level.columns, rows: level.rows };
  const { cell, ...placement } = placeMap(frame, session.view);
  const latest = useLatest({ ...props, frame });

  const surface = useMemo(
    (): Surface => ({
      frame: () => latest.current.frame,
      view: () => session.view,
      setView(view) {
        session.view = view;
        rerender();
      },
      setCursor: (at) => setCursor((before) => (at && before && isSameSpot(at, before) ? before : at)),
      begin(at, erasing) {
        const brush = erasing ? ({ ...session.brush, terrain: GROUND, stamp: 'remove' } as const) : session.brush;
        stroke.current = beginStroke(session.level, brush, at);
        rerender();
      },
      drag(at) {
        stroke.current?.moveTo(at);
        rerender();
      },
      end(keep) {
        if (keep && stroke.current) latest.current.onStroke(stroke.current);
        stroke.current = null;
        rerender();
      },
    }),
    [session],
  );
  const handlers = useMemo(() => pointerHandlers(surface), [surface]);

  useLayoutEffect(() => {
    const element = board.current!;
    const observer = new ResizeObserver(() => setBox({ width: element.clientWidth, height: element.clientHeight }));
    observer.observe(element);
    focusOnShow(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => props.onFrame(frame), [box, level.columns, level.rows]);
  // An undo in mid-stroke takes away the level that the stroke was drawn on.
  useLayoutEffect(() => void (stroke.current && surface.end(false)), [session.level]);
  // The map moves under the finger when the phone turns, and a release is not heard from another window.
  useWindowEvent('resize', () => surface.end(true));
  useWindowEvent('blur', () => surface.end(true));

  function onKeyDown(event: KeyboardEvent) {
    const { code, repeat } = event;
    const arrow = ARROWS[code];
    if (!arrow && !DRAWING_KEYS.includes(code) && !ERASING_KEYS.includes(code)) return;
    event.preventDefault();
    noteDevice('keys');
    const from = nearestCell(level, cursor ?? { column: level.columns >> 1, row: level.rows >> 1 });
    const [across, down] = arrow && cursor ? arrow : [0, 0];
    const stride = session.brush.tool === 'block' ? 2 : 1;
    const to = nearestCell(level, { column: from.column + across * stride, row: from.row + down * stride });
    setCursor(to);
    surface.setView({ ...session.view, x: (to.column + 0.5) / level.columns, y: (to.row + 0.5) / level.rows });
    if (arrow) surface.drag(to);
    else if (!repeat && !stroke.current) surface.begin(to, ERASING_KEYS.includes(code));
    app.announce(describe(app, stroke.current?.level ?? level, to));
  }

  return (
    <div
      ref={board}
      class="drawing-board"
      role="application"
      aria-label={text.map}
      aria-describedby="editor-keys"
      tabIndex={0}
      {...handlers}
      onKeyDown={onKeyDown}
      onKeyUp={({ code }) => [...DRAWING_KEYS, ...ERASING_KEYS].includes(code) && surface.end(true)}
      onBlur={() => surface.end(true)}
    >
      {box.width > 0 && (
        <div data-testid="map" style={inPixels(placement)}>
          <MapPicture level={level} cell={cell} />
          <GoalGuide level={session.level} />
          <MapGuides
            level={level}
            brush={session.brush}
            problems={problems}
            cursor={cursor && isInside(level, cursor.column, cursor.row) ? cursor : null}
            cell={cell}
          />
        </div>
      )}
    </div>
  );
}

const inPixels = (lengths: Record<string, number>) =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));

function describe(app: App, level: Level, cell: Spot): string {
  const text = app.text.editor;
  const placed = markerOver(level, cell);
  const what = placed
    ? markerName(app.text, level, placed.marker)
    : terrainName(app.text, terrainAt(level, cell.column, cell.row));
  return text.cursor({ what, row: cell.row + 1, column: cell.column + 1 });
}
