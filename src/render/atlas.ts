import { placed, repeat, type Ctx } from './art/shapes.ts';

/** The frames of one drawing at one size, each baked into a bitmap when first needed. */
export interface Sheet {
  /** From a bitmap's corner to the drawing's origin, in device pixels. */
  left: number;
  top: number;
  /** Frames in its animation. */
  length: number;
  /** Those baked so far. */
  frames: ImageBitmap[];
  frame(index: number): ImageBitmap;
}

export type Painter = (ctx: Ctx, frame: number) => void;
export type Atlas = ReturnType<typeof createAtlas>;

/** Bakes drawings for cells of this many device pixels. Each stays within `reach` field pixels of its origin. */
export function createAtlas(cell: number) {
  const unit = cell / 8;
  const sheets: Sheet[] = [];

  function sheet(reach: number, length: number, paint: Painter, reachDown = reach): Sheet {
    const left = Math.ceil(reach * unit);
    const top = Math.ceil(reachDown * unit);
    const frames: ImageBitmap[] = [];
    // This hint keeps the baking off the GPU, where many tiny canvases are slow and can be lost.
    const ctx = new OffscreenCanvas(2 * left, 2 * top).getContext('2d', { willReadFrequently: true })!;

    function bake(index: number): ImageBitmap {
      placed(ctx, left, top, () => paint(ctx, index), 0, unit);
      return ctx.canvas.transferToImageBitmap();
    }

    const made = { left, top, length, frames, frame: (index: number) => (frames[index] ??= bake(index)) };
    sheets.push(made);
    return made;
  }

  return {
    cell,
    sheet,
    /** An animation, drawn by a time that runs from 0 to 1. */
    animation: (reach: number, length: number, paint: Painter) =>
      sheet(reach, length, (ctx, frame) => paint(ctx, frame / length)),
    /** A drawing that faces up, as `length` frames for each direction in turn. */
    directional: (reach: number, length: number, paint: Painter) =>
      sheet(reach, length, (ctx, frame) =>
        placed(ctx, 0, 0, () => paint(ctx, frame % length), Math.floor(frame / length) / 4),
      ),
    /** Frees the bitmaps now, rather than whenever the collector comes by. */
    release: () => sheets.forEach(({ frames }) => frames.forEach((bitmap) => bitmap.close())),
  };
}

/** Bakes ahead, so that no frame of the battle has to wait for it. */
export function baked(sheet: Sheet, directions = 1): Sheet {
  repeat(sheet.length * directions, sheet.frame);
  return sheet;
}
