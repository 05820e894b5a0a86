// What warns of a threat, and what a hit looks like. `time` runs from 0 to 1, as it comes due or over its life.
import { drawExplosion, drawFlame, easeOut, scatter } from './effects.ts';
import { box, circle, fill, glow, outlined, placed, plate, repeat, star, stroke, TURN, type Ctx } from './shapes.ts';
import { drawDrum } from './terrain.ts';
import { FROST, GOLD, INK, WHITE } from '../palette.ts';
import { LINK } from './tanks/enemies.ts';
import { drawLamp, IRON, STEEL } from './tanks/parts.ts';

export const WARNING = '#ff2e4a';
export const WARNING_EDGE = '#7d0c2e';

/** Ground that is about to be hit: hatched, and filling from the middle. It is due when it is full. */
export function drawZone(ctx: Ctx, radius: number, time: number): void {
  ctx.save();
  ctx.clip(circle(radius));
  fill(ctx, `${WARNING}30`, circle(radius));
  repeat(radius, (line) =>
    stroke(ctx, `${WARNING}70`, 1.2, `M${line * 5 - 3 * radius} ${radius}l${2 * radius} ${-2 * radius}`),
  );
  ctx.restore();
  fill(ctx, `${WARNING}70`, circle(radius * time));
  stroke(ctx, '#ffc2c8', 0.7, circle(radius * time));
  outlined(ctx, WHITE, 0.9, circle(radius - 0.8), WARNING_EDGE);
}

export const drawCross = (ctx: Ctx) => outlined(ctx, WHITE, 1.2, 'M-3-3l6 6m0-6l-6 6', WARNING_EDGE);

/** Pointing up. */
export const drawChevron = (ctx: Ctx) => outlined(ctx, WHITE, 2, 'M-8 3l8-6 8 6', WARNING_EDGE);

/** Pointing up. */
export function drawArrow(ctx: Ctx, colour: string): void {
  const arrow = 'M0-3l3 4.4L0 .2l-3 1.2z';
  stroke(ctx, INK, 1.3, arrow);
  fill(ctx, colour, arrow);
}

/** A finned bomb, nose up, in the colour of an enemy's shot. */
export function drawShell(ctx: Ctx): void {
  const bomb = 'M0-4.6q3 1.6 2.6 4.6L1 2.6l1.8 2.6h-5.6L-1 2.6-2.6 0Q-3-3 0-4.6z';
  glow(ctx, '#ff5fd2', 7);
  outlined(ctx, WHITE, 1.2, bomb);
  fill(ctx, '#2b303b', bomb);
  stroke(ctx, '#ff5fd2', 1.2, 'M-1.9-1h3.8');
}

export function drawBurningBarrel(ctx: Ctx, time: number): void {
  placed(ctx, 0, 0, () => drawDrum(ctx), 0.02 * Math.sin(time * TURN));
  placed(ctx, 0, -2, () => drawFlame(ctx, time));
}

/** A fireball whose shock wave stops at the blast's reach. */
export function drawBlast(ctx: Ctx, radius: number, time: number): void {
  ctx.globalAlpha = Math.max(0, 1 - 2 * time);
  stroke(ctx, '#ff9a2e', 2, circle(radius * Math.min(1, 0.6 + 3 * time)));
  placed(ctx, 0, 0, () => drawExplosion(ctx, time), 0, radius / 17);
}

/** A shot that was flying up bounces off: a cold arc, and no fire. */
export function drawRicochet(ctx: Ctx, time: number): void {
  const flown = 4 + 12 * easeOut(time);
  ctx.globalAlpha = 1 - time ** 3;
  glow(ctx, FROST, 8 * (1 - time));
  outlined(ctx, FROST, 2 * (1 - time) + 0.4, `M-7 -1Q0 ${4 + 4 * time} 7 -1`);
  stroke(ctx, `${GOLD}d0`, 1.6, `M${flown * 0.3} ${flown * 0.4}L${flown * 0.75} ${flown}`);
  placed(ctx, flown * 0.75, flown, () => drawLamp(ctx, GOLD, 1.5));
}

