import type { PickUpKind } from '../game/kinds.ts';
import { FROST, GOLD, INK, SEAT_COLOURS, WHITE } from './palette.ts';
import { box, circle, fill, glow, placed, plate, repeat, square, star, stroke, TURN, type Pen } from './pen.ts';
import { drawTank } from './tank-art.ts';

const SILVER = '#d5dee8';

const EMBLEMS: Record<PickUpKind, (pen: Pen) => void> = {
  star: (pen) => placed(pen, 0, 0.4, () => plate(pen, GOLD, star(5, 5.6, 2.5))),
  grenade(pen) {
    plate(pen, '#7fc248', circle(3.6, -0.4, 1.4));
    stroke(pen, '#0007', 0.5, 'M-3.6.2h6.4m0 2.4h-6.4m2-4.4v6.4m2.4 0v-6.4');
    plate(pen, SILVER, 'M-2-4.8h3.4Q5-3.6 4.8 1Q3.4-2.6 1-3v1h-3z');
  },
  helmet(pen) {
    plate(pen, FROST, 'M-4.4 1.6C-4.8-6 4.8-6 4.4 1.6z');
    plate(pen, WHITE, box(-5.4, 1.4, 10.8, 1.9, 1));
  },
  clock(pen) {
    plate(pen, FROST, box(-1.5, -5.5, 3, 2, 0.5));
    plate(pen, WHITE, circle(4.4, 0, 0.7));
    stroke(pen, INK, 1, 'M0-2V.8l2 1.2');
  },
  shovel(pen) {
    stroke(pen, '#e59a4c', 1.4, 'M0 0l3.6-3.6m-1.2-1.2l2.4 2.4');
    plate(pen, SILVER, 'M-1.6-2l3.6 3.6Q-1 5.6-4.8 4.8Q-5.6 1-1.6-2z');
  },
  tank: (pen) => placed(pen, 0, 0.3, () => drawTank(pen, { kind: 'player', colour: SEAT_COLOURS[0] }), 0, 0.68),
};

export function drawPickUp(pen: Pen, kind: PickUpKind): void {
  plate(pen, GOLD, square(7.6, 3));
  fill(pen, '#1c2536', square(6.6, 2.2));
  EMBLEMS[kind](pen);
}

/** Marks a tank that carries a pick-up: a gem on its turret, and four sparkles that circle it. */
export function drawCargo(pen: Pen, time: number): void {
  pen.globalAlpha = 0.55 + 0.25 * Math.sin(time * TURN);
  glow(pen, GOLD, 12);
  pen.globalAlpha = 1;
  stroke(pen, INK, 1.4, star(2, 4.2, 3.4));
  plate(pen, GOLD, star(2, 4.2, 3.4));
  fill(pen, '#fff6d0', 'M0-4.2V0h-3.4z');
  repeat(4, (sparkle) => {
    const angle = ((sparkle + time + 0.5) / 4) * TURN;
    placed(pen, 9.4 * Math.cos(angle), 9.4 * Math.sin(angle), () => {
      stroke(pen, '#0008', 0.6, star(4, 2.3, 0.8));
      fill(pen, '#ffe680', star(4, 2.3, 0.8));
    });
  });
}

/** A block of ice, clear enough to know the tank inside. */
export function drawFrost(pen: Pen): void {
  const block = 'M-5-8.6L4-8 8.4-5 8.6 5 5 8.6-4.6 8.2-8.6 4.6-8.2-5z';
  fill(pen, `${FROST}50`, block);
  fill(pen, '#fff4', 'M-5-8.6L1-8.2-8.4 1.6-8.2-5zM8.4-1l.1 3L2 8.5l-2.6-.1z');
  stroke(pen, '#e4f9ff', 0.6, block);
  repeat(6, (arm) => placed(pen, 4.6, -4.6, () => stroke(pen, WHITE, 1, 'M0 0v5M-1.4 4.4L0 3l1.4 1.4'), arm / 6, 0.65));
}

/** Hazard stripes over the base's wall. */
export function drawWallWarning(pen: Pen): void {
  pen.clip(new Path2D('M-16-16h32v32h-32zM-8-8V8H8V-8z'));
  repeat(9, (stripe) => stroke(pen, '#ff8a1e', 2.8, `M${stripe * 8 - 48} 16l32-32`));
}
