import { centreOf, directionTo } from '../../game/geometry.ts';
import { ESCORT_RANGE, isEscorted } from '../../game/goals/escort.ts';
import type { TankKind } from '../../game/kinds.ts';
import { CELL, PIXEL } from '../../game/units.ts';
import { TURN } from '../art/shapes.ts';
import { blit, loop, pixels, pulse, type Overlay } from '../blit.ts';
import { DANGER, GOLD } from '../palette.ts';
import type { Actor } from '../scene.ts';
import { shownRoad } from '../turning/turned-battle.ts';
import { drawArrow, drawDepot, drawDust, drawPips } from '../art/hazards.ts';
import { sheetsBy, strokePath } from './drawing.ts';

const PIP_COLOURS: Partial<Record<TankKind, string>> = { factory: DANGER, lorry: '#5fe08a' };

/** The factories and the lorry: the hits they can still take, the lorry's road, and how near it wants you. */
export const objectiveOverlay: Overlay = (gfx) => {
  const { ctx, scene, atlas } = gfx;
  const arrow = atlas.directional(5, 1, (ctx) => drawArrow(ctx, GOLD));
  const depot = atlas.sheet(10, 1, drawDepot);
  const smoke = atlas.animation(16, 12, (ctx, time) => {
    ctx.translate(3 * time, -5 * time);
    ctx.scale(0.55, 0.55);
    drawDust(ctx, '#d9d4e2', time);
  });
  const pips = sheetsBy((kind: TankKind) =>
    atlas.sheet([3, 11], 1, (ctx, left) => drawPips(ctx, PIP_COLOURS[kind]!, scene.state.rules.tanks[kind].hits, left)),
  );

  function drawRoad({ tank, shownX, shownY }: Actor): void {
    const { state } = scene;
    const road = shownRoad(state.setup.level);
    for (let step = road.length - 3; step > state.roadDriven; step -= 2) {
      const { x, y } = centreOf(road[step]!);
      blit(gfx, arrow, directionTo(road[step]!, road[step + 1]!), x, y);
    }
    const end = centreOf(road.at(-1)!);
    blit(gfx, depot, 0, end.x, end.y);

    ctx.globalAlpha = isEscorted(state, tank) ? 0.3 : pulse(gfx) + 0.1;
    ctx.beginPath();
    ctx.arc(pixels(gfx, shownX), pixels(gfx, shownY), pixels(gfx, ESCORT_RANGE), 0, TURN);
    strokePath(gfx, GOLD, 0.9, '#0006', 4);
    ctx.globalAlpha = 1;
  }

  return {
    ground() {
      for (const actor of scene.actors) if (actor.tank.kind === 'lorry') drawRoad(actor);
    },
    marks() {
      for (const { tank, shownX: x, shownY: y } of scene.actors) {
        if (!PIP_COLOURS[tank.kind]) continue;
        const isAtBottom = y + 12 * PIXEL > scene.state.field.rows * CELL;
        blit(gfx, pips(tank.kind), tank.hitsLeft, x, y + (isAtBottom ? -11 : 11) * PIXEL);
        if (tank.kind === 'factory') blit(gfx, smoke, loop(gfx, smoke, 5), x + 4.4 * PIXEL, y - 10 * PIXEL);
      }
    },
  };
};
