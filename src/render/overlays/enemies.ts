import { protectorOf } from '../../game/combat/protection.ts';
import { SAPPER_BLAST } from '../../game/enemies/explosives.ts';
import { directionTo, DX, DY, moved, nearestTo, opposite, UP, type Direction } from '../../game/geometry.ts';
import { isEnemy, specOf, tankOf } from '../../game/queries.ts';
import type { Bullet, Tank } from '../../game/state.ts';
import { PIXEL, TANK } from '../../game/units.ts';
import { glow, placed } from '../art/shapes.ts';
import { blit, frameAt, loop, pulse, type Overlay } from '../blit.ts';
import { WHITE } from '../palette.ts';
import { actionProgress, type Actor } from '../scene.ts';
import { drawSpark, LINK } from '../art/tanks/enemies.ts';
import {
  drawArrow,
  drawCountdown,
  drawCross,
  drawDizzyStars,
  drawForceField,
  drawRicochet,
  WARNING,
  WARNING_EDGE,
} from '../art/hazards.ts';
import { createParticles, createZones, shownAt, strokePath, tracePath } from './drawing.ts';

const RICOCHET_TICKS = 20;
const RICOCHET_FRAMES = 10;
/** How far to each side a sniper's sights start, before they close on its line. */
const SIGHTS_SPREAD = 7 * PIXEL;

/** What the specialists are up to, who is stunned or shielded, and the shots that glance off. */
export const enemyOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const zones = createZones(gfx);
  const particles = createParticles(gfx);
  const ricochets = atlas.pointing([10, 20, 25, 11], RICOCHET_FRAMES, (ctx, frame) =>
    placed(ctx, 0, 0, () => drawRicochet(ctx, frame / RICOCHET_FRAMES), 0, 1.25),
  );
  const cross = atlas.sheet(6, 1, drawCross);
  const arrow = atlas.directional(5, 1, (ctx) => drawArrow(ctx, WHITE));
  const forceField = atlas.sheet(14, 1, drawForceField);
  const stars = atlas.animation(8, 8, drawDizzyStars);
  const countdown = atlas.animation(14, 16, (ctx, time) => drawCountdown(ctx, 11.5, time));
  const fuse = atlas.animation(12, 6, (ctx, time) => {
    glow(ctx, WARNING, 12);
    placed(ctx, 0, 0, () => drawSpark(ctx), time / 6, 1.5);
  });

  /** Found while the links are drawn, beneath the tanks. */
  let shielded: Actor[] = [];
  /** A hit does not say which way its bullet flew, and by then the bullet is gone. */
  let lastBullets: Bullet[] = [];

  function drawSights(actor: Actor): void {
    const { facing, target } = actor.tank;
    const muzzle = moved(shownAt(actor), facing, 11 * PIXEL);
    const progress = actionProgress(actor);
    for (const side of [-1, 1]) {
      const across = ((facing + 1) % 4) as Direction;
      tracePath(
        gfx,
        [muzzle, target!].map((end) => moved(end, across, side * SIGHTS_SPREAD * (1 - progress))),
      );
      strokePath(gfx, '#ff8fa0', 0.4, `${WARNING_EDGE}80`, 3);
    }
    tracePath(gfx, [muzzle, target!]);
    strokePath(gfx, WHITE, 0.4 + progress, WARNING);
    blit(gfx, cross, 0, target!.x, target!.y);
  }

  /** Each is drawn above the effects, and even for a tank in the forest. */
  const signals: Partial<Record<Tank['action'], (actor: Actor) => void>> = {
    snipe: drawSights,
    fuse({ tank: { facing }, shownX, shownY }) {
      blit(gfx, fuse, loop(gfx, fuse, 2), shownX - DX[facing] * 8 * PIXEL, shownY - DY[facing] * 8 * PIXEL);
    },
    turn(actor) {
      const way = directionTo(actor.tank, actor.tank.target!);
      const { x, y } = moved(shownAt(actor), way, (11 + 3 * actionProgress(actor)) * PIXEL);
      if (!actor.hidden) blit(gfx, arrow, way, x, y);
    },
  };

  function drawLinks(commander: Actor): void {
    for (const actor of scene.actors) {
      if (actor.hidden || protectorOf(scene.state, actor.tank) !== commander.tank) continue;
      tracePath(gfx, [shownAt(commander), shownAt(actor)]);
      strokePath(gfx, LINK, 0.6 + pulse(gfx));
      shielded.push(actor);
    }
  }

  function drawStun({ tank, shownX: x, shownY: y }: Actor): void {
    const { wingmanStun, partnerStun } = scene.state.rules;
    blit(gfx, countdown, frameAt(countdown, 1 - tank.stun / (isEnemy(tank) ? wingmanStun : partnerStun)), x, y);
    blit(gfx, stars, loop(gfx, stars, 3), x, y - 7 * PIXEL);
  }

  return {
    onEvent(event) {
      if (event.type !== 'tankHit' || event.effect !== 'glanced') return;
      const shot = nearestTo(
        event,
        lastBullets.filter(({ seat }) => seat === event.by),
      );
      // One fired at point-blank range was never seen in flight.
      const direction = shot?.direction ?? tankOf(scene.state, event.by)?.facing ?? UP;
      particles.add(ricochets[direction]!, moved(event, opposite(direction), TANK / 2 + PIXEL), RICOCHET_TICKS);
    },
    onTick() {
      lastBullets = [...scene.state.bullets];
    },
    ground() {
      shielded = [];
      for (const actor of scene.actors) {
        if (specOf(scene.state, actor.tank).shieldsWithin > 0) drawLinks(actor);
        if (actor.tank.action !== 'fuse') continue;
        const zone = zones(SAPPER_BLAST);
        blit(gfx, zone, frameAt(zone, actionProgress(actor)), actor.shownX, actor.shownY);
      }
    },
    worn(actor) {
      if (actor.tank.stun > 0 && !actor.hidden) drawStun(actor);
    },
    marks() {
      for (const { shownX, shownY } of shielded) blit(gfx, forceField, 0, shownX, shownY);
    },
    top() {
      particles.draw();
      for (const actor of scene.actors) signals[actor.tank.action]?.(actor);
    },
  };
};
