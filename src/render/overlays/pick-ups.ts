import { FORTIFIED_WARNING_TICKS } from '../../game/base.ts';
import { isEnemyKind } from '../../game/kinds.ts';
import { PICK_UP_KINDS } from '../../game/pick-ups.ts';
import { CELL, PIXEL, TANK } from '../../game/units.ts';
import { loop, pulse, blit, timerOpacity, type Overlay } from '../blit.ts';
import { GOLD } from '../palette.ts';
import { glow } from '../art/shapes.ts';
import { drawCargo, drawFrost, drawPickUp, drawWallWarning } from '../art/pick-ups.ts';

/** Pick-ups, the tanks that carry them, and what the clock and the shovel do. */
export const pickUpOverlay: Overlay = (gfx) => {
  const { scene } = gfx;
  const { sheet, animation } = gfx.atlas;
  const cargo = animation(12, 8, drawCargo);
  const frost = animation(9, 1, drawFrost);
  const wallWarning = animation(16, 1, drawWallWarning);
  const pickUps = sheet(15, PICK_UP_KINDS.length, (ctx, kind) => {
    glow(ctx, GOLD, 15);
    drawPickUp(ctx, PICK_UP_KINDS[kind]!);
  });

  return {
    marks() {
      const { pickUp, frozen, fortified, rules } = scene.state;
      for (const { tank, hidden, shownX, shownY } of scene.actors) {
        if (hidden || tank.appearing > 0) continue;
        if (frozen > 0 && isEnemyKind(tank.kind)) blit(gfx, frost, 0, shownX, shownY, timerOpacity(gfx, frozen));
        if (tank.carriesPickUp) blit(gfx, cargo, loop(gfx, cargo, 6), shownX, shownY);
      }
      if (rules.base && fortified > 0 && fortified < FORTIFIED_WARNING_TICKS) {
        blit(gfx, wallWarning, 0, (rules.base.column + 1) * CELL, (rules.base.row + 1) * CELL, pulse(gfx));
      }
      if (pickUp) {
        const bob = scene.options.reducedMotion ? 0 : Math.sin(gfx.time / 10) * PIXEL;
        blit(gfx, pickUps, PICK_UP_KINDS.indexOf(pickUp.kind), pickUp.x + TANK / 2, pickUp.y + TANK / 2 + bob);
      }
    },
  };
};
