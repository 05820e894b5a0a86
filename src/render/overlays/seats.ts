import { clamp } from '../../game/geometry.ts';
import { PLAYER_APPEAR_TICKS } from '../../game/spawning.ts';
import { CELL, PIXEL } from '../../game/units.ts';
import { blit, type Overlay } from '../blit.ts';
import { INK, SEAT_COLOURS, tone, WHITE } from '../palette.ts';
import { box, circle, fill, outlined, stroke, write, type Ctx } from '../art/shapes.ts';

/** In field pixels. */
const LABEL_SIZE = 5.5;
const LABEL_REACH = 22;
const LABEL_GAP = 13.5;

/** Tells several seats apart: their names, a mark on your own tank, and a ring that closes on it as it appears. */
export const seatOverlay: Overlay = (gfx) => {
  const { scene } = gfx;
  const { names = [], localSeats } = scene.options;
  const { sheet, animation } = gfx.atlas;
  const ownMark = sheet(6, 2, drawOwnMark);
  const needsMark = localSeats.length === 1 && names.length === 0;
  const locator = animation(32, 12, drawLocator);

  const labels = names.map((name, seat) => {
    const colour = SEAT_COLOURS[scene.state.setup.seats[seat]?.colour ?? 0]!;
    const own = localSeats.includes(seat);
    const { size, width } = measureLabel(name);
    const paint = (ctx: Ctx, below: number) => {
      if (own) drawTag(ctx, width, below > 0);
      write(ctx, own ? INK : tone(colour, 0.4), size, name, !own);
    };
    return { sheet: sheet([7, width / 2 + 4], 2, paint), margin: (width / 2 + 2) * PIXEL };
  });

  return {
    marks() {
      for (const { tank, own, hidden, shownX: x, shownY: y } of scene.actors) {
        if (hidden) continue;
        if (own && tank.appearing > 0) {
          blit(gfx, locator, Math.floor((1 - tank.appearing / PLAYER_APPEAR_TICKS) * locator.length), x, y);
        }
        const below = y < (LABEL_GAP + 4) * PIXEL;
        const labelY = y + (below ? LABEL_GAP : -LABEL_GAP) * PIXEL;
        if (own && needsMark) blit(gfx, ownMark, +below, x, labelY);
        const label = labels[tank.seat];
        if (!label) continue;
        const labelX = clamp(x, label.margin, scene.state.field.columns * CELL - label.margin);
        blit(gfx, label.sheet, +below, labelX, labelY);
      }
    },
  };
};

/** A long name is written smaller. */
function measureLabel(name: string): { size: number; width: number } {
  const ctx = new OffscreenCanvas(1, 1).getContext('2d')!;
  ctx.font = '800 40px Rubik,system-ui,sans-serif';
  const ems = ctx.measureText(name).width / 40;
  const size = Math.min(LABEL_SIZE, (2 * LABEL_REACH) / ems);
  return { size, width: ems * size };
}

/** Your own name is on a white tag that points at your tank. */
function drawTag(ctx: Ctx, width: number, below: boolean): void {
  const tag = box(-width / 2 - 2, -3.5, width + 4, 7, 3.5);
  const tip = below ? 'M-2.4-3L0-6l2.4 3z' : 'M-2.4 3L0 6l2.4-3z';
  for (const shape of [tag, tip]) stroke(ctx, INK, 1, shape);
  for (const shape of [tag, tip]) fill(ctx, WHITE, shape);
}

function drawLocator(ctx: Ctx, time: number): void {
  ctx.globalAlpha = Math.sin(time * Math.PI);
  outlined(ctx, WHITE, 1.2, circle(11 + 20 * (1 - time) ** 2));
}

/** Points at your tank where tanks go unnamed. */
function drawOwnMark(ctx: Ctx, below: number): void {
  const mark = below ? 'M-3.4 2.4L0-2l3.4 4.4z' : 'M-3.4-2.4L0 2l3.4-4.4z';
  stroke(ctx, INK, 1.6, mark);
  fill(ctx, WHITE, mark);
}
