import { endOfShot } from '../../game/combat/line-of-fire.ts';
import { DIRECTIONS, moved, type Point } from '../../game/geometry.ts';
import { isEnemy, specOf } from '../../game/queries.ts';
import { PIXEL, TANK } from '../../game/units.ts';
import { NEAR_TANK } from '../../game/upgrades/conditions.ts';
import type { TraitName } from '../../game/upgrades/data/traits.ts';
import { spikeProgress } from '../../game/upgrades/effects/elites.ts';
import { WARNING } from '../art/hazards.ts';
import { circle, fill, outlined, placed } from '../art/shapes.ts';
import * as art from '../art/tanks/elites.ts';
import { blit, loop, type Overlay } from '../blit.ts';
import { addEffect } from '../effects.ts';
import { FROST, WHITE } from '../palette.ts';
import type { Actor } from '../scene.ts';
import { sheetsBy, shownAt, strokePath, tracePath } from './drawing.ts';

const FRAMES = 4;
const LINK_TICKS = 30;
const LINK_COLOURS: Partial<Record<TraitName, string>> = { healing: art.MEDIC, blinking: art.BLINK };

/** What each elite is, and what it is about to do. */
export const eliteOverlay: Overlay = (gfx) => {
  const { scene, atlas, ctx } = gfx;
  const star = atlas.sheet(art.ELITE_REACH + 1, 1, art.drawEliteStar);
  const traits = sheetsBy((trait: TraitName) => {
    const paint = (pen: typeof ctx, frame: number) => art.drawTrait(pen, trait, frame / FRAMES);
    return (art.BADGES.includes(trait) ? atlas.sheet : atlas.directional)(art.ELITE_REACH + 1, FRAMES, paint);
  });
  const plating = atlas.sheet(5, 1, (pen) => placed(pen, 0, 0, () => art.drawMedicCross(pen), 0, 0.75));
  const ring = sheetsBy((radius: number) =>
    atlas.sheet(radius + 1, 1, (pen) => {
      fill(pen, `${FROST}18`, circle(radius));
      pen.setLineDash([3, 3.3]);
      outlined(pen, FROST, 0.7, circle(radius), '#0b0f1480');
    }),
  );

  /** From a healer to its patient, and from where a tank blinked to where it will be. */
  let links: { path: Point[]; colour: string; start: number }[] = [];

  function drawSpikeLanes(actor: Actor, progress: number): void {
    for (const way of DIRECTIONS) {
      const from = moved(shownAt(actor), way, TANK / 2 + 6 * PIXEL);
      tracePath(gfx, [from, endOfShot(scene.state, actor.tank, way)]);
      strokePath(gfx, WHITE, 0.3 + 0.8 * progress, WARNING, 3);
    }
  }

  return {
    onEvent(event) {
      if (event.type !== 'upgradeFired' || event.seat >= 0) return;
      const colour = LINK_COLOURS[event.name as TraitName];
      for (const at of event.reached) {
        if (colour) links.push({ path: [event, at], colour, start: scene.clock });
        if (event.effect === 'wall') addEffect(scene, 'debris', at);
      }
    },
    onTick() {
      links = links.filter(({ start }) => start + LINK_TICKS > scene.clock);
    },
    ground() {
      for (const { tank, hidden, shownX: x, shownY: y } of scene.actors) {
        if (!tank.elite || hidden) continue;
        if (tank.elite.trait === 'domed') blit(gfx, ring(NEAR_TANK / PIXEL), 0, x, y);
        blit(gfx, star, 0, x, y);
      }
    },
    worn({ tank, hidden, shownX: x, shownY: y }) {
      if (!isEnemy(tank) || hidden) return;
      if (tank.elite) {
        const { trait } = tank.elite;
        const sheet = traits(trait);
        const isBadge = art.BADGES.includes(trait);
        const at = moved({ x, y }, tank.facing, isBadge ? -art.BADGE_OFFSET * PIXEL : 0);
        blit(gfx, sheet, (isBadge ? 0 : tank.facing * FRAMES) + loop(gfx, sheet, 7), at.x, at.y);
      }
      if (tank.hitsLeft > specOf(scene.state, tank).hits) blit(gfx, plating, 0, x - 6 * PIXEL, y - 6 * PIXEL);
    },
    marks() {
      for (const { path, colour, start } of links) {
        ctx.globalAlpha = Math.max(1 - ((gfx.time - start) / LINK_TICKS) ** 2, 0);
        tracePath(gfx, path);
        strokePath(gfx, colour, 1.4);
      }
      ctx.globalAlpha = 1;
    },
    top() {
      for (const actor of scene.actors) {
        const progress = spikeProgress(scene.state, actor.tank);
        if (progress !== undefined) drawSpikeLanes(actor, progress);
      }
    },
  };
};
