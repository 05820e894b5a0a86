import { DIRECTIONS } from '../game/geometry.ts';
import { placed, repeat, type Ctx } from './art/shapes.ts';

const SLICE_MS = 4;

/** The frames of one drawing at one size, each baked into a bitmap when first needed. */
export interface Sheet {
  /** From a bitmap's corner to the drawing's origin, in device pixels. */
  left: number;
  top: number;
  /** Frames in its animation. */
  length: number;
  /** Those and, for a directional drawing, the same facing each other way. */
  count: number;
  /** Those baked so far. */
  frames: ImageBitmap[];
  frame(index: number): ImageBitmap;
}

/** How far a drawing goes from its origin, in field pixels. Several figures read as a CSS margin does. */
export type Reach = number | readonly [up: number, right: number, down?: number, left?: number];
export type Painter = (ctx: Ctx, frame: number) => void;
export type Atlas = ReturnType<typeof createAtlas>;

/** Bakes drawings for cells of this many device pixels. Copying costs by the pixel, so keep each reach tight. */
export function createAtlas(cell: number) {
  const unit = cell / 8;
  const sheets: Sheet[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function sheet(reach: Reach, length: number, paint: Painter, count = length): Sheet {
    const [top = 0, right = top, bottom = top, left = right] = [reach].flat().map((side) => Math.ceil(side! * unit));
    const frames: ImageBitmap[] = [];
    let pen: OffscreenCanvasRenderingContext2D | undefined;

    function bake(index: number): ImageBitmap {
      // This hint keeps the baking off the GPU, where many tiny canvases are slow and can be lost.
      const ctx = (pen ??= new OffscreenCanvas(left + right, top + bottom).getContext('2d', {
        willReadFrequently: true,
      })!);
      placed(ctx, left, top, () => paint(ctx, index), 0, unit);
      return ctx.canvas.transferToImageBitmap();
    }

    const made = { left, top, length, count, frames, frame: (index: number) => (frames[index] ??= bake(index)) };
    sheets.push(made);
    return made;
  }

  /** Bakes these a few milliseconds at a time, before the thick of a battle asks for many at once. */
  function bakeAhead(wanted: Sheet[]): void {
    const sliceEnd = performance.now() + SLICE_MS;
    for (const { count, frame } of wanted) {
      for (let index = 0; index < count; index++) {
        if (performance.now() > sliceEnd) return void (timer = setTimeout(bakeAhead, 0, wanted));
        frame(index);
      }
    }
  }

  return {
    cell,
    sheets,
    bakeAhead,
    sheet,
    /** An animation, drawn by a time that runs from 0 to 1. */
    animation: (reach: Reach, length: number, paint: Painter) =>
      sheet(reach, length, (ctx, frame) => paint(ctx, frame / length)),
    /** A drawing that faces up, as `length` frames for each direction in turn. */
    directional: (reach: number, length: number, paint: Painter) =>
      sheet(
        reach,
        length,
        (ctx, frame) => placed(ctx, 0, 0, () => paint(ctx, frame % length), Math.floor(frame / length) / 4),
        4 * length,
      ),
    /** A long or lopsided drawing that faces up, as a sheet for each direction. */
    pointing: (reach: readonly [number, number, number, number], length: number, paint: Painter) =>
      DIRECTIONS.map((direction) =>
        sheet(
          [reach.at(-direction)!, reach.at(1 - direction)!, reach.at(2 - direction)!, reach.at(3 - direction)],
          length,
          (ctx, frame) => placed(ctx, 0, 0, () => paint(ctx, frame), direction / 4),
        ),
      ),
    /** Frees the bitmaps now, rather than whenever the collector comes by. */
    release() {
      clearTimeout(timer);
      for (const { frames } of sheets) frames.forEach((bitmap) => bitmap.close());
    },
  };
}

/** Bakes at once, so that no frame of the battle has to wait for it. */
export function baked(sheet: Sheet): Sheet {
  repeat(sheet.count, sheet.frame);
  return sheet;
}
