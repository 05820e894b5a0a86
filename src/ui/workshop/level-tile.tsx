import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Level } from '../../game/setup.ts';
import { Refusal } from '../../levels/refusal.ts';
import { chapterLike } from '../../levels/stages.ts';
import { paintLevel } from '../../render/thumbnail.ts';
import { Picture } from '../widgets/picture.tsx';

interface TileProps {
  name: string;
  /** Called only while the tile is in view, or nearly. */
  level(): Level | Refusal;
  /** The picture is painted again when this changes. */
  subject: unknown;
  onClick(): void;
}

/** A level in a list. Only those near the view hold a picture, so that hundreds cost little time or memory. */
export function LevelTile({ name, level, subject, onClick }: TileProps) {
  const tile = useRef<HTMLButtonElement>(null);
  const [near, setNear] = useState(false);

  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)!.isIntersecting), {
      root: tile.current!.closest('.page-body'),
      rootMargin: '30% 0px',
    });
    observer.observe(tile.current!);
    return () => observer.disconnect();
  }, []);

  function paint(canvas: HTMLCanvasElement) {
    const read = level();
    if (!(read instanceof Refusal)) paintLevel(canvas, read, chapterLike(read));
  }
  return (
    <button ref={tile} class="level-tile" onClick={onClick}>
      <span class="level-tile-map">{near && <Picture subject={subject} paint={paint} />}</span>
      <bdi>{name}</bdi>
    </button>
  );
}
