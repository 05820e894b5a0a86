// What marks an elite. Each trait has an outline of its own, so none is told by its colour.
import type { TraitName } from '../../../game/upgrades/data/traits.ts';
import { FROST, GOLD, INK, WHITE } from '../../palette.ts';
import { box, circle, fill, glow, outlined, placed, plate, repeat, star, stroke, TURN, type Ctx } from '../shapes.ts';

/** How far any of it goes from the tank's centre. */
export const ELITE_REACH = 15;
export const MEDIC = '#5fe08a';
export const BLINK = '#d7a6ff';

const FLAME = 'M0 3c-4 0-4.5-3.5-2.6-6l1 1.5C-1.5-4 0-6 1-7.5 1.5-5 3.8-3.5 3.6-.5 3.5 2 2 3 0 3z';

/** A filled shape with a dark edge, which shows on any hull. */
function badge(ctx: Ctx, colour: string, shape: Path2D | string): void {
  stroke(ctx, INK, 1.6, shape);
  plate(ctx, colour, shape);
}

function drawTongue(ctx: Ctx, time: number): void {
  ctx.scale(1 + 0.1 * Math.cos(time * TURN), 1 + 0.15 * Math.sin(time * TURN));
  stroke(ctx, '#4a0d05', 1.2, FLAME);
  fill(ctx, '#ff6a1f', FLAME);
  placed(ctx, 0, 1, () => fill(ctx, '#ffe27a', FLAME), 0, 0.55);
}

export function drawEmbers(ctx: Ctx): void {
  glow(ctx, INK, 8);
  repeat(5, (nth) => placed(ctx, 0, 0, () => fill(ctx, '#ff8a3c', circle(0.9, 0, 2 + (nth % 3))), nth / 5));
}

export function drawGroundFire(ctx: Ctx, time: number): void {
  glow(ctx, '#ff3b14', 10);
  placed(ctx, -3, 0.5, () => drawTongue(ctx, time + 0.3), 0, 0.7);
  placed(ctx, 3, 0, () => drawTongue(ctx, time + 0.6), 0, 0.7);
  placed(ctx, 0, 3, () => drawTongue(ctx, time), 0, 0.95);
}

/** What every elite stands on. */
export function drawEliteStar(ctx: Ctx): void {
  const shape = star(12, 14, 11);
  fill(ctx, `${INK}b0`, shape);
  outlined(ctx, GOLD, 0.8, shape);
}

export const drawMedicCross = (ctx: Ctx, colour = MEDIC) =>
  badge(ctx, colour, 'M-1.6-4.5h3.2v2.9h2.9v3.2H1.6v2.9h-3.2V1.6h-2.9v-3.2h2.9z');

/** These stay upright, and ride behind the turret so that the gun shows. The rest turn with the tank. */
export const BADGES: readonly TraitName[] = ['healing', 'blinking', 'burning', 'explosive'];
export const BADGE_OFFSET = 4;
const BADGE_SCALE = 0.8;

const TRAITS: Record<TraitName, (ctx: Ctx, time: number) => void> = {
  /** Two small tanks ride on its flanks, either side of a crack. */
  splitting(ctx) {
    outlined(ctx, WHITE, 1.1, 'M0-4l-1.8 3 3.6 3-3.6 3 1.8 3');
    for (const side of [-1, 1]) {
      placed(ctx, side * 9, 2, () => {
        badge(ctx, '#ffb0d8', box(-3.4, -3.5, 6.8, 8, 1.5));
        outlined(ctx, WHITE, 1.2, 'M0 0v-7');
        badge(ctx, WHITE, circle(1.7, 0, 0.8));
      });
    }
  },
  mirroring(ctx, time) {
    const dish = 'M-12-13.5Q0-9 12-13.5L10-7Q0-4-10-7z';
    badge(ctx, FROST, dish);
    ctx.clip(new Path2D(dish));
    placed(ctx, -5 + 12 * time, 0, () => {
      stroke(ctx, WHITE, 2.6, 'M-2-4l4-10');
      stroke(ctx, WHITE, 1, 'M2-4l4-10');
    });
  },
  /** A load of bricks, wider than the tank. */
  walling(ctx) {
    badge(ctx, '#e8894a', box(-10.5, 3, 21, 9, 0.6));
    stroke(ctx, '#ffe9c4', 0.9, 'M-10 7.5h20M-3.5 3.5v4M3.5 3.5v4M-7 7.5v4M0 7.5v4M7 7.5v4');
  },
  healing(ctx) {
    badge(ctx, WHITE, circle(6.8));
    placed(ctx, 0, 0, () => drawMedicCross(ctx, '#17a34a'), 0, 1.15);
  },
  blinking(ctx) {
    badge(ctx, BLINK, 'M4.5-13-7 2h5.5l-3 11L7-2.5H1.5z');
    stroke(ctx, WHITE, 1, 'M1-6.5-3.5 0h6.5L-1 6');
  },
  burning: (ctx, time) => placed(ctx, 0, 2, () => drawTongue(ctx, time), 0, 1.7),
  /** A round bomb with a lit fuse. */
  explosive(ctx, time) {
    outlined(ctx, '#ffe9c4', 1.2, 'M3-4q2-5 6-5');
    outlined(ctx, WHITE, 1.6, circle(6.2, 0, 1));
    plate(ctx, '#20242c', circle(6.2, 0, 1));
    stroke(ctx, WHITE, 1.2, 'M-3.8 0a4 4 0 0 1 2.8-2.8');
    placed(ctx, 9, -9, () => badge(ctx, '#ffe27a', star(5, 4, 1.7)), time / 5);
  },
  domed(ctx) {
    fill(ctx, `${FROST}70`, circle(12));
    outlined(ctx, '#dff8ff', 1.5, circle(12));
    stroke(ctx, WHITE, 2, 'M-8.5-2.5A9 9 0 0 1-2.5-8.5');
  },
  spiked: (ctx) => repeat(4, (way) => placed(ctx, 0, 0, () => badge(ctx, WHITE, 'M-4-9 0-14.5l4 5.5z'), way / 4)),
};

/** What a trait puts on its tank, at a time from 0 to 1. */
export const drawTrait = (ctx: Ctx, trait: TraitName, time: number) =>
  placed(ctx, 0, 0, () => TRAITS[trait](ctx, time), 0, BADGES.includes(trait) ? BADGE_SCALE : 1);
