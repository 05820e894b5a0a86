import { centreOf, moved, type Direction, type Point } from '../../game/geometry.ts';
import { chargesReady, isMovedByDash, rechargeOf } from '../../game/movement/dash-spec.ts';
import { PIXEL, TANK } from '../../game/units.ts';
import { circle, fill, stroke, TURN, type Ctx } from '../art/shapes.ts';
import { drawTank } from '../art/tanks/tanks.ts';
import { blit, frameAt, type Overlay } from '../blit.ts';
import { addEffect, shake } from '../effects.ts';
import { INK, WHITE } from '../palette.ts';
import { createParticles, sheetsBy } from './drawing.ts';

/** The colour of its button. */
const BLUE = '#4fd2ff';
const IMAGE_TICKS = 16;
const SHOCKWAVE_TICKS = 16;
const READY_TICKS = 14;
/** In field pixels. */
const METER_RADIUS = 11.5;

interface AfterImage extends Point {
  seat: number;
  facing: Direction;
  start: number;
}

/** A dash's streak and after-images, its dust and shockwave, and its recharge round the player's own tank. */
export const dashOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const { localSeats, reducedMotion } = scene.options;
  const particles = createParticles(gfx);
  const streak = atlas.directional(18, 1, drawStreak);
  const meter = atlas.animation(METER_RADIUS + 2, 24, drawMeter);
  const ready = atlas.animation(20, 7, drawReady);
  const shockwaves = sheetsBy((radius: number) =>
    atlas.animation(radius + 3, 8, (ctx, time) => drawShockwave(ctx, radius, time)),
  );
  const silhouettes = sheetsBy((seat: number) =>
    atlas.directional(12, 1, (ctx) => {
      drawTank(ctx, { kind: scene.state.setup.seats[seat]!.hull, colour: BLUE });
      ctx.globalCompositeOperation = 'source-atop';
      ctx.fillStyle = `${BLUE}aa`;
      ctx.fillRect(-12, -12, 24, 24);
    }),
  );

  let images: AfterImage[] = [];
  const readyAt: number[] = [];

  return {
    onEvent(event) {
      if (event.type === 'dashed') {
        const { seat, direction: facing, x, y } = event;
        images.push({ seat, facing, x, y, start: scene.clock });
        addEffect(scene, 'puff', moved(event, facing, -TANK / 2));
      } else if (event.type === 'dashCrushed') addEffect(scene, 'debris', event);
      else if (event.type === 'dashReady') readyAt[event.seat] = scene.clock;
      else if (event.type === 'dashEnded') {
        const { x, y, radius, seat } = event;
        particles.add(shockwaves(radius / PIXEL), { x, y }, SHOCKWAVE_TICKS, reducedMotion ? SHOCKWAVE_TICKS / 2 : 0);
        if (localSeats.includes(seat)) shake(scene, 4);
      }
    },
    onTick() {
      if (images.length > 0) images = images.filter(({ start }) => start + IMAGE_TICKS > scene.clock);
      if (reducedMotion || scene.clock % 2 !== 0) return;
      for (const tank of scene.state.tanks) {
        if (!isMovedByDash(scene.state, tank)) continue;
        images.push({ seat: tank.seat, facing: tank.facing, ...centreOf(tank), start: scene.clock });
      }
    },
    ground() {
      for (const { seat, facing, x, y, start } of images) {
        const opacity = Math.max(1 - (gfx.time - start) / IMAGE_TICKS, 0);
        blit(gfx, streak, facing, x, y, opacity * opacity);
        blit(gfx, silhouettes(seat), facing, x, y, 0.6 * opacity);
      }
    },
    marks: particles.draw,
    worn({ tank: { seat }, own, shownX: x, shownY: y }) {
      if (!own) return;
      const sinceReady = (gfx.time - (readyAt[seat] ?? -Infinity)) / READY_TICKS;
      if (sinceReady < 1) blit(gfx, ready, frameAt(ready, reducedMotion ? 1 : sinceReady), x, y);
      else if (chargesReady(scene.state, seat) === 0)
        blit(gfx, meter, frameAt(meter, rechargeOf(scene.state, seat)), x, y);
    },
  };
};

/** Speed lines behind a tank that faces up. */
function drawStreak(ctx: Ctx): void {
  stroke(ctx, `${BLUE}55`, 11, 'M0 0v11');
  stroke(ctx, WHITE, 0.9, 'M-8.5 0v13M8.5 0v13M-3 8v9M3 8v7');
}

function drawShockwave(ctx: Ctx, radius: number, time: number): void {
  const ring = circle(9 + (radius - 9) * (1 - (1 - time) ** 3));
  ctx.globalAlpha = 1 - time * time;
  fill(ctx, `${BLUE}33`, ring);
  stroke(ctx, BLUE, 3.6 * (1 - time) + 0.8, ring);
  stroke(ctx, WHITE, 1.6 * (1 - time) + 0.3, ring);
}

function drawMeter(ctx: Ctx, share: number): void {
  const arc = new Path2D();
  arc.arc(0, 0, METER_RADIUS, -TURN / 4, (share - 0.25) * TURN);
  ctx.globalAlpha = 0.3;
  stroke(ctx, INK, 2, circle(METER_RADIUS));
  ctx.globalAlpha = 1;
  stroke(ctx, BLUE, 1.2, arc);
}

/** The full meter flashes and opens out. */
function drawReady(ctx: Ctx, time: number): void {
  const ring = circle(METER_RADIUS + 6 * time);
  ctx.globalAlpha = 1 - 0.8 * time;
  stroke(ctx, BLUE, 2.6, ring);
  stroke(ctx, WHITE, 1.2, ring);
}
