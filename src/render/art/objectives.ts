// What a run's battle puts on the field beside its tanks. `time` runs from 0 to 1.
import { GOLD, INK, WHITE } from '../palette.ts';
import { WARNING, WARNING_EDGE } from './hazards.ts';
import {
  box,
  circle,
  fill,
  glow,
  outlined,
  placed,
  plate,
  repeat,
  softShadow,
  star,
  stroke,
  TURN,
  type Ctx,
} from './shapes.ts';
import { IRON, STEEL } from './tanks/parts.ts';

/** Whatever the objective wants of the player is in this colour, and nothing else is. */
export const MISSION = '#5fffb0';

export function drawRelay(ctx: Ctx, time: number): void {
  softShadow(ctx, circle(6));
  plate(ctx, IRON, circle(6));
  outlined(ctx, STEEL, 1.2, 'M-3.5 4L0-6l3.5 10M-2.2.5h4.4');
  outlined(ctx, MISSION, 1, circle(1.4, 0, -6));
  ctx.globalAlpha = 1 - time;
  const reach = 3.5 + 4 * time;
  for (const side of [-1, 1]) stroke(ctx, MISSION, 1.1, `M${side * reach} -9q${side * 2} 3 0 6`);
}

export function drawSupplyCrate(ctx: Ctx): void {
  softShadow(ctx, box(-6, -6, 12, 12, 1));
  plate(ctx, '#1f9e68', box(-6, -6, 12, 12, 1));
  stroke(ctx, MISSION, 1.1, 'M-4.4-4.4h8.8v8.8h-8.8zl8.8 8.8m0-8.8l-8.8 8.8');
}

/** A small car, facing up. */
function drawCar(ctx: Ctx, colour: string): void {
  softShadow(ctx, box(-5, -7, 10, 14, 3));
  for (const x of [-6.2, 3.6]) for (const y of [-6, 2]) plate(ctx, '#23272f', box(x, y, 2.6, 4.4, 1));
  plate(ctx, colour, box(-4.4, -7.4, 8.8, 14.4, 3));
  fill(ctx, '#16324a', 'M-3.2-2.2l.7-2.4h5l.7 2.4z');
}

export function drawCourier(ctx: Ctx): void {
  drawCar(ctx, '#b47cff');
  fill(ctx, WHITE, box(-3.2, 0, 6.4, 4.8, 0.5));
  stroke(ctx, INK, 0.6, 'M-3.2 0L0 2.8 3.2 0');
}

export function drawCaptive(ctx: Ctx): void {
  drawCar(ctx, '#2fcf8a');
  placed(ctx, 0, 2.4, () => fill(ctx, WHITE, star(5, 3, 1.3)));
}

export function drawCage(ctx: Ctx): void {
  repeat(4, (bar) => outlined(ctx, STEEL, 0.8, `M${3.2 * bar - 4.8}-8v16`));
  outlined(ctx, STEEL, 1.3, box(-8, -8, 16, 16, 1));
}

/** Hangs over what the objective wants, pointing down at it. */
export function drawPin(ctx: Ctx): void {
  const pin = 'M0 4L-4.6-1.4h2.6V-5h4v3.6h2.6z';
  stroke(ctx, INK, 1.8, pin);
  fill(ctx, MISSION, pin);
}

/** Circles the player's tank, pointing up. */
export function drawPointer(ctx: Ctx, colour: string): void {
  const arrow = 'M0-4.4l4 6.4L0 .4-4 2z';
  stroke(ctx, INK, 1.8, arrow);
  fill(ctx, colour, arrow);
}

/** A nut. Larger finds are gold, and have more sides. */
export function drawScrapPiece(ctx: Ctx, isLarge: boolean, time: number): void {
  const colour = isLarge ? GOLD : '#ffe9a8';
  const nut = isLarge ? star(6, 5, 3.7) : star(3, 3.1, 3.1);
  glow(ctx, GOLD, isLarge ? 7.5 : 5.5);
  placed(
    ctx,
    0,
    0,
    () => {
      stroke(ctx, INK, 1.3, nut);
      fill(ctx, colour, nut);
    },
    time / 6,
  );
  fill(ctx, INK, circle(isLarge ? 1.7 : 1.2));
}

export function drawBalloon(ctx: Ctx, isWatching: boolean): void {
  const envelope = 'M-2.4 5C-5 2.4-7 .6-7-2.6a7 7 0 0 1 14 0C7 .6 5 2.4 2.4 5z';
  outlined(ctx, '#d8d2c4', 0.4, 'M-2 5l.4 3m3.6-3l-.4 3');
  plate(ctx, '#8a5a33', box(-2.2, 7.4, 4.4, 3.2, 0.8));
  stroke(ctx, INK, 1.2, envelope);
  plate(ctx, '#c9a6f5', envelope);
  const eye = isWatching ? 'M-5.4-2.4Q0-8.4 5.4-2.4 0 3.6-5.4-2.4z' : 'M-5-2.4Q0-5.4 5-2.4 0 .6-5-2.4z';
  stroke(ctx, INK, 1, eye);
  fill(ctx, WHITE, eye);
  fill(ctx, isWatching ? WARNING : INK, circle(isWatching ? 2.2 : 1.3, 0, -2.4));
}

/** Four corners that close on a place. */
export function drawBrackets(ctx: Ctx, reach: number, colour = WHITE): void {
  repeat(4, (corner) =>
    placed(ctx, 0, 0, () => outlined(ctx, colour, 1.1, `M${reach - 4} ${-reach}h4v4`, WARNING_EDGE), corner / 4),
  );
}

/** Where a tank is about to arrive: a hatched square that fills. */
export function drawLanding(ctx: Ctx, time: number): void {
  fill(ctx, `${WARNING}38`, box(-7, -7, 14, 14, 1));
  fill(ctx, `${WARNING}80`, box(-7, 7 - 14 * time, 14, 14 * time, 1));
  drawBrackets(ctx, 7);
}

export function drawParachute(ctx: Ctx): void {
  const canopy = 'M-7-3a7 6.5 0 0 1 14 0q-2.3-2-4.7 0-2.3-2-4.6 0-2.4-2-4.7 0z';
  outlined(ctx, '#e8e4da', 0.4, 'M-6.6-3L0 4l6.6-7M0 4v-8');
  stroke(ctx, INK, 1.2, canopy);
  fill(ctx, '#e8e4da', canopy);
  plate(ctx, IRON, box(-3, 3, 6, 4.4, 1));
}

/** Over a tank that is bound for the base: the base's flag, in a warning's diamond. */
export function drawRaiderBadge(ctx: Ctx): void {
  placed(ctx, 0, 0, () => outlined(ctx, WHITE, 0.8, box(-3.6, -3.6, 7.2, 7.2, 1)), 1 / 8);
  placed(ctx, 0, 0, () => fill(ctx, WARNING, box(-3.5, -3.5, 7, 7, 1)), 1 / 8);
  fill(ctx, WHITE, 'M-1.7-2.8L2.8-1-.8.7v2.2h-.9z');
}

/** A ring that fills clockwise from the top. */
export function traceProgress(ctx: Ctx, x: number, y: number, radius: number, share: number): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, -TURN / 4, (share - 0.25) * TURN);
}
