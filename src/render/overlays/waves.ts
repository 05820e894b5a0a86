import { centreOf, cornerOf, type Point } from '../../game/geometry.ts';
import { isEnemy, isPlayer, specOf } from '../../game/queries.ts';
import { SCRAP_VALUES } from '../../game/scrap.ts';
import { PIXEL, TICKS_PER_SECOND } from '../../game/units.ts';
import { isOnEdge } from '../../game/waves/landings.ts';
import { noticedAfter } from '../../game/waves/spotter.ts';
import { ARRIVAL_TICKS } from '../../game/waves/waves.ts';
import { drawArrow, drawPips, WARNING, WARNING_EDGE } from '../art/hazards.ts';
import * as art from '../art/objectives.ts';
import { blit, frameAt, loop, pulse, type Overlay } from '../blit.ts';
import { addEffect } from '../effects.ts';
import { WHITE } from '../palette.ts';
import { sheetsBy, shownAt, strokePath, tracePath } from './drawing.ts';

const DROP_HEIGHT = 22 * PIXEL;
const FADING_TICKS = 1.5 * TICKS_PER_SECOND;

/** Where a wave will arrive, which of its tanks are bound for the base, and the hits that a player's tank has left. */
export const waveOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const landing = atlas.animation(9, 12, art.drawLanding);
  const parachute = atlas.sheet(11, 1, art.drawParachute);
  const arrow = atlas.directional(8, 1, (ctx) => (ctx.scale(1.5, 1.5), drawArrow(ctx, WHITE)));
  const badge = atlas.sheet(7, 1, art.drawRaiderBadge);
  const pips = sheetsBy((total: number) =>
    atlas.sheet([3, 11], total + 1, (ctx, left) => drawPips(ctx, WHITE, total, left)),
  );

  return {
    ground() {
      const { rules } = scene.state;
      for (const actor of scene.actors) {
        if (actor.tank.role !== 'raider' || !rules.base) continue;
        gfx.ctx.globalAlpha = 0.6;
        tracePath(gfx, [centreOf(cornerOf(rules.base)), shownAt(actor)]);
        strokePath(gfx, WARNING, 0.7, WARNING_EDGE, 2);
        gfx.ctx.globalAlpha = 1;
      }
    },
    marks() {
      for (const { tank, shownX: x, shownY: y } of scene.actors) {
        if (tank.appearing > 0 && isEnemy(tank)) {
          const left = tank.appearing / ARRIVAL_TICKS;
          blit(gfx, landing, frameAt(landing, 1 - left), x, y);
          if (isOnEdge(scene.state.field, tank)) blit(gfx, arrow, tank.facing, x, y);
          else blit(gfx, parachute, 0, x, y - (scene.options.reducedMotion ? 0 : DROP_HEIGHT * left));
        }
        if (tank.role === 'raider') blit(gfx, badge, 0, x, Math.max(y - 12 * PIXEL, 5 * PIXEL));
      }
    },
    worn({ tank, shownX, shownY }) {
      const { hits } = specOf(scene.state, tank);
      if (isPlayer(tank) && tank.hitsLeft < hits) blit(gfx, pips(hits), tank.hitsLeft, shownX, shownY - 11 * PIXEL);
    },
  };
};

export const scrapOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const [small, large] = [false, true].map((isLarge) =>
    atlas.animation(isLarge ? 8 : 6, 6, (ctx, time) => art.drawScrapPiece(ctx, isLarge, time)),
  );
  return {
    onEvent(event) {
      if (event.type === 'scrapTaken') addEffect(scene, 'glitter', event);
    },
    marks() {
      const { scrap, tick } = scene.state;
      for (const { x, y, value, until } of scrap) {
        const sheet = value > SCRAP_VALUES.tank ? large! : small!;
        blit(gfx, sheet, loop(gfx, sheet, 5), x, y, until - tick < FADING_TICKS ? pulse(gfx) : 1);
      }
    },
  };
};

/** The balloon, and its line of sight to a tank that it is about to have shelled. */
export const spotterOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const balloon = atlas.sheet(12, 2, (ctx, isWatching) => art.drawBalloon(ctx, isWatching > 0));
  const brackets = atlas.animation(22, 8, (ctx, time) => art.drawBrackets(ctx, 20 - 9 * time));

  function drawSight(from: Point, to: Point, progress: number): void {
    tracePath(gfx, [from, to]);
    strokePath(gfx, WHITE, 0.4, WARNING_EDGE, 1.5);
    blit(gfx, brackets, frameAt(brackets, progress), to.x, to.y);
  }

  return {
    top() {
      const { spotter, rules, hazards, outcome } = scene.state;
      if (!spotter || outcome) return;
      let isWatching = hazards.some(({ attacker }) => attacker === 'spotter');
      for (const actor of scene.actors) {
        const noticed = (spotter.watches[actor.tank.seat]?.ticks ?? 0) / noticedAfter(rules) - 1;
        if (noticed < 0) continue;
        drawSight(spotter, shownAt(actor), noticed);
        isWatching = true;
      }
      // It flies over the field, so it is faint while it hides nothing that matters more.
      blit(gfx, balloon, +isWatching, spotter.x, spotter.y, isWatching ? 1 : 0.7);
    },
  };
};
