import { tone, type Scenery } from '../palette.ts';
import { box, circle, fill, glow, noise, placed, plate, repeat, softShadow, square, star, stroke } from './shapes.ts';
import type { Ctx } from './shapes.ts';
import type { Atlas, Painter } from '../atlas.ts';

export type Tiles = ReturnType<typeof createTiles>;

/** The ground repeats after this many cells. */
const GROUND_CELLS = 12;

/** A cell's drawings, each from (0, 0) to (8, 8) with a little room around for shadows and leaves. */
export function createTiles({ cell, sheet, animation }: Atlas, scenery: Scenery) {
  const unit = cell / 8;
  const middle = cell >> 1;
  const tile = (length: number, paint: Painter) =>
    sheet(8, length, (ctx, frame) => {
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

  /** A pool that runs on past the tile wherever the bit of that direction is set in `joins`. */
  function pool(ctx: Ctx, joins: number, inset: number, radius: number): Path2D {
    const [top, right, bottom, left] = [1, 2, 4, 8].map((bit) => (joins & bit ? -5 : inset)) as Sides;
    ctx.clip(block(0, 0, 8, 8));
    return box(left, top, 8 - left - right, 8 - top - bottom, radius);
  }

  return {
    cell,
    middle,
    ground: sheet(GROUND_CELLS * 4, 1, (ctx) => drawGround(ctx, scenery)),
    /** By the pieces that stand. */
    shadow: tile(16, (ctx, pieces) => softShadow(ctx, piecesShape(pieces))),

    /** By the pieces that stand, plus 16 for each variation. */
    brick: tile(32, (ctx, frame) => {
      const joint = Math.max(1, Math.round(unit * 0.5)) / unit;
      ctx.clip(piecesShape(frame));
      fill(ctx, tone(scenery.brick, -0.62), square(9));
      // One whole brick above two halves. The halves are alike in every tile, so that neighbours join.
      for (const [x, y, shade] of [
        [0, 0, frame < 16 ? 0.1 : -0.02],
        [-4, 4, -0.08],
        [4, 4, -0.08],
      ] as const) {
        const colour = tone(scenery.brick, shade);
        fill(ctx, tone(colour, -0.2), block(x, y, x + 8 - joint, y + 4 - joint));
        fill(ctx, colour, block(x, y, x + 8 - joint, y + 4 - 2 * joint));
        fill(ctx, tone(colour, 0.26), block(x, y, x + 8 - joint, y + joint));
      }
      repeat(4, (pit) =>
        fill(ctx, '#0002', box(noise(pit + (frame >> 4) * 9) * 6, 1.2 + (pit % 2) * 4 + pit / 4, 1, 0.5)),
      );
    }),

    steel: tile(1, (ctx) => {
      fill(ctx, '#4c5768', block(0, 0, 8, 8));
      fill(ctx, '#d3dce7', 'M.2.2h7.4L.2 7.6z');
      fill(ctx, '#97a4b6', block(0.8, 0.8, 7.2, 7.2));
      plate(ctx, '#b9c4d2', box(2.3, 2.3, 3.4, 3.4, 0.4));
    }),

    /** By the directions in which it goes on. */
    water: tile(16, (ctx, joins) => {
      const surface = pool(ctx, joins, 0.6, 2.2);
      stroke(ctx, scenery.detail, 1.2, surface);
      fill(ctx, scenery.water, surface);
      ctx.clip(surface);
      for (const width of [4.6, 2.6]) stroke(ctx, '#7fe0ff22', width, surface);
      stroke(ctx, '#d6f4ffa0', 0.7, surface);
      if (!(joins & 1)) fill(ctx, '#00143c70', box(0, 0, 8, 1.7));
    }),

    /** By the directions in which it goes on, plus 16 for each variation. */
    ice: tile(80, (ctx, frame) => {
      const surface = pool(ctx, frame, 0.2, 1.4);
      fill(ctx, '#6ea4bf', surface);
      ctx.clip(surface);
      stroke(ctx, '#e6f8ff', 1, surface);
      stroke(ctx, '#fff6', 0.5, ['M1 5l4-4M3 5l2-2', 'M4 7l3-3'][frame >> 4] ?? '');
    }),

    /** 0 to 3 are the quarters of a big tree; 4 is a small one. */
    tree: tile(5, (ctx, part) => {
      ctx.clip(block(0, 0, 8, 8));
      if (part < 4) placed(ctx, part & 1 ? 0 : 8, part & 2 ? 0 : 8, () => drawTree(ctx));
      else placed(ctx, 4, 4, () => drawTree(ctx), 0, 0.5);
    }),

    barrel: tile(1, (ctx) => placed(ctx, 4, 4, () => drawDrum(ctx))),

    undergrowth: tile(1, (ctx) => fill(ctx, tone(scenery.leaves, -0.62), box(-0.3, -0.3, 8.6, 8.6, 1.6))),

    /** By variation. */
    leaves: tile(8, (ctx, variation) => {
      ctx.translate(3.4 + 1.2 * noise(variation), 3.4 + 1.2 * noise(variation + 9));
      [-0.45, -0.16, 0.02, 0.24].forEach((shade, layer) => {
        const colour = tone(scenery.leaves, shade + noise(variation + 20) * 0.16 - 0.1);
        const spread = 2.9 - layer * 0.55;
        if (layer < 3) fill(ctx, colour, circle(spread));
        repeat(layer < 3 ? 7 : 3, (tuft) => {
          const angle = tuft * (layer < 3 ? 0.9 : 2) + variation + layer;
          const size = 1.5 - layer * 0.36 + noise(tuft + variation * 7) * 0.6;
          fill(ctx, colour, circle(size, spread * Math.cos(angle), spread * Math.sin(angle)));
        });
        ctx.translate(-0.3, -0.4);
      });
    }),

    /** Each wave rises, drifts and sinks in its turn. */
    ripples: animation(20, 20, (ctx, time) =>
      repeat(32, (wave) => {
        const age = (time + noise(wave)) % 1;
        const start = `M${((wave * 12.1) % 31) - 19.5 + 3 * age} ${wave * 1.2 - 19}`;
        ctx.globalAlpha = Math.sin(age * Math.PI);
        stroke(ctx, wave % 3 ? '#c9efff90' : '#00286450', 0.55, `${start}q1.2 1 2.4 0t2.4 0`);
      }),
    ),
  };
}

type Sides = [top: number, right: number, bottom: number, left: number];

function drawGround(ctx: Ctx, { ground, detail, tuft }: Scenery): void {
  const reach = GROUND_CELLS * 4;
  const somewhere = (seed: number, margin: number) => (noise(seed) * 2 - 1) * (reach - margin);
  fill(ctx, ground, square(reach + 1));
  // A faint chequer shows the lanes.
  repeat(36, (index) => {
    const [column, row] = [index % 6, Math.floor(index / 6)];
    if ((column + row) % 2) fill(ctx, '#ffffff06', box(column * 16 - reach, row * 16 - reach, 16, 16));
  });
  ctx.globalAlpha = 0.1;
  repeat(12, (patch) =>
    placed(ctx, somewhere(patch, 14), somewhere(patch + 50, 14), () => glow(ctx, patch % 2 ? detail : '#000000', 14)),
  );
  ctx.globalAlpha = 0.4;
  repeat(110, (speck) => {
    const [x, y] = [somewhere(speck + 100, 4), somewhere(speck + 300, 4)];
    if (speck % 5) fill(ctx, speck % 2 ? detail : '#0009', box(x, y, 0.5 + noise(speck), 0.6, 0.3));
    else stroke(ctx, detail, 0.4, `M${x} ${y}${tuft}`);
  });
}

/** A great trunk on a stone footing. It has no green, so that nobody takes it for forest to drive through. */
function drawTree(ctx: Ctx): void {
  plate(ctx, '#57504c', square(7.7, 1.6));
  plate(ctx, '#54321c', star(11, 7.6, 6.4));
  plate(ctx, '#e8c98f', circle(5.1, -0.2, -0.3));
  for (const radius of [0.5, 2, 3.6]) stroke(ctx, '#a87842', 0.55, circle(radius, -0.3, -0.4));
  stroke(ctx, '#54321c', 0.6, 'M1 .6l3 2');
}

/** A red drum with a flame on it, about its centre. */
export function drawDrum(ctx: Ctx): void {
  const drum = box(-3.2, -3.8, 6.4, 7.5, 1.6);
  softShadow(ctx, drum);
  plate(ctx, '#e0222e', drum);
  stroke(ctx, '#6e0c16', 0.5, 'M-3-2.1h6M-3 2.5h6');
  fill(ctx, '#ffe14a', 'M0 2C-2.8 2-2-.2-1.2-.8L-.6 0 .2-2.4C2.6 0 2.4 2 0 2z');
}
