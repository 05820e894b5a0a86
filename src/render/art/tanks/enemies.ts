// The specialists, and what the goals put on the field. Each faces up, and has a silhouette that tells its trick.
import { box, circle, fill, glow, placed, plate, repeat, softShadow, square, star, stroke } from '../shapes.ts';
import type { Ctx, Shape } from '../shapes.ts';
import { drawCracks, drawRim, drawTracks, TREAD_FRAMES, type TankPainter } from './model.ts';
import { DANGER, GOLD, INK, tone, WHITE } from '../../palette.ts';
import { drawBarrel, drawLamp, drawStripes, IRON, mirrored, standUpright, STEEL } from './parts.ts';

/** A bomb on wheels. */
export const drawSapper: TankPainter = (ctx, { damage }, frame) => {
  softShadow(ctx, circle(6));
  drawTracks(ctx, { track: [7.6, 2.6, 6.2], wheels: 2 }, frame);
  drawStripes(ctx, 'M0-8.6l4.8 4.2h-9.6z');
  plate(ctx, '#ff9d1e', circle(6.3, 0, 0.4));
  plate(ctx, '#252a35', circle(5, 0, 0.4));
  placed(ctx, 0, 0.4, () => {
    standUpright(ctx);
    fill(ctx, WHITE, 'M-2.9-.4a2.9 2.9 0 0 1 5.8 0v1l-1.2.8V3h-3.4V1.4L-2.9.6z');
    for (const x of [-1.2, 1.2]) fill(ctx, INK, circle(0.9, x, -0.2));
  });
  stroke(ctx, '#f3dfb0', 1, 'M0 5.6q0 2.4 2 2.8');
  placed(ctx, 2.2, 8.4, () => drawSpark(ctx), frame / 12, 0.5 + frame / 8);
  drawCracks(ctx, damage);
};

export function drawSpark(ctx: Ctx): void {
  glow(ctx, '#ff9a2e', 4.6);
  fill(ctx, '#fff6d0', star(6, 3.2, 1.1));
}

/** No tracks: a rubber skirt, and two fans behind. */
export const drawHover: TankPainter = (ctx, { damage }, frame) => {
  const skirt = 'M0-7.6C5-7.6 7.4-4 7.4 0V3q0 3-3 3h-8.8q-3 0-3-3V0C-7.4-4-5-7.6 0-7.6z';
  softShadow(ctx, skirt);
  stroke(ctx, '#d6f4ff70', 1.6 + frame * 0.4, skirt);
  plate(ctx, '#1c2c44', skirt);
  placed(ctx, 0, -0.3, () => plate(ctx, '#7fdcff', skirt), 0, 0.76);
  drawBarrel(ctx, '#7fdcff', 1.4, 8.8);
  plate(ctx, WHITE, 'M0-3.8q2.8 1 2.8 5.2h-5.6q0-4.2 2.8-5.2z');
  fill(ctx, '#17477a', 'M0-2.4q1.5.6 1.7 2.2h-3.4q.2-1.6 1.7-2.2z');
  for (const x of [-4.2, 4.2]) {
    plate(ctx, '#eaf7ff', circle(3.6, x, 5.2));
    fill(ctx, '#12202f', circle(2.7, x, 5.2));
    placed(ctx, x, 5.2, () => fill(ctx, '#7fdcff', star(3, 2.8, 0.7)), frame / TREAD_FRAMES / 3);
  }
  drawCracks(ctx, damage);
};

/** All wall in front, and a bare engine behind. */
export const drawShieldTank: TankPainter = (ctx, { damage }, frame) => {
  const wall = 'M-8.8-.6v-5.6Q0-10.6 8.8-6.2v5.6l-2-1.8Q0-4.6-6.8-2.4z';
  softShadow(ctx, box(-6, -5, 12, 11));
  drawTracks(ctx, { track: [6, 2.4, 6.4] }, frame);
  plate(ctx, '#4668c9', 'M-4-5h8V5L2.6 7.6h-5.2L-4 5z');
  placed(ctx, 0, 5, () => drawLamp(ctx, '#ffa53c', 1.8));
  plate(ctx, '#7f9bec', circle(2.6, 0, 0));
  softShadow(ctx, wall);
  plate(ctx, '#e4ecf5', wall);
  stroke(ctx, '#4668c9', 1.2, 'M-7.2-4.7Q0-8 7.2-4.7');
  plate(ctx, IRON, box(-1.1, -9.2, 2.2, 5, 0.5));
  drawCracks(ctx, damage);
};

/** A narrow cab, pulling a wide tray of mines. */
export const drawMiner: TankPainter = (ctx, { damage }, frame) => {
  const tray = 'M-5-1H5l3.2 2.4v6.8H-8.2V1.4z';
  softShadow(ctx, tray);
  placed(ctx, 0, -2.4, () => drawTracks(ctx, { track: [5.8, 2.4, 4.8] }, frame));
  plate(ctx, '#e8c12e', 'M-2.4-7h4.8l1.4 1.6V0h-7.6v-5.4z');
  drawBarrel(ctx, '#e8c12e', 1.3, 8.8);
  plate(ctx, '#f7dd6e', circle(2.2, 0, -3.2));
  plate(ctx, '#e8c12e', tray);
  fill(ctx, '#6b5416', box(-7, 0.8, 14, 6.4, 1));
  for (const x of [-3.6, 3.6]) placed(ctx, x, 4, () => drawMine(ctx, true), 0, 0.68);
  drawCracks(ctx, damage);
};

