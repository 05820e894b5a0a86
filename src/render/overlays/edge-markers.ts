import { clamp, DOWN, LEFT, RIGHT, UP } from '../../game/geometry.ts';
import { isEnemy, isPlayer, isTeamMatch, teamOf } from '../../game/queries.ts';
import type { State, Tank } from '../../game/state.ts';
import { CELL, PIXEL, TANK } from '../../game/units.ts';
import { loop, blit, type Overlay } from '../blit.ts';
import { GOLD, INK, SEAT_COLOURS } from '../palette.ts';
import { circle, fill, stroke, type Ctx } from '../art/shapes.ts';
import { standUpright } from '../art/tanks/parts.ts';

const TANK_EMBLEM = 'M-1.7-1h1.3v-1.4h.8V-1h1.3v2.8h-3.4z';
const FLAG_EMBLEM = 'M-1.4-2.2L2.2-.8-.7.5v1.7h-.7z';

/** What a marker can stand for: a seat's colour, or one of those that follow. */
const MARKERS: [colour: string, emblem: string][] = SEAT_COLOURS.map((colour) => [colour, TANK_EMBLEM]);
const addMarker = (colour: string, emblem: string) => MARKERS.push([colour, emblem]) - 1;
const ENEMY_MARKER = addMarker('#c9d3df', TANK_EMBLEM);
const BASE_MARKER = addMarker(GOLD, FLAG_EMBLEM);
const CRATE_MARKER = addMarker(GOLD, 'M-1.8-1.8h3.6v3.6h-3.6z');
const TEAM_MARKERS = ['M0-2a2 2 0 1 0 .01 0z', 'M0-2.5L2.5 0 0 2.5-2.5 0z'].map((sign, team) => ({
  tank: addMarker(SEAT_COLOURS[team]!, sign),
  base: addMarker(SEAT_COLOURS[team]!, FLAG_EMBLEM),
}));

function markerOf(state: State, tank: Tank): number {
  if (isTeamMatch(state)) return TEAM_MARKERS[teamOf(state, tank.seat) % 2]![isPlayer(tank) ? 'tank' : 'base'];
  return isEnemy(tank) ? ENEMY_MARKER : (state.setup.seats[tank.seat]?.colour ?? BASE_MARKER);
}

const MARGIN = 6 * PIXEL;

/** Marks the edge of a following view towards the tanks, bases and crate beyond it. */
export const edgeOverlay: Overlay = (gfx) => {
  const { scene, view, sprites } = gfx;
  const markers = gfx.atlas.directional(7, MARKERS.length, drawMarker);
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
      const { rules, crate } = scene.state;
      for (const { tank, hidden, shownX, shownY } of scene.actors) {
        if (!hidden && tank.parentId === 0) pointAt(markerOf(scene.state, tank), shownX, shownY);
      }
      if (crate) pointAt(CRATE_MARKER, crate.x + TANK / 2, crate.y + TANK / 2);
      if (rules.base) pointAt(BASE_MARKER, (rules.base.column + 1) * CELL, (rules.base.row + 1) * CELL);
    },
  };
};

/** A round badge with a point, unlike any bullet. */
function drawMarker(ctx: Ctx, subject: number): void {
  const [colour, emblem] = MARKERS[subject]!;
  const badge = 'M0-5.4L2.8-2.4a3.7 3.7 0 1 1-5.6 0z';
  stroke(ctx, INK, 1.4, badge);
  fill(ctx, colour, badge);
  fill(ctx, INK, circle(2.9));
  standUpright(ctx);
  fill(ctx, colour, emblem);
}
