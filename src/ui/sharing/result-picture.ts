import { within } from '../../deadline.ts';
import type { State } from '../../game/state.ts';
import { GOLD, WHITE } from '../../render/palette.ts';
import { createRenderer } from '../../render/renderer.ts';
import { chapterIn } from '../battle/use-field.ts';

/** The picture is square, and laid out in pixels of one this large. */
const PICTURE_SIZE = 1080;
const MARGIN = 64;
const ENCODING_MS = 5000;
const NIGHT = '#251a4a';

export interface Caption {
  /** The game's name and the battle's, along the top. */
  game: string;
  battle: string;
  /** Above the score, and below it. */
  lead: string;
  score: string;
  note: string;
}

/** The field as the battle left it. */
export function captureField(state: State): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const renderer = createRenderer(canvas);
  renderer.show(state, { localSeats: [], chapter: chapterIn(state.setup), reducedMotion: true });
  renderer.fit(PICTURE_SIZE, PICTURE_SIZE, 1);
  renderer.dispose();
  return canvas;
}

/** Fills a square canvas with the field, and the score across it. */
export function paintResult(canvas: HTMLCanvasElement, field: HTMLCanvasElement, caption: Caption): void {
  const ctx = canvas.getContext('2d')!;
  const size = PICTURE_SIZE;
  ctx.scale(canvas.width / size, canvas.height / size);
  ctx.imageSmoothingQuality = 'high';
  const side = Math.min(field.width, field.height);
  ctx.drawImage(field, (field.width - side) / 2, (field.height - side) / 2, side, side, 0, 0, size, size);

  const shade = ctx.createLinearGradient(0, 0, 0, size);
  const stops = { 0: 'f0', 0.12: 'b0', 0.22: '00', 0.42: '00', 0.66: 'd0', 1: 'f0' };
  for (const [offset, alpha] of Object.entries(stops)) shade.addColorStop(Number(offset), NIGHT + alpha);
  ctx.fillStyle = shade;
  ctx.fillRect(0, 0, size, size);

  /** Words that would pass `room` are written smaller. */
  function write(words: string, colour: string, height: number, x: number, y: number, room = size - 2 * MARGIN) {
    const font = (pixels: number) => `800 ${pixels}px Rubik, system-ui, sans-serif`;
    ctx.font = font(height);
    ctx.font = font(Math.min(height, (height * room) / ctx.measureText(words).width));
    ctx.lineJoin = 'round';
    ctx.lineWidth = height / 6;
    ctx.strokeStyle = NIGHT;
    ctx.strokeText(words, x, y);
    ctx.fillStyle = colour;
    ctx.fillText(words, x, y);
  }
  write(caption.game, GOLD, 56, MARGIN, 100, 0.4 * size);
  ctx.textAlign = 'right';
  write(caption.battle, WHITE, 50, size - MARGIN, 100, 0.45 * size);
  ctx.textAlign = 'center';
  write(caption.lead, WHITE, 76, size / 2, 720);
  write(caption.score, GOLD, 220, size / 2, 920);
  write(caption.note, WHITE, 52, size / 2, size - MARGIN);
}

/** Null if the browser makes none, as when it is short of memory or guards against fingerprinting. */
export async function pictureFile(paint: (canvas: HTMLCanvasElement) => void, name: string): Promise<File | null> {
  const canvas = Object.assign(document.createElement('canvas'), { width: PICTURE_SIZE, height: PICTURE_SIZE });
  paint(canvas);
  const type = 'image/jpeg';
  const encoding = new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.9));
  const blob = await within(ENCODING_MS, encoding, null).catch(() => null);
  return blob && new File([blob], name, { type });
}
