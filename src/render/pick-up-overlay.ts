import { FORTIFIED_WARNING_TICKS } from '../game/base.ts';
import { PICK_UP_KINDS } from '../game/pick-ups.ts';
import { isEnemy } from '../game/state.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { loop, pulse, put, waning, type Overlay } from './brush.ts';
import { GOLD } from './palette.ts';
import { glow } from './pen.ts';
import { drawCargo, drawFrost, drawPickUp, drawWallWarning } from './pick-up-art.ts';

/** Pick-ups, the tanks that carry them, and what the clock and the shovel do. */
export const pickUpOverlay: Overlay = (brush) => {
  const { scene } = brush;
  const { sheet, film } = brush.atlas;
  const cargo = film(12, 8, drawCargo);
  const frost = film(9, 1, drawFrost);
  const wallWarning = film(16, 1, drawWallWarning);
  const pickUps = sheet(15, PICK_UP_KINDS.length, (pen, kind) => {
    glow(pen, GOLD, 15);
    drawPickUp(pen, PICK_UP_KINDS[kind]!);
  });

  return () => {
    const { pickUp, frozen, fortified, rules } = scene.state;
    for (const { tank, hidden, shownX, shownY } of scene.actors) {
      if (hidden || tank.appearing > 0) continue;
      if (frozen > 0 && isEnemy(tank)) put(brush, frost, 0, shownX, shownY, waning(brush, frozen));
      if (tank.carriesPickUp) put(brush, cargo, loop(brush, cargo, 6), shownX, shownY);
    }
    if (rules.base && fortified > 0 && fortified < FORTIFIED_WARNING_TICKS) {
      put(brush, wallWarning, 0, (rules.base.column + 1) * CELL, (rules.base.row + 1) * CELL, pulse(brush));
    }
    if (pickUp) {
      const bob = scene.look.reducedMotion ? 0 : Math.sin(brush.time / 10) * PIXEL;
      put(brush, pickUps, PICK_UP_KINDS.indexOf(pickUp.kind), pickUp.x + TANK / 2, pickUp.y + TANK / 2 + bob);
    }
  };
};
