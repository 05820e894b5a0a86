import type { PickUpKind } from '../game/pick-ups.ts';
import { FROST, GOLD, INK, SEAT_COLOURS, WHITE } from './palette.ts';
import { box, circle, fill, glow, placed, plate, repeat, softShadow, square, star, stroke, type Pen } from './pen.ts';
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

export const FLAG_FRAMES = 8;
export const WHOLE = 0;
export const DAMAGED = 1;
export const DESTROYED = 2;

export function drawBase(pen: Pen, condition: number, flagFrame = 0): void {
  softShadow(pen, square(7, 2));
  if (condition === DESTROYED) {
    fill(pen, '#1b1b1f', square(7.8, 2));
    glow(pen, '#ff6a1f', 6);
    repeat(9, (chunk) =>
      placed(pen, 0, 0, () => plate(pen, chunk % 2 ? '#3c4452' : '#566072', box(chunk % 3, 3.5, 3, 3, 0.5)), chunk / 9),
    );
    stroke(pen, '#8b939e', 0.9, 'M-3 4l2-5 4-3');
    plate(pen, '#b9b4a6', 'M3-4l2 4-2-.6-.6 1.6L0-1.6z');
    return;
  }

  plate(pen, '#5d6f8f', 'M-5.4-7.7H5.4L7.7-5.4V5.4L5.4 7.7H-5.4L-7.7 5.4V-5.4z');
  fill(pen, '#172033', circle(6.3));
  placed(pen, 0, 0, () => glow(pen, condition ? '#ff5a2a' : '#3c6fc4', 6.3));
  stroke(pen, GOLD, 0.5, circle(6.3));
  const wave = Math.sin((flagFrame / FLAG_FRAMES) * 2 * Math.PI) * 1.6;
  const sway = Math.cos((flagFrame / FLAG_FRAMES) * 2 * Math.PI) * 0.5;
  const fly = condition ? 'l-3 1.4 2 1-2.4 1 3.4 1.6' : 'l-1.6 2.5 1.6 2.5';
  plate(pen, GOLD, `M-2.6-4.2c2 ${wave} 4 ${-wave} 7 ${sway}${fly}c-3 ${-wave} -5 ${wave} -7 ${-sway}z`);
  stroke(pen, WHITE, 1, 'M-2.8-4.6v9m-1 0h2');
  if (condition) stroke(pen, INK, 0.8, 'M-7.6-3l2.6 1-1 2 2 1.6M7.6 4L5 3 4 5.4 2 5l-1 2.6M3-7.6l1 2');
}
