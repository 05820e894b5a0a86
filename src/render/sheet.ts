import type { Pen } from './pen.ts';

/** The frames of one drawing at one size, each baked into a bitmap when first needed. */
export interface Sheet {
  /** From the bitmap's corner to the drawing's origin, in device pixels. */
  left: number;
  top: number;
  frame(index: number): ImageBitmap;
}

export type Painter = (pen: Pen, frame: number) => void;

export interface Atlas {
  /** Device pixels to a field pixel. */
  unit: number;
  /** A drawing that stays within `reach` field pixels of its origin. Its first `ready` frames are baked at once. */
  sheet(reach: number, ready: number, paint: Painter, reachDown?: number): Sheet;
  /** Frees the bitmaps now, rather than whenever the collector comes by. */
  release(): void;
}

export function createAtlas(unit: number): Atlas {
  const bitmaps: ImageBitmap[] = [];

  function sheet(reach: number, ready: number, paint: Painter, reachDown = reach): Sheet {
    const left = Math.ceil(reach * unit);
    const top = Math.ceil(reachDown * unit);
    const frames: ImageBitmap[] = [];

    function bake(index: number): ImageBitmap {
      const canvas = new OffscreenCanvas(2 * left, 2 * top);
      // This hint keeps the baking off the GPU, where hundreds of tiny canvases are slow and can be lost.
      const pen = canvas.getContext('2d', { willReadFrequently: true })!;
      pen.setTransform(unit, 0, 0, unit, left, top);
      paint(pen, index);
      const bitmap = canvas.transferToImageBitmap();
      bitmaps.push(bitmap);
      return bitmap;
    }

    for (let index = 0; index < ready; index++) frames[index] = bake(index);
    return { left, top, frame: (index) => (frames[index] ??= bake(index)) };
  }

  return { unit, sheet, release: () => bitmaps.forEach((bitmap) => bitmap.close()) };
}

/** Draws a frame with its origin at whole device pixels. */
export function stamp(pen: Pen, sheet: Sheet, frame: number, x: number, y: number): void {
  pen.drawImage(sheet.frame(frame), x - sheet.left, y - sheet.top);
}