/** An armed mine has its spikes out and its lamp lit. */
export function drawMine(ctx: Ctx, armed: boolean): void {
  if (armed) {
    stroke(ctx, INK, 1.2, star(8, 5.6, 3));
    fill(ctx, '#f1f5fa', star(8, 5.6, 3));
  }
  plate(ctx, '#2b303b', circle(3.5));
  if (armed) drawLamp(ctx, DANGER, 1.7);
  else plate(ctx, '#7b8493', circle(1.5));
}

/** One great bore looking at the sky, on four legs. */
export const drawMortar: TankPainter = (ctx, { damage }, frame) => {
  softShadow(ctx, circle(6));
  repeat(4, (leg) =>
    placed(ctx, 0, 0, () => plate(ctx, '#c9b98c', 'M-1.1 0v-8h-1.3v-2.2h4.8V-8H1.1v8z'), (leg + 0.5) / 4),
  );
  drawTracks(ctx, { track: [6, 2.4, 4] }, frame);
  plate(ctx, '#ff9ec4', box(-4.4, -4, 8.8, 10, 2.4));
  plate(ctx, '#d9558f', 'M-4.4-1.6L-2.6 4q2.6 1.8 5.2 0l1.8-5.6z');
  plate(ctx, '#fff0f6', circle(4.7, 0, -1.8));
  fill(ctx, '#5a3a6e', circle(3.5, 0, -1.8));
  fill(ctx, INK, circle(2.8, 0, -1.4));
  placed(ctx, 0, -1.2, () => glow(ctx, '#ff7a1e', 2.2));
  drawCracks(ctx, damage);
};

/** A needle: nearly all gun, with a sight beside it. */
export const drawSniper: TankPainter = (ctx, { damage }, frame) => {
  const hull = 'M0-3.6L4.4 2l2.8 6L0 6.2-7.2 8l2.8-6z';
  softShadow(ctx, hull);
  placed(ctx, 0, 3, () => drawTracks(ctx, { track: [5.8, 2.2, 4.4] }, frame));
  plate(ctx, '#e055c0', hull);
  plate(ctx, '#f6f0fa', box(-0.75, -11, 1.5, 13));
  for (const y of [-11.2, -6]) plate(ctx, '#e055c0', box(-1.5, y, 3, 1.5, 0.4));
  plate(ctx, '#f6f0fa', circle(3.2, 0, 2.6));
  fill(ctx, INK, circle(2.2, 0, 2.6));
  placed(ctx, 0, 2.6, () => drawLamp(ctx, DANGER, 1.1));
  drawCracks(ctx, damage);
};

/** Black and gold, with aerials and a dish. */
export const drawCommander: TankPainter = (ctx, { damage }, frame) => {
  const hull = 'M0-7l5.2 2.6v8.8L0 7l-5.2-2.6v-8.8z';
  softShadow(ctx, square(6));
  drawTracks(ctx, { track: [7, 2.6, 5] }, frame);
  plate(ctx, GOLD, hull);
  placed(ctx, 0, 0, () => fill(ctx, '#23264a', hull), 0, 0.82);
  drawBarrel(ctx, GOLD, 1.3, 8.4);
  mirrored(ctx, () => {
    stroke(ctx, INK, 1.7, 'M3 3l4.8 4.8M3-3l4.8-4.8');
    stroke(ctx, STEEL, 0.8, 'M3 3l4.8 4.8M3-3l4.8-4.8');
    for (const y of [-7.8, 7.8]) placed(ctx, 7.8, y, () => drawLamp(ctx, LINK, 1.3));
  });
  plate(ctx, '#23264a', circle(4));
  plate(ctx, GOLD, star(5, 4.2, 1.8));
  drawCracks(ctx, damage);
};

/** The colour of a commander's lamps, links and shields. */
export const LINK = '#7dffc8';

/** A hangar with two chimneys, which stands upright whichever way it faces. */
export const drawFactory: TankPainter = (ctx, { damage }) => {
  standUpright(ctx);
  softShadow(ctx, square(8));
  plate(ctx, '#62568a', square(8, 1));
  plate(ctx, '#a88ddb', 'M-7.4 7.4V-4l4.9 2.6V-4l4.9 2.6V-4l5 2.6v8.8z');
  for (const x of [-5.6, 3]) {
    plate(ctx, STEEL, box(x, -8.2, 2.8, 6, 0.4));
    fill(ctx, DANGER, box(x, -7.2, 2.8, 1.4));
  }
  fill(ctx, INK, box(-4.2, 1.2, 8.4, 6.4, 0.6));
  placed(ctx, 0, 5.4, () => glow(ctx, '#ff7a1e', 4.4));
  drawStripes(ctx, box(-5, -0.2, 10, 2));
  drawCracks(ctx, damage);
};

/** On the players' side, so it has their white rim and the base's gold. */
export const drawLorry: TankPainter = (ctx, { damage }, frame) => {
  const body: Shape = box(-5.2, -8.4, 10.4, 16.6, 2);
  softShadow(ctx, body);
  drawRim(ctx, body, box(-6.6, -6.6, 13.2, 13.4, 1));
  drawTracks(ctx, { track: [6.6, 2.2, 6.8], wheels: 3 }, frame);
  plate(ctx, GOLD, box(-4.4, -8.4, 8.8, 6, 2));
  fill(ctx, '#17477a', 'M-3-6.6h6l.5 2.2h-7z');
  plate(ctx, '#f4f1e6', box(-5.2, -2.2, 10.4, 10.4, 1));
  for (const y of [-0.6, 6.6]) stroke(ctx, tone('#f4f1e6', -0.25), 0.5, `M-4.8 ${y}h9.6`);
  stroke(ctx, '#23a24d', 2, 'M-2.2 3h4.4M0 .8v4.4');
  drawCracks(ctx, damage);
};
