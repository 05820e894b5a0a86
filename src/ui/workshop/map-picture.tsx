import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Level } from '../../game/setup.ts';
import { useWindowEvent } from '../app/hooks.ts';
import { createMapPainter } from './map-painter.ts';

/** In device pixels. Far larger canvases are slow on a phone, or refused. */
const LONGEST_SIDE = 2560;

/** A few sizes only, so that a pinch seldom has to wait for the art to be baked anew. */
function resolutionFor({ columns, rows }: Level, shownCell: number): number {
  const wanted = 2 ** Math.ceil(Math.log2(Math.max(shownCell * devicePixelRatio, 16)));
  return Math.min(wanted, Math.floor(LONGEST_SIDE / Math.max(columns, rows)));
}

/** The level as it will look in battle. `cell` is the size it is shown at, in CSS pixels. */
export function MapPicture({ level, cell }: { level: Level; cell: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<ReturnType<typeof createMapPainter>>(null);
  const [losses, setLosses] = useState(0);
  const restore = () => setLosses((count) => count + 1);
  const resolution = resolutionFor(level, cell);

  useLayoutEffect(() => {
    const element = canvas.current!;
    const { release } = (painter.current = createMapPainter(element, level, resolution));
    element.addEventListener('contextrestored', restore);
    return () => {
      element.removeEventListener('contextrestored', restore);
      release();
    };
  }, [level.columns, level.rows, resolution, losses]);
  useLayoutEffect(() => painter.current!.paint(level), [level, resolution, losses]);
  // A canvas can come back blank from the background.
  useWindowEvent('visibilitychange', () => document.hidden || restore());

  return <canvas ref={canvas} aria-hidden="true" />;
}
