import { ALL_PIECES } from '../../game/terrain.ts';
import { INK, tone, WHITE, type Scenery } from '../palette.ts';
import { SCENERY_ART } from './sceneries/sceneries.ts';
import { GROUND_REACH } from './sceneries/scenery-art.ts';
import { box, fill, noise, placed, plate, repeat, softShadow, square, stroke, type Ctx } from './shapes.ts';
import type { Atlas, Painter } from '../atlas.ts';

export type Tiles = ReturnType<typeof createTiles>;

/** The height of a wall's front, and the width of its outline. */
const FRONT = 3;
const OUTLINE = 0.75;

/** A cell's drawings, each from (0, 0) to (8, 8) with a little room around for shadows and leaves. */
export function createTiles({ cell, sheet, animation }: Atlas, scenery: Scenery) {
  const art = SCENERY_ART[scenery.name];
  const unit = cell / 8;
  const middle = cell >> 1;
  const tile = (length: number, paint: Painter, reach = 5) =>
    sheet(reach, length, (ctx, frame) => {
      ctx.translate(-middle / unit, -middle / unit);
      paint(ctx, frame);
    });

  /** A rectangle on whole device pixels, so that masonry is sharp and cells meet without a seam. */
  function block(left: number, top: number, right: number, bottom: number): Path2D {
    const snap = (length: number) => Math.round(length * unit) / unit;
    return box(snap(left), snap(top), snap(right) - snap(left), snap(bottom) - snap(top));
  }

  function piecesShape(pieces: number): Path2D {
    const shape = new Path2D();
    repeat(4, (piece) => {
      const x = (piece & 1) * 4;
      const y = (piece & 2) * 2;
      if (pieces & (1 << piece)) shape.addPath(block(x, y, x + 4, y + 4));
    });
    return shape;
  }

  /** Makes a block of one piece of a wall, on the sides that have their direction's bit set in `open`. */
  function drawEdges(ctx: Ctx, x: number, y: number, open: number): void {
    const line = Math.max(1, Math.round(OUTLINE * unit)) / unit;
    const [right, bottom] = [x + 4, y + 4];
    if (open & 1) fill(ctx, '#fff7', block(x, y, right, y + line + 0.7));
    if (open & 4) fill(ctx, '#42144a78', block(x, bottom - FRONT, right, bottom));
    if (open & 1) fill(ctx, INK, block(x, y, right, y + line));
    if (open & 2) fill(ctx, INK, block(right - line, y, right, bottom));
    if (open & 4) fill(ctx, INK, block(x, bottom - line, right, bottom));
    if (open & 8) fill(ctx, INK, block(x, y, x + line, bottom));
  }

  /** A pool that runs on past the tile wherever the bit of that direction is set in `joins`. */
  function pool(ctx: Ctx, joins: number, inset: number, radius: number): Path2D {
    const [top, right, bottom, left] = [1, 2, 4, 8].map((bit) => (joins & bit ? -5 : inset)) as Sides;
    ctx.clip(block(0, 0, 8, 8));
    return box(left, top, 8 - left - right, 8 - top - bottom, radius);
  }

  return {
    cell,
    middle,
    ground: sheet(GROUND_REACH, 1, (ctx) => {
      fill(ctx, scenery.ground, square(GROUND_REACH + 1));
      art.ground(ctx, scenery);
    }),
    /** By variation. */
    prop: tile(6, (ctx, variation) =>
      placed(ctx, 4, 4, () => {
        if (variation % 2) ctx.scale(-1, 1);
        art.props[variation % art.props.length]!(ctx, scenery);
      }),
    ),
    /** What is left of a wall, by variation. It is faint and flat, as it stops nothing. */
    rubble: tile(6, (ctx, variation) => {
      fill(ctx, `${scenery.brick}28`, box(0.4, 0.4, 7.2, 7.2, 3));
      repeat(3, (chip) => {
        const seed = variation * 3 + chip;
        const colour = `${tone(scenery.brick, -0.1 * chip)}a0`;
        placed(
          ctx,
          1.6 + 2.4 * chip,
          1.6 + 4.8 * noise(seed),
          () => fill(ctx, colour, art.chip),
          noise(seed + 30),
          0.7,
        );
      });
    }),
    /** By the pieces that stand. */
    shadow: tile(
      16,
      (ctx, pieces) => {
        ctx.translate(Math.round(1.3 * unit) / unit, Math.round(1.8 * unit) / unit);
        fill(ctx, `${INK}44`, piecesShape(pieces));
      },
      7,
    ),

    /** By the pieces that stand, plus 16 for each variation. */
    brick: tile(32, (ctx, frame) => {
      ctx.clip(piecesShape(frame));
      fill(ctx, tone(scenery.brick, -0.32), square(9));
      art.brick(ctx, scenery.brick, frame >> 4, block);
      if (frame % 16 < ALL_PIECES)
        stroke(ctx, `${INK}b0`, 0.45, 'M4 4L2.6 2.8 3 1.6M4 4l1.6-1 .8.4M4 4l1 1.6-.4 1M4 4L2.4 5l-1-.4');
    }),

    steel: tile(1, (ctx) => {
      fill(ctx, tone(scenery.steel, -0.16), block(0, 0, 8, 8));
      fill(ctx, scenery.steel, block(0, 0, 7.6, 7.6));
      placed(ctx, 4.3, 3.7, () => fill(ctx, `${INK}50`, art.stud), 0, 0.85);
      placed(ctx, 4, 3, () => fill(ctx, tone(scenery.steel, 0.65), art.stud), 0, 0.85);
    }),

    /** Four bits for each piece, by the directions in which its wall ends. Few of these are ever asked for. */
    edges: tile(0, (ctx, frame) =>
      repeat(4, (piece) => drawEdges(ctx, (piece & 1) * 4, (piece & 2) * 2, frame >> (4 * piece))),
    ),

    /** By the directions in which it goes on. */
    water: tile(16, (ctx, joins) => {
      const surface = pool(ctx, joins, 0.8, 2.6);
      stroke(ctx, scenery.bank, 1.6, surface);
      fill(ctx, scenery.water, surface);
      ctx.clip(surface);
      stroke(ctx, tone(scenery.water, 0.25), 2.6, surface);
      if (!(joins & 1)) fill(ctx, tone(scenery.water, -0.3), box(0, 0, 8, 2.1));
      stroke(ctx, tone(scenery.water, -0.45), 0.7, surface);
    }),

    /** By the directions in which it goes on, plus 16 for each variation. */
    ice: tile(80, (ctx, frame) => {
      const surface = pool(ctx, frame, 0.2, 1.4);
      fill(ctx, '#a2e2ffd8', surface);
      ctx.clip(surface);
      stroke(ctx, WHITE, 1.8, surface);
      stroke(ctx, '#4aa6d4', 1, surface);
      stroke(ctx, '#fffa', 0.6, ['M1 5l4-4M3 5l2-2', 'M4 7l3-3', 'M2 4l2-2'][frame >> 4] ?? '');
    }),

    /** 0 to 3 are the quarters of a big tree; 4 is a small one. */
    tree: tile(5, (ctx, part) => {
      ctx.clip(block(0, 0, 8, 8));
      if (part < 4) placed(ctx, part & 1 ? 0 : 8, part & 2 ? 0 : 8, () => art.obstacle(ctx));
      else placed(ctx, 4, 4, () => art.obstacle(ctx), 0, 0.5);
    }),

    barrel: tile(1, (ctx) => placed(ctx, 4, 4, () => drawDrum(ctx)), 7),

    undergrowth: tile(1, (ctx) => fill(ctx, tone(scenery.leaves, -0.5), box(-0.7, -0.7, 9.4, 9.4, 3.4)), 6),

    /** By variation. */
    leaves: tile(
      8,
      (ctx, variation) => {
        ctx.translate(3.6 + 0.8 * noise(variation), 3.6 + 0.8 * noise(variation + 9));
        art.leaves(ctx, scenery.leaves, variation);
      },
      7,
    ),

    /** Each wave rises, drifts and sinks in its turn. */
    ripples: animation(20, 20, (ctx, time) =>
      repeat(32, (wave) => {
        const age = (time + noise(wave)) % 1;
        const start = `M${((wave * 12.1) % 31) - 19.5 + 3 * age} ${wave * 1.2 - 19}`;
        ctx.globalAlpha = Math.sin(age * Math.PI);
        stroke(ctx, wave % 3 ? '#ffffffa0' : '#0a50a040', 0.55, `${start}q1.2 1 2.4 0t2.4 0`);
      }),
    ),
  };
}

type Sides = [top: number, right: number, bottom: number, left: number];

/** A red drum with a flame on it, about its centre. */
export function drawDrum(ctx: Ctx): void {
  const drum = box(-3.2, -3.8, 6.4, 7.5, 1.6);
  softShadow(ctx, drum);
  plate(ctx, '#e0222e', drum);
  stroke(ctx, '#6e0c16', 0.5, 'M-3-2.1h6M-3 2.5h6');
  fill(ctx, '#ffe14a', 'M0 2C-2.8 2-2-.2-1.2-.8L-.6 0 .2-2.4C2.6 0 2.4 2 0 2z');
}