/** What a commander's link puts round a tank. */
export function drawForceField(ctx: Ctx): void {
  const field = star(3, 12, 12);
  fill(ctx, `${LINK}38`, field);
  outlined(ctx, LINK, 1, field);
}

export function drawDizzyStars(ctx: Ctx, time: number): void {
  repeat(3, (index) => {
    const angle = ((index + time) / 3) * TURN;
    placed(ctx, 5.5 * Math.cos(angle), 2 * Math.sin(angle), () => {
      stroke(ctx, INK, 0.9, star(5, 2, 0.9));
      fill(ctx, '#ffe680', star(5, 2, 0.9));
    });
  });
}

/** A ring that runs down like a clock. */
export function drawCountdown(ctx: Ctx, radius: number, time: number): void {
  const arc = new Path2D();
  arc.arc(0, 0, radius, (time - 0.25) * TURN, 0.75 * TURN);
  stroke(ctx, `${INK}40`, 1.2, circle(radius));
  outlined(ctx, GOLD, 1.5, arc);
}

/** One pip for each hit that a thing could take, lit for those that it still can. */
export function drawPips(ctx: Ctx, colour: string, total: number, left: number): void {
  const pitch = Math.min(3.4, 17 / total);
  ctx.translate((-total * pitch) / 2, 0);
  fill(ctx, INK, box(-0.8, -1.7, total * pitch + 1.1, 3.4, 1));
  repeat(total, (pip) => fill(ctx, pip < left ? colour : '#4c5768', box(pip * pitch, -1, pitch - 0.5, 2)));
}

export function drawDust(ctx: Ctx, colour: string, time: number): void {
  ctx.globalAlpha = 0.75 * (1 - time);
  scatter(ctx, 5, 2 + 5 * easeOut(time), (size) => fill(ctx, colour, circle(size * (2.4 + 1.6 * time))));
}

/** Rays rather than a ring, which would be taken for a danger zone. */
export function drawShockWave(ctx: Ctx, colour: string, time: number): void {
  const reach = 22 + 20 * easeOut(time);
  ctx.globalAlpha = 1 - time ** 2;
  repeat(18, (ray) => {
    const length = (ray % 2 ? 8 : 15) * (1 - time);
    const spike = `M0 ${reach - length}l1.6 ${length}h-3.2z`;
    placed(ctx, 0, 0, () => fill(ctx, colour, spike), ray / 18);
  });
}

/** Light that bursts from a dying boss. */
export function drawRays(ctx: Ctx): void {
  const light = ctx.createRadialGradient(0, 0, 4, 0, 0, 48);
  light.addColorStop(0, WHITE);
  light.addColorStop(0.4, `${GOLD}c0`);
  light.addColorStop(1, `${GOLD}00`);
  repeat(9, (ray) => placed(ctx, 0, 0, () => fill(ctx, light, `M0 0l${3 + (ray % 3) * 2}-48H-4z`), ray * 0.117));
}

/** Armour flung from its last explosion. */
export function drawScrap(ctx: Ctx): void {
  plate(ctx, STEEL, 'M-3-2l5-1 1.4 4-4 2z');
  fill(ctx, IRON, circle(0.7));
}

/** Where the lorry is going: a chequered bay. */
export function drawDepot(ctx: Ctx): void {
  outlined(ctx, GOLD, 1.4, box(-7.4, -7.4, 14.8, 14.8, 1));
  repeat(16, (tile) => {
    const [column, row] = [tile % 4, tile >> 2];
    fill(ctx, (column + row) % 2 ? INK : WHITE, box(column * 3.3 - 6.6, row * 3.3 - 6.6, 3.3, 3.3));
  });
}
