import { isMarked } from '../../game/bosses/patches.ts';
import { centreOf } from '../../game/geometry.ts';
import type { Patch } from '../../game/state.ts';
import { TERRAINS, type Terrain } from '../../game/terrain.ts';
import { drawPatchBurst, drawPatchEnding, drawPatchMark } from '../art/patches.ts';
import { blit, frameAt, type Overlay } from '../blit.ts';
import { shake } from '../effects.ts';
import { createParticles, sheetsBy } from './drawing.ts';

const BURST_TICKS = 24;
const ENDING_TICKS = 50;

/** The ground that a boss is about to strike, the strike, and a sign that what it left is about to go. */
export const patchOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const particles = createParticles(gfx);
  const marks = sheetsBy((terrain: Terrain) =>
    atlas.animation(9, 12, (ctx, time) => drawPatchMark(ctx, TERRAINS[terrain].name, time)),
  );
  const bursts = sheetsBy((terrain: Terrain) =>
    atlas.animation(16, 8, (ctx, time) => drawPatchBurst(ctx, TERRAINS[terrain].name, time)),
  );
  const ending = atlas.animation(9, 6, drawPatchEnding);

  function draw(patch: Patch): void {
    const { x, y } = centreOf(patch);
    const now = scene.state.tick + gfx.time - scene.clock;
    if (isMarked(scene.state, patch)) {
      const mark = marks(patch.terrain);
      blit(gfx, mark, frameAt(mark, Math.min((now - patch.marked) / (patch.due - patch.marked), 0.999)), x, y);
    } else if (patch.until - now < ENDING_TICKS && patch.covered.some((was) => was !== null)) {
      blit(gfx, ending, frameAt(ending, Math.min(1 - (patch.until - now) / ENDING_TICKS, 0.999)), x, y);
    }
  }

  return {
    onEvent(event) {
      if (event.type !== 'groundStruck') return;
      particles.add(bursts(event.terrain), event, BURST_TICKS);
      shake(scene, 4);
    },
    ground: () => scene.state.patches.forEach(draw),
    marks: particles.draw,
  };
};
