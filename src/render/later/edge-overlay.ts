import { clamp, DOWN, LEFT, RIGHT, UP } from '../../game/geometry.ts';
import { isEnemy } from '../../game/state.ts';
import { CELL, PIXEL, TANK } from '../../game/units.ts';
import { loop, blit, type Overlay } from '../blit.ts';
import { GOLD, INK, SEAT_COLOURS } from '../palette.ts';
import { circle, fill, stroke, type Ctx } from '../art/shapes.ts';
import { standUpright } from './art/parts.ts';

/** What a marker can stand for: a seat's colour, or one of these. */
const ENEMY_MARKER = SEAT_COLOURS.length;
const BASE_MARKER = ENEMY_MARKER + 1;

const MARGIN = 6 * PIXEL;

/** Marks the edge of a following view towards the tanks and the base beyond it. */
export const edgeOverlay: Overlay = (gfx) => {
  const { scene, view, sprites } = gfx;
  const markers = gfx.atlas.directional(7, BASE_MARKER + 1, drawMarker);
  const toField = CELL / view.cell;

  function pointAt(subject: number, x: number, y: number): void {
    const edgeX = clamp(x, gfx.left * toField + MARGIN, (gfx.left + view.width) * toField - MARGIN);
    const edgeY = clamp(y, gfx.top * toField + MARGIN, (gfx.top + view.height) * toField - MARGIN);
    const beyondX = Math.abs(x - edgeX);
    const beyondY = Math.abs(y - edgeY);
    if (Math.max(beyondX, beyondY) < TANK / 2 + MARGIN) return;

    const sideways = x > edgeX ? RIGHT : LEFT;
    const upright = y > edgeY ? DOWN : UP;
    blit(gfx, markers, (beyondX > beyondY ? sideways : upright) * markers.length + subject, edgeX, edgeY);
    if (subject === BASE_MARKER && scene.alarm > 0) blit(gfx, sprites.alarm, loop(gfx, sprites.alarm, 3), edgeX, edgeY);
  }

  return {
    marks() {
      const { rules, setup } = scene.state;
      for (const { tank, hidden, shownX, shownY } of scene.actors) {
        const subject = isEnemy(tank) ? ENEMY_MARKER : (setup.seats[tank.seat]?.colour ?? BASE_MARKER);
        if (!hidden && tank.parentId === 0) pointAt(subject, shownX, shownY);
      }
      if (rules.base) pointAt(BASE_MARKER, (rules.base.column + 1) * CELL, (rules.base.row + 1) * CELL);
    },
  };
};

/** A round badge with a point, unlike any bullet. */
function drawMarker(ctx: Ctx, subject: number): void {
  const colour = SEAT_COLOURS[subject] ?? (subject === BASE_MARKER ? GOLD : '#c9d3df');
  const badge = 'M0-5.4L2.8-2.4a3.7 3.7 0 1 1-5.6 0z';
  stroke(ctx, INK, 1.4, badge);
  fill(ctx, colour, badge);
  fill(ctx, INK, circle(2.9));

  standUpright(ctx);
  fill(
    ctx,
    colour,
    subject === BASE_MARKER ? 'M-1.4-2.2L2.2-.8-.7.5v1.7h-.7z' : 'M-1.7-1h1.3v-1.4h.8V-1h1.3v2.8h-3.4z',
  );
}
