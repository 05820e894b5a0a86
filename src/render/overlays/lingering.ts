import { centreOf, cornerOf, nearestTo } from '../../game/geometry.ts';
import { buildOf, isEnemy, isPlayer } from '../../game/queries.ts';
import type { Zone } from '../../game/state.ts';
import { PIXEL, TANK } from '../../game/units.ts';
import { SPARK } from '../art/emblems/parts.ts';
import * as art from '../art/lingering.ts';
import { placed } from '../art/shapes.ts';
import { blit, loop, type Overlay } from '../blit.ts';
import { blitTurned, createParticles, rotating, sheetsBy, shownAt, strokePath, tracePath } from './drawing.ts';
import { turnsTowards } from './drawing.ts';
import { isFollower } from './relics.ts';

const FADING_TICKS = 30;
const JET_TICKS = 14;

/** What a build leaves behind: zones on the ground, and fire and cold on tanks. */
export const lingeringOverlay: Overlay = (gfx) => {
  const { scene, atlas, ctx } = gfx;
  const particles = createParticles(gfx);
  const trail = atlas.animation(11, 4, art.drawFireTrail);
  const ice = sheetsBy((radius: number) => atlas.sheet(radius + 1, 1, (pen) => art.drawIcePatch(pen, radius)));
  const coil = atlas.animation(10, 4, art.drawStandingCoil);
  const pillbox = rotating(gfx, 10, art.drawPillbox);
  const burning = atlas.animation(12, 4, art.drawBurning);
  const chilled = atlas.sheet(13, 1, art.drawChilled);
  const rush = atlas.directional(19, 2, art.drawRush);
  const jets = sheetsBy((length: number) =>
    sheetsBy((direction: number) =>
      atlas.animation(length + 6, 5, (pen, time) =>
        placed(pen, 0, 0, () => art.drawFlameJet(pen, length, time), direction / 4),
      ),
    ),
  );

  const reachOf = ({ seat, name }: Pick<Zone, 'seat' | 'name'>) =>
    buildOf(scene.state, { seat }).devices.find((device) => device.name === name && device.reach > 0)?.reach ?? 0;

  function drawZone(zone: Zone): void {
    const { name, x, y, until } = zone;
    const opacity = Math.min((until - scene.state.tick) / FADING_TICKS, 1);
    if (name === 'blackIce') blit(gfx, ice(reachOf(zone) / PIXEL), 0, x, y, opacity);
    else if (name === 'coil') blit(gfx, coil, loop(gfx, coil, 5), x, y, opacity);
    else if (name === 'pillbox') {
      const target = nearestTo(zone, scene.state.tanks.filter(isEnemy));
      blitTurned(gfx, pillbox, zone, target ? turnsTowards(zone, centreOf(target)) : 0);
    } else blit(gfx, trail, loop(gfx, trail, 5), x, y, opacity);
  }

  return {
    onEvent(event) {
      if (event.type !== 'fired' || !isPlayer(event)) return;
      const reach = reachOf({ seat: event.seat, name: 'flamer' });
      if (reach > 0) particles.add(jets((reach - TANK / 2) / PIXEL)(event.direction), event, JET_TICKS);
    },
    ground() {
      const { zones, rules } = scene.state;
      for (const zone of zones) if (!isFollower(zone)) drawZone(zone);
      particles.draw();
      for (const actor of scene.actors) {
        const { tank, hidden, shownX, shownY } = actor;
        if (hidden) continue;
        if (tank.haste > 0) blit(gfx, rush, tank.facing * 2 + (loop(gfx, rush, 4) % 2), shownX, shownY);
        if (!rules.base || !buildOf(scene.state, tank).levels.tether) continue;
        ctx.globalAlpha = tank.moving ? 0.8 : 0.35;
        tracePath(gfx, [shownAt(actor), centreOf(cornerOf(rules.base))]);
        strokePath(gfx, SPARK, 0.5);
        ctx.globalAlpha = 1;
      }
    },
    marks() {
      for (const { tank, hidden, shownX, shownY } of scene.actors) {
        if (hidden) continue;
        if (tank.chill > 0) blit(gfx, chilled, 0, shownX, shownY);
        if (tank.fire) blit(gfx, burning, loop(gfx, burning, 5), shownX, shownY);
      }
    },
  };
};
