import type { Page } from '@playwright/test';

/** The mean number of sprites that the field draws in a frame, and the CSS side of a square of their mean area. */
export async function countSprites(page: Page, play: () => Promise<void>) {
  const totals = await page.getByTestId('field').evaluateHandle((canvas: HTMLCanvasElement) => {
    const sums = { frames: 0, sprites: 0, area: 0 };
    const pen = canvas.getContext('2d')!;
    const drawImage = pen.drawImage.bind(pen) as (...all: unknown[]) => void;
    pen.drawImage = (image: any, ...place: number[]) => {
      const [width, height] = place.length > 2 ? place.slice(-2) : [image.width, image.height];
      // A frame begins with the ground, which covers the canvas.
      if (width >= canvas.width && height >= canvas.height) sums.frames += 1;
      else {
        sums.sprites += 1;
        sums.area += (width * height) / devicePixelRatio ** 2;
      }
      drawImage(image, ...place);
    };
    return sums;
  });
  await play();
  const { frames, sprites, area } = await totals.jsonValue();
  return { sprites: Math.round(sprites / frames), size: Math.sqrt(area / sprites) };
}
