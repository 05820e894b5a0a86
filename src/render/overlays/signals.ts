import { isAiming } from '../../game/actions.ts';
import { CELL, PIXEL } from '../../game/units.ts';
import { drawShield } from '../art/effects.ts';
import { drawAlert, drawTarget, drawWindUp } from '../art/signals.ts';
import { baked } from '../atlas.ts';
import { blit, frameAt, loop, timerOpacity, type Overlay } from '../blit.ts';
import { actionProgress } from '../scene.ts';

const WIND_UP_FRAMES = 6;

/** The warnings of every battle: a tank about to attack, the base's attacker, and the base's safe time. */
export const signalOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const windUps = atlas
    .pointing([31, 11, 2, 11], WIND_UP_FRAMES, (ctx, frame) => drawWindUp(ctx, frame / WIND_UP_FRAMES))
    .map(baked);
  const alert = baked(atlas.sheet(7, 1, drawAlert));
  const target = atlas.animation(18, 6, drawTarget);
  const dome = atlas.animation(19, 8, (ctx, time) => {
    ctx.scale(1.5, 1.5);
    drawShield(ctx, time);
  });

  return {
    top() {
      const { rules, baseGrace, baseHitsLeft, field } = scene.state;
      if (baseGrace > 0 && baseHitsLeft > 0) {
        const { column, row } = rules.base!;
        blit(gfx, dome, loop(gfx, dome, 3), (column + 1) * CELL, (row + 1) * CELL, timerOpacity(gfx, baseGrace));
      }
      for (const actor of scene.actors) {
        const { tank, shownX: x, shownY: y } = actor;
        if (scene.alarm > 0 && tank.id === scene.attackerId) blit(gfx, target, loop(gfx, target, 5), x, y);
        if (!isAiming(tank) || actor.isPartOfBoss) continue;
        const windUp = windUps[tank.facing]!;
        if (tank.action === 'aim') blit(gfx, windUp, frameAt(windUp, actionProgress(actor)), x, y);
        const side = x < (field.columns - 3) * CELL ? 10 : -10;
        blit(gfx, alert, 0, x + side * PIXEL, Math.max(y - 10 * PIXEL, 5 * PIXEL));
      }
    },
  };
};
