import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { namesOf, readOwnLevel, splitNumber, type Work } from '../../editor/library.ts';
import type { Level } from '../../game/setup.ts';
import { Refusal } from '../../levels/refusal.ts';
import { chapterLike } from '../../levels/stages.ts';
import { paintLevel } from '../../render/thumbnail.ts';
import type { Messages } from '../../text/messages.ts';
import type { App } from '../app/app.ts';
import { nameOf } from '../text/names.ts';
import { Picture } from '../widgets/picture.tsx';

interface TileProps {
  name: string;
  /** Called only while the tile is in view, or nearly. */
  level(): Level | Refusal;
  /** The picture is painted again when this changes. */
  subject: unknown;
  onClick(): void;
}

/** A ref for an element of a page's body, and whether that is in view, or nearly. */
export function useNearView<Tag extends HTMLElement>() {
  const ref = useRef<Tag>(null);
  const [near, setNear] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)!.isIntersecting), {
      root: ref.current!.closest('.page-body'),
      rootMargin: '30% 0px',
    });
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  return [ref, near] as const;
}

/** A level in a list. Only those near the view hold a picture, so that hundreds cost little time or memory. */
export function LevelTile({ name, level, subject, onClick }: TileProps) {
  const [tile, near] = useNearView<HTMLButtonElement>();
  // The number is what tells copies apart, so it is never the part that is clipped.
  const [stem, number] = splitNumber(name);

  function paint(canvas: HTMLCanvasElement) {
    const read = level();
    if (!(read instanceof Refusal)) paintLevel(canvas, read, chapterLike(read));
  }
  return (
    <button ref={tile} class="level-tile" aria-label={name} onClick={onClick}>
      <span class="level-tile-map">{near && <Picture subject={subject} paint={paint} />}</span>
      <span class="level-tile-name">
        <bdi>{stem}</bdi>
        {number}
      </span>
    </button>
  );
}

export const titleOf = (work: Work, text: Messages) => nameOf(namesOf(work), text) || text.editor.untitled;

export function WorkTile({ app, work, onClick }: { app: App; work: Work; onClick(): void }) {
  const level = () => ('draft' in work ? work.draft.level : readOwnLevel(work.level));
  const subject = 'draft' in work ? work.draft.id : work.level.text;
  return <LevelTile name={titleOf(work, app.text)} level={level} subject={subject} onClick={onClick} />;
}
