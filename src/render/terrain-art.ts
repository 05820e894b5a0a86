import { tone, type Scenery } from './palette.ts';
import { box, circle, fill, glow, noise, placed, plate, repeat, softShadow, square, star, stroke } from './pen.ts';
import type { Pen } from './pen.ts';
import type { Atlas, Painter } from './sheet.ts';

export type Tiles = ReturnType<typeof createTiles>;

/** The ground repeats after this many cells. */
const GROUND_CELLS = 12;

/** A cell's drawings, each from (0, 0) to (8, 8) with a little room around for shadows and leaves. */
export function createTiles({ cell, sheet, film }: Atlas, scenery: Scenery) {
  const unit = cell / 8;
  const middle = cell >> 1;
  const tile = (length: number, paint: Painter) =>
    sheet(8, length, (pen, frame) => {
      pen.translate(-middle / unit, -middle / unit);
      paint(pen, frame);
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
  function pool(pen: Pen, joins: number, inset: number, radius: number): Path2D {
    const [top, right, bottom, left] = [1, 2, 4, 8].map((bit) => (joins & bit ? -5 : inset)) as Sides;
    pen.clip(block(0, 0, 8, 8));
    return box(left, top, 8 - left - right, 8 - top - bottom, radius);
  }

  return {
    cell,
    middle,
    ground: sheet(GROUND_CELLS * 4, 1, (pen) => drawGround(pen, scenery)),
    /** By the pieces that stand. */
    shadow: tile(16, (pen, pieces) => softShadow(pen, piecesShape(pieces))),

    /** By the pieces that stand, plus 16 for each variation. */
    brick: tile(32, (pen, frame) => {
      const joint = Math.max(1, Math.round(unit * 0.5)) / unit;
      pen.clip(piecesShape(frame));
      fill(pen, tone(scenery.brick, -0.62), square(9));
      // One whole brick above two halves. The halves are alike in every tile, so that neighbours join.
      for (const [x, y, shade] of [
        [0, 0, frame < 16 ? 0.1 : -0.02],
        [-4, 4, -0.08],
        [4, 4, -0.08],
      ] as const) {
        const colour = tone(scenery.brick, shade);
        fill(pen, tone(colour, -0.2), block(x, y, x + 8 - joint, y + 4 - joint));
        fill(pen, colour, block(x, y, x + 8 - joint, y + 4 - 2 * joint));
        fill(pen, tone(colour, 0.26), block(x, y, x + 8 - joint, y + joint));
      }
      repeat(4, (pit) =>
        fill(pen, '#0002', box(noise(pit + (frame >> 4) * 9) * 6, 1.2 + (pit % 2) * 4 + pit / 4, 1, 0.5)),
      );
    }),

    steel: tile(1, (pen) => {
      fill(pen, '#4c5768', block(0, 0, 8, 8));
      fill(pen, '#d3dce7', 'M.2.2h7.4L.2 7.6z');
      fill(pen, '#97a4b6', block(0.8, 0.8, 7.2, 7.2));
      plate(pen, '#b9c4d2', box(2.3, 2.3, 3.4, 3.4, 0.4));
    }),

    /** By the directions in which it goes on. */
    water: tile(16, (pen, joins) => {
      const surface = pool(pen, joins, 0.6, 2.2);
      stroke(pen, scenery.detail, 1.2, surface);
      fill(pen, scenery.water, surface);
      pen.clip(surface);
      for (const width of [4.6, 2.6]) stroke(pen, '#7fe0ff22', width, surface);
      stroke(pen, '#d6f4ffa0', 0.7, surface);
      if (!(joins & 1)) fill(pen, '#00143c70', box(0, 0, 8, 1.7));
    }),

    /** By the directions in which it goes on, plus 16 for each variation. */
    ice: tile(80, (pen, frame) => {
      const surface = pool(pen, frame, 0.2, 1.4);
      fill(pen, '#6ea4bf', surface);
      pen.clip(surface);
      stroke(pen, '#e6f8ff', 1, surface);
      stroke(pen, '#fff6', 0.5, ['M1 5l4-4M3 5l2-2', 'M4 7l3-3'][frame >> 4] ?? '');
    }),

    /** 0 to 3 are the quarters of a big tree; 4 is a small one. */
    tree: tile(5, (pen, part) => {
      pen.clip(block(0, 0, 8, 8));
      if (part < 4) placed(pen, part & 1 ? 0 : 8, part & 2 ? 0 : 8, () => drawTree(pen, scenery));
      else placed(pen, 4, 4, () => drawTree(pen, scenery), 0, 0.5);
    }),

    undergrowth: tile(1, (pen) => fill(pen, tone(scenery.leaves, -0.62), box(-0.3, -0.3, 8.6, 8.6, 1.6))),

    /** By variation. */
    leaves: tile(8, (pen, variation) => {
      pen.translate(3.4 + 1.2 * noise(variation), 3.4 + 1.2 * noise(variation + 9));
      [-0.45, -0.16, 0.02, 0.24].forEach((shade, layer) => {
        const colour = tone(scenery.leaves, shade + noise(variation + 20) * 0.16 - 0.1);
        const spread = 2.9 - layer * 0.55;
        if (layer < 3) fill(pen, colour, circle(spread));
        repeat(layer < 3 ? 7 : 3, (tuft) => {
          const angle = tuft * (layer < 3 ? 0.9 : 2) + variation + layer;
          const size = 1.5 - layer * 0.36 + noise(tuft + variation * 7) * 0.6;
          fill(pen, colour, circle(size, spread * Math.cos(angle), spread * Math.sin(angle)));
        });
        pen.translate(-0.3, -0.4);
      });
    }),

    /** Each wave rises, drifts and sinks in its turn. */
    ripples: film(20, 20, (pen, time) =>
      repeat(32, (wave) => {
        const age = (time + noise(wave)) % 1;
        const start = `M${((wave * 12.1) % 31) - 19.5 + 3 * age} ${wave * 1.2 - 19}`;
        pen.globalAlpha = Math.sin(age * Math.PI);
        stroke(pen, wave % 3 ? '#c9efff90' : '#00286450', 0.55, `${start}q1.2 1 2.4 0t2.4 0`);
      }),
    ),
  };
}

type Sides = [top: number, right: number, bottom: number, left: number];

function drawGround(pen: Pen, { ground, detail, tuft }: Scenery): void {
  const reach = GROUND_CELLS * 4;
  const somewhere = (seed: number, margin: number) => (noise(seed) * 2 - 1) * (reach - margin);
  fill(pen, ground, square(reach + 1));
  // A faint chequer shows the lanes.
  repeat(36, (index) => {
    const [column, row] = [index % 6, Math.floor(index / 6)];
    if ((column + row) % 2) fill(pen, '#ffffff06', box(column * 16 - reach, row * 16 - reach, 16, 16));
  });
  pen.globalAlpha = 0.1;
  repeat(12, (patch) =>
    placed(pen, somewhere(patch, 14), somewhere(patch + 50, 14), () => glow(pen, patch % 2 ? detail : '#000000', 14)),
  );
  pen.globalAlpha = 0.4;
  repeat(110, (speck) => {
    const [x, y] = [somewhere(speck + 100, 4), somewhere(speck + 300, 4)];
    if (speck % 5) fill(pen, speck % 2 ? detail : '#0009', box(x, y, 0.5 + noise(speck), 0.6, 0.3));
    else stroke(pen, detail, 0.4, `M${x} ${y}${tuft}`);
  });
}

/** A pine in a stone planter, so that it reads as solid where forest does not. */
function drawTree(pen: Pen, { leaves }: Scenery): void {
  plate(pen, '#8a7f72', square(7.6, 2));
  fill(pen, '#33261d', square(6.3, 1.2));
  repeat(3, (tier) => {
    const radius = 7.2 - tier * 2.1;
    placed(pen, 0, 0, () => plate(pen, tone(leaves, tier * 0.15 - 0.2), star(9, radius, radius * 0.74)), tier / 18);
  });
}
