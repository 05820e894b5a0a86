// A tall map is fought over by a crowd, so its themes are drawn by hand, with far more room than a square map's.
import { oneIn, pick } from '../../game/random.ts';
import { readStencils, stamp, type Sketch, type Stencil } from './sketch.ts';
import * as buildings from './tall-buildings.ts';
import * as landscapes from './tall-landscapes.ts';

export const TALL_THEMES = { ...landscapes, ...buildings };

/** The left side of the base's yard. It stops short of the start. */
export const TALL_YARDS = readStencils(`
  ...  ++.  ...  ...  ,..
  ...  ++.  ...  ...  ,,.
  ...  ...  ...  ##.  ,,.
  ...  ...  ,,.  ##.  ,,,
  ++.  ...  ,,,  ##.  ###
  ++.  ...  ,,,  ##.  ###`);

const LANE = 2;

/**
 * A theme is three bands, from top to bottom, with a lane between them. One left half is picked for each band, and
 * mirrored. Unless the theme has a right way up, each may also be upside down.
 */
export function drawBands(sketch: Sketch, bands: readonly Stencil[][], isUpright: boolean): void {
  let row = sketch.shape.top;
  for (const band of bands) {
    const half = pick(sketch, band);
    stamp(sketch, !isUpright && oneIn(sketch, 2) ? [...half].reverse() : half, 0, row);
    row += half.length + LANE;
  }
}
