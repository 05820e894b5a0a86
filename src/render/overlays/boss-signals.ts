import { SURFACE_BLAST } from '../../game/bosses/moves.ts';
import { endOfShot } from '../../game/combat/line-of-fire.ts';
import { centreOf, DIRECTIONS, distance, moved, type Point } from '../../game/geometry.ts';
import type { Tank } from '../../game/state.ts';
import { CELL, PIXEL, TANK } from '../../game/units.ts';
import { placed } from '../art/shapes.ts';
import { blit, frameAt, pixels, type Overlay } from '../blit.ts';
import { GOLD, WHITE } from '../palette.ts';
import { actionProgress, type Actor } from '../scene.ts';
import { between } from '../view.ts';
import { drawArrow, drawChevron, drawCountdown, WARNING, WARNING_EDGE } from '../art/hazards.ts';
import { bossActorIn } from './boss.ts';
import { blitTurned, createZones, rotating, shownAt, strokePath, tracePath, turnsTowards } from './drawing.ts';

const CHEVRON_GAP = 14 * PIXEL;
/** Clockwise. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The outline of all the ground that a boss covers on its way from one centre to another. */
export function sweptArea(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const sides = CORNERS.map(([x, y], corner) => {
    const [nextX, nextY] = CORNERS[(corner + 1) % 4]!;
    // A side that faces the way it goes ends up at the far end.
    const at = (x + nextX) * dx + (y + nextY) * dy > 0 ? to : from;
    return [
      { x: at.x + x * TANK, y: at.y + y * TANK },
      { x: at.x + nextX * TANK, y: at.y + nextY * TANK },
    ];
  });
  return sides.flat();
}

const along = (from: Point, to: Point, share: number) => ({
  x: between(from.x, to.x, share),
  y: between(from.y, to.y, share),
});

/** Where a boss is about to strike, and when to strike it. */
export const bossSignals: Overlay = (gfx) => {
  const { ctx, scene, atlas } = gfx;
  const zones = createZones(gfx);
  const chevron = rotating(gfx, 11, drawChevron);
  const countdown = atlas.animation(26, 20, (ctx, time) => drawCountdown(ctx, 23.5, time));
  const gunArrows = atlas.directional(6, 2, (ctx, lit) => {
    ctx.globalAlpha = lit ? 1 : 0.55;
    placed(ctx, 0, 0, () => drawChevron(ctx), 0, 0.45);
  });
  const pointer = atlas.directional(8, 1, (ctx) => placed(ctx, 0, 0, () => drawArrow(ctx, GOLD), 0, 1.7));

  /** The lane fills from the boss's end, and it runs when the lane is full. */
  function drawLane(actor: Actor, filled: number): void {
    const [from, to] = [shownAt(actor), centreOf(actor.tank.target!)];
    ctx.fillStyle = `${WARNING}50`;
    tracePath(gfx, sweptArea(from, along(from, to, filled)));
    ctx.fill();
    tracePath(gfx, sweptArea(from, to));
    ctx.closePath();
    ctx.fill();
    strokePath(gfx, WHITE, 0.8, WARNING_EDGE);

    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const turns = turnsTowards(from, to);
    const drift = scene.options.reducedMotion ? 0 : (gfx.time * 2) % CHEVRON_GAP;
    for (let gone = length + drift - PIXEL; gone > TANK; gone -= CHEVRON_GAP) {
      blitTurned(gfx, chevron, along(from, to, gone / length), turns);
    }
  }

  /** A volley digs through brick, so its lines are drawn through it. */
  function drawGunLines(boss: Actor): void {
    const filled = actionProgress(boss);
    // Once it fires, its lanes fade and lose their arrows, so that the shots stand out.
    const isFiring = boss.tank.action === 'volley';
    for (const gun of scene.actors) {
      const { action, parentId, facing } = gun.tank;
      if (action !== 'aim' || parentId === 0) continue;
      const [from, to] = [moved(shownAt(gun), facing, TANK / 2), endOfShot(scene.state, gun.tank, facing, true)];
      tracePath(gfx, [from, to]);
      ctx.strokeStyle = WARNING + (isFiring ? '24' : '58');
      ctx.lineWidth = pixels(gfx, 9 * PIXEL);
      ctx.stroke();
      const length = isFiring ? 0 : distance(from, to);
      for (let gone = CELL; gone < length; gone += CHEVRON_GAP) {
        const { x, y } = moved(from, facing, gone);
        blit(gfx, gunArrows, 2 * facing + +(gone <= filled * length), x, y);
      }
    }
  }

  /** Arrows point at it from all sides, and a ring shows how long this lasts. */
  function markWeakMoment(actor: Actor): void {
    blit(gfx, countdown, frameAt(countdown, actionProgress(actor)), actor.shownX, actor.shownY);
    const bob = scene.options.reducedMotion ? 0 : 2 * Math.sin(gfx.time / 4);
    for (const direction of DIRECTIONS) {
      const { x, y } = moved(shownAt(actor), direction, (bob - 29) * PIXEL);
      blit(gfx, pointer, direction, x, y);
    }
  }

  const markLane = (actor: Actor) => drawLane(actor, actionProgress(actor));
  const runLane = (actor: Actor) => drawLane(actor, 1);
  const warnings: Partial<Record<Tank['action'], (boss: Actor) => void>> = {
    aimCharge: markLane,
    aimSlide: markLane,
    charge: runLane,
    slide: runLane,
    aimVolley: drawGunLines,
    volley: drawGunLines,
    exposed: markWeakMoment,
    surface(actor) {
      const zone = zones(SURFACE_BLAST);
      blit(gfx, zone, frameAt(zone, actionProgress(actor)), actor.shownX, actor.shownY);
    },
  };

  return {
    ground() {
      const actor = bossActorIn(gfx);
      if (actor) warnings[actor.tank.action]?.(actor);
    },
  };
};
