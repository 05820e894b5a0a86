import type { Level } from '../../game/setup.ts';
import { chapterLike } from '../../levels/stages.ts';
import { paintLevel } from '../../render/thumbnail.ts';
import { Picture } from './picture.tsx';

/** A whole level, as large as its place in the layout allows. */
export function LevelMap({ level }: { level: Level }) {
  return (
    <div class="map-room" style={{ '--aspect': level.columns / level.rows }}>
      <Picture class="map" subject={level} paint={(canvas) => paintLevel(canvas, level, chapterLike(level))} />
    </div>
  );
}
