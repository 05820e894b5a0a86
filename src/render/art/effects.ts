import { DANGER, FROST, GOLD, INK, tone, WHITE } from '../palette.ts';
import { circle, fill, glow, noise, outlined, placed, repeat, square, star, stroke, TURN, type Ctx } from './shapes.ts';
import { TREAD_PITCH } from './tanks/model.ts';

// Each drawing takes `time`, which runs from 0 to 1 over its life or its loop.

const FIRE = '#ff9a2e';
const EMBER = '#f26a1b';
export const easeOut = (time: number) => 1 - (1 - time) ** 3;

/** Draws `count` things flying outwards, each with the context's y axis pointing the way it goes. */
export function scatter(ctx: Ctx, count: number, distance: number, draw: (size: number, index: number) => void): void {
  repeat(count, (index) => {
    const angle = ((index + noise(index + count) * 0.7) / count) * TURN;
    const flown = distance * (0.55 + 0.45 * noise(index * 3 + count));
    const size = 0.7 + 0.5 * noise(index + 9);
    placed(ctx, -flown * Math.sin(angle), flown * Math.cos(angle), () => draw(size, index), angle / TURN);
  });
}

/** From the outside in: a colour, its size, and the time at which it has burnt out. */
const FIREBALL = [
  ['#7a6c9e', 0.95, 0.85],
  ['#b9afd2', 0.7, 0.85],
  ['#f2552a', 0.92, 0.62],
  [FIRE, 0.66, 0.56],
  ['#ffe27a', 0.44, 0.46],
] as const;

/** A flash, a fireball with a shock wave, then smoke and embers. */
export function drawExplosion(ctx: Ctx, time: number): void {
  const spread = easeOut(time);
  if (time < 0.4) stroke(ctx, WHITE, 2 - 5 * time, circle(7 + 36 * time));

  ctx.globalAlpha = Math.min(1, 2 * (1 - time));
  for (const [colour, size, end] of FIREBALL) {
    const puff = size * Math.min(3 + 14 * time, 6.2) * (1 - (time / end) ** 4);
    fill(ctx, colour, circle(puff * (1.3 - time)));
    scatter(ctx, 8, size * (4 + 10 * spread), (scale) => fill(ctx, colour, circle(puff * scale)));
  }
  scatter(ctx, 13, 6 + 15 * spread, (size) => stroke(ctx, GOLD, size * (1 - time), `M0 0v${3 * time - 3}`));
  if (time < 0.14) drawFlash(ctx, star(8, 9 + 60 * time, 5));
}

export function drawFlame(ctx: Ctx, time: number): void {
  const lean = Math.sin(time * TURN) * 1.6;
  const flame = `M0 1C-5 1-4-3-2.4-5l1 1.4Q-2-7 ${lean}-9.6Q1-6 3-4.4C4.6-2 4 1 0 1z`;
  glow(ctx, '#ff9a2e', 9);
  fill(ctx, '#ff7a1e', flame);
  placed(ctx, 0, 0.2, () => fill(ctx, '#fff0a8', flame), 0, 0.55);
}

/** Dust, and pieces of the wall that hop out and land. */
export function drawDebris(ctx: Ctx, time: number, colour: string, chip: string): void {
  const spread = easeOut(time);
  ctx.globalAlpha = 0.8 * (1 - time);
  scatter(ctx, 6, 2 + 5 * spread, (size) => fill(ctx, tone(colour, 0.6), circle(size * (2.6 - time))));
  ctx.globalAlpha = Math.min(1, 4 * (1 - time));
  ctx.translate(0, -3 * Math.sin(time * Math.PI));
  scatter(ctx, 7, 2 + 7 * spread, (size, index) => {
    ctx.rotate(index + 5 * time);
    ctx.scale(size, size);
    stroke(ctx, tone(colour, -0.55), 0.7, chip);
    fill(ctx, tone(colour, (index % 3) * 0.12), chip);
  });
  if (time < 0.2) drawFlash(ctx, star(6, 4.5, 2));
}

/** White heat, with an edge that shows on snow. */
function drawFlash(ctx: Ctx, shape: string): void {
  stroke(ctx, EMBER, 1.3, shape);
  fill(ctx, '#fffbe0', shape);
}

export function drawScorch(ctx: Ctx, soot: string, variation: number): void {
  ctx.rotate(variation);
  fill(ctx, `${soot}24`, star(9 + variation, 10.5, 7.4));
  fill(ctx, `${soot}24`, circle(5.4));
  scatter(ctx, 5 + variation, 11, (size) => fill(ctx, `${soot}50`, circle(0.7 * size)));
}

