import gifenc from 'gifenc';
import UPNG from 'upng-js';

const UNCHANGED = 255;

/** A looping GIF of these PNG frames. Each holds only the pixels that changed, which keeps the file small. */
export function encodeFilm(frames: Buffer[], delay: number): Uint8Array {
  const images = frames.map((frame) => UPNG.decode(new Uint8Array(frame).buffer));
  const pixels = images.map((image) => new Uint8Array(UPNG.toRGBA8(image)[0]));
  const sample = new Uint8Array(Buffer.concat(pixels.filter((_, frame) => frame % 12 === 0)));
  const palette = gifenc.quantize(sample, UNCHANGED);
  const gif = gifenc.GIFEncoder();

  let previous: Uint8Array | undefined;
  for (const rgba of pixels) {
    const indexed = gifenc.applyPalette(rgba, palette);
    const changes = indexed.map((colour, at) => (previous?.[at] === colour ? UNCHANGED : colour));
    const options = previous
      ? { transparent: true, transparentIndex: UNCHANGED }
      : { palette: [...palette, [0, 0, 0]] };
    gif.writeFrame(changes, images[0].width, images[0].height, { ...options, delay, dispose: 1 });
    previous = indexed;
  }
  gif.finish();
  return gif.bytes();
}
