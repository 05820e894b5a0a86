import { isBossKind, TANKS, type TankKind } from '../game/kinds.ts';
import type { TraitName } from '../game/upgrades/data/traits.ts';
import { BADGE_OFFSET, BADGES, drawEliteStar, drawTrait, ELITE_REACH } from './art/tanks/elites.ts';
import { SEAT_COLOURS } from './palette.ts';
import type { Ctx } from './art/shapes.ts';
import type { TankLook } from './art/tanks/model.ts';
import { drawBossPortrait, drawTank } from './art/tanks/tanks.ts';

/** Clears the canvas and draws about its centre, at the scale that fits `span` field pixels. */
export function paintCentred(canvas: HTMLCanvasElement, span: number, draw: (ctx: Ctx) => void): void {
  const ctx = canvas.getContext('2d')!;
  const { width, height } = canvas;
  const scale = Math.min(width, height) / span;
  ctx.clearRect(0, 0, width, height);
  ctx.save();
  ctx.setTransform(scale, 0, 0, scale, width / 2, height / 2);
  draw(ctx);
  ctx.restore();
}

/** Fills the canvas with an elite facing up. */
export function paintElite(canvas: HTMLCanvasElement, kind: TankKind, trait: TraitName): void {
  paintCentred(canvas, 2 * ELITE_REACH, (ctx) => {
    drawEliteStar(ctx);
    drawTank(ctx, { kind });
    if (BADGES.includes(trait)) ctx.translate(0, BADGE_OFFSET);
    drawTrait(ctx, trait, 0);
  });
}

/** Fills the canvas with a tank facing up. `colour` is an index into `SEAT_COLOURS`. */
export function paintTank(
  canvas: HTMLCanvasElement,
  kind: TankKind,
  dress: Pick<TankLook, 'stars' | 'paint' | 'amongRivals'> & { colour?: number } = {},
): void {
  const look = { ...dress, kind, colour: SEAT_COLOURS[dress.colour ?? 0], guard: TANKS[kind].frontGuard };
  if (isBossKind(kind)) paintCentred(canvas, 52, (ctx) => drawBossPortrait(ctx, kind));
  else paintCentred(canvas, 23, (ctx) => drawTank(ctx, look));
}