export function drawSparks(ctx: Ctx, time: number): void {
  ctx.globalAlpha = 1 - time ** 2;
  scatter(ctx, 9, 4 + 7 * easeOut(time), (size, index) =>
    stroke(ctx, index % 2 ? WHITE : EMBER, size * 0.9, `M0 0v${3.5 * (time - 1)}`),
  );
  if (time < 0.4) drawFlash(ctx, star(4, 6.5 - 10 * time, 1.7));
}

/** A shot that came to nothing. */
export function drawPuff(ctx: Ctx, time: number): void {
  ctx.globalAlpha = 0.8 * (1 - time);
  scatter(ctx, 5, 1 + 4 * easeOut(time), (size) => fill(ctx, '#b9b0d0', circle(size * (2 - time))));
}

/** Pointing up from the muzzle. */
export function drawMuzzleFlash(ctx: Ctx, frame: number): void {
  ctx.scale(1 - frame / 4, 1 - frame / 4);
  drawFlash(ctx, 'M0 1L-4.6-2l2.6-.6L0-8l2 5.4L4.6-2z');
}

/** A ring and glitter, for good news. */
export function drawGlitter(ctx: Ctx, time: number): void {
  const radius = 6 + 11 * easeOut(time);
  ctx.globalAlpha = 1 - time ** 2;
  stroke(ctx, GOLD, 1.6 * (1 - time), circle(radius - 2));
  scatter(ctx, 8, radius, (size) => fill(ctx, WHITE, star(4, 2.4 * size, 0.6)));
}

/** Flying up. A friend's is round and gold, a foe's a pink dart. */
export function drawBullet(ctx: Ctx, friendly: number): void {
  const colour = friendly ? GOLD : '#ff3fc8';
  const head = friendly ? circle(1.7) : 'M0-3.4L2.7 2.1 0 1.3l-2.7.8z';
  repeat(3, (layer) => fill(ctx, `${friendly ? FIRE : '#c01494'}60`, `M-1.9 0L0 ${14 - 3.5 * layer}L1.9 0z`));
  stroke(ctx, INK, friendly ? 1.9 : 2.4, head);
  fill(ctx, WHITE, head);
  stroke(ctx, colour, 0.9, head);
}

/** A turning star in closing brackets, where a tank is about to be. */
export function drawArrival(ctx: Ctx, time: number, colour: string): void {
  glow(ctx, colour, 5 + 6 * time);
  repeat(4, (corner) =>
    placed(ctx, 0, 0, () => outlined(ctx, colour, 1, `M${9.6 - 3 * time} ${6.6 - 3 * time}v3h-3`), corner / 4),
  );
  ctx.rotate(time * Math.PI);
  const spark = star(4, 3 + 4 * time + Math.sin(time * 2 * TURN), 1 + time);
  stroke(ctx, INK, 1, spark);
  fill(ctx, WHITE, spark);
}

export function drawShield(ctx: Ctx, time: number): void {
  fill(ctx, `${FROST}20`, circle(11));
  stroke(ctx, `${FROST}40`, 2, circle(10.6));
  ctx.rotate((time * TURN) / 6);
  ctx.setLineDash([(11 * TURN) / 9, (11 * TURN) / 18]);
  stroke(ctx, '#1f5fb0', 1.4, circle(11));
  stroke(ctx, WHITE, 0.7, circle(11));
}

export function drawAlarm(ctx: Ctx, time: number): void {
  ctx.globalAlpha = 1 - time ** 2;
  stroke(ctx, `${DANGER}50`, 4, circle(12 + 12 * time));
  stroke(ctx, DANGER, 1.3, circle(12 + 12 * time));
}

/** Your own tank under the forest. */
export function drawOutline(ctx: Ctx): void {
  for (const shape of [square(7, 2), circle(3, 0, 1), 'M0-2v-7']) stroke(ctx, '#fffa', 0.7, shape);
}

/** Tread marks fade away over twice this length. */
export const TRAIL_REACH = 24;

export function drawTrail(ctx: Ctx, opacity: number): void {
  ctx.fillStyle = INK;
  repeat(TRAIL_REACH, (link) => {
    ctx.globalAlpha = 0.2 * opacity * (1 - link / TRAIL_REACH);
    for (const x of [-7, 4]) ctx.fillRect(x, link * TREAD_PITCH - TRAIL_REACH, 3, 1.1);
  });
}
