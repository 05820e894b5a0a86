import { box, circle, fill, glow, placed, plate, repeat, softShadow, stroke, type Ctx } from '../shapes.ts';
import { drawTracks, type TankPainter } from './model.ts';
import { GOLD, INK } from '../../palette.ts';
import { drawEyes, drawMounting, drawWear, EMBER } from './bosses.ts';
import { drawLamp, drawRivets, mirrored } from './parts.ts';

/** About the middle of its band. */
export function drawCrown(ctx: Ctx): void {
  const crown = 'M-9.4 2L-12-10l6.2 5L0-13.6 5.8-5l6.2-5L9.4 2Q0 4.4-9.4 2z';
  ctx.scale(0.9, 1.1);
  stroke(ctx, INK, 1.4, crown);
  plate(ctx, GOLD, crown);
  fill(ctx, '#fff3b070', 'M0-13.6V-1h-4l-1.8-4zM-12-10l3 2.4L-7.6-1H-10z');
  plate(ctx, '#d8921c', 'M-10-1.2Q0 1 10-1.2L9.4 2Q0 4.4-9.4 2z');
  plate(ctx, '#e8204a', 'M0-7.4l2.3 3L0-1.4l-2.3-3z');
  plate(ctx, '#fff6d0', circle(1.4, 0, -13.6));
  mirrored(ctx, () => {
    plate(ctx, '#fff6d0', circle(1.3, 12, -10));
    plate(ctx, '#39c8f0', circle(1, 5.8, 1.2));
  });
}

/** A crowned iron skull on a rolling keep. His jaw drops to bare his furnace. He never turns away. */
export const drawIronKing: TankPainter = (ctx, look, frame) => {
  const { exposed, enraged, wrecked } = look;
  const keep = 'M-11-16h22l5 5v22l-5 5h-22l-5-5v-22z';
  softShadow(ctx, keep);
  drawTracks(ctx, { track: [18, 5, 13] }, frame);
  plate(ctx, '#2a2e3b', keep);
  placed(ctx, 0, 0, () => plate(ctx, '#8a1230', keep), 0, 0.88);
  placed(ctx, 0, 0, () => stroke(ctx, GOLD, 0.7, keep), 0, 0.88);
  mirrored(ctx, () => [-14, 14].forEach((y) => placed(ctx, 14, y, () => drawMounting(ctx))));
  if (enraged) glow(ctx, EMBER, 22);

  const drop = exposed ? 5 : 0;
  fill(ctx, '#1a0f0c', box(-7, 3, 14, 9 + drop, 2));
  placed(ctx, 0, 8.6 + drop / 2, () => (exposed ? drawLamp(ctx, GOLD, 3.8) : glow(ctx, EMBER, 8)));
  placed(ctx, 0, drop, () => {
    plate(ctx, '#8793a6', 'M-9.6 4l2.8 1v6.4H6.8V5l2.8-1v7.6L5 15.8H-5l-4.6-4.2z');
    repeat(4, (tooth) => plate(ctx, '#f1f5fa', `M${tooth * 3.2 - 6.2} 11.8l1.4-3.4 1.4 3.4z`));
    drawRivets(ctx, [-4, 13.8], [0, 14], [4, 13.8]);
  });
  repeat(5, (tooth) => plate(ctx, '#f1f5fa', `M${tooth * 2.8 - 7} 5.4l1.4 3.2 1.4-3.2z`));
  plate(ctx, '#aab5c6', 'M-10-9Q0-13 10-9l1 9.4-3.6 5.4H-7.4L-11 .4z');
  fill(ctx, '#0002', 'M0-11q5 0 10 2l1 9.4-3.6 5.4H0z');
  mirrored(ctx, () => fill(ctx, INK, 'M1-1.6l8.4-3.6L9 .6 5.6 2.4 1.6 1.4z'));
  fill(ctx, INK, 'M0 1.8l1.5 2.8h-3z');
  if (!wrecked) placed(ctx, 0, -0.6, () => drawEyes(ctx, look, 0, EMBER, true), 0, 1.5);
  drawWear(ctx, look);
  if (!look.bareheaded) placed(ctx, 0, -8.6, () => drawCrown(ctx));
};
