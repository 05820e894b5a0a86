import { spareBaseHits } from '../../game/base.ts';
import { centreOf, cornerOf, DX, DY, nearestTo, type Point } from '../../game/geometry.ts';
import { buildOf, isEnemy, isOwnHazard, isUpgraded, specOf } from '../../game/queries.ts';
import type { State } from '../../game/state.ts';
import { PIXEL } from '../../game/units.ts';
import { waitLeft } from '../../game/upgrades/owners.ts';
import { circle, outlined, placed, stroke, TURN } from '../art/shapes.ts';
import { blit, loop, type Graphics, type Overlay } from '../blit.ts';
import { GOLD } from '../palette.ts';
import type { Actor } from '../scene.ts';
import { drawDrone, drawOwnMine, drawSaw, GROUP_COLOURS } from '../art/emblems/parts.ts';
import * as art from '../art/tanks/fittings.ts';
import { blitTurned, rotating, sheetsBy, shownAt, turnsTowards } from './drawing.ts';

const CHARGE_STEPS = 16;
const DRONE_ORBIT = { radius: 22 * PIXEL, ticks: 260 };
const SAW_ORBIT = { radius: 17 * PIXEL, ticks: -50 };

/** Evenly spaced places round a point. With reduced motion they stand still. */
function inOrbit({ scene, time }: Graphics, { x, y }: Point, orbit: typeof SAW_ORBIT, count = 0): Point[] {
  return Array.from({ length: count }, (_, nth) => {
    const angle = TURN * ((scene.options.reducedMotion ? 0.1 : time / orbit.ticks) + nth / count);
    return { x: x + orbit.radius * Math.cos(angle), y: y + orbit.radius * Math.sin(angle) };
  });
}

export const dronesAbout = (gfx: Graphics, at: Point, count?: number) => inOrbit(gfx, at, DRONE_ORBIT, count);

export const sentryAbove = ({ x, y }: Point): Point => ({ x, y: y - 13 * PIXEL });

/** What each seat holds, shown on its tank, its shots and the base. */
export const buildOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const drone = atlas.sheet(6, 1, (ctx) => placed(ctx, 0, 0, () => drawDrone(ctx), 0, 0.52));
  const saw = atlas.animation(6, 3, (ctx, time) => placed(ctx, 0, 0, () => drawSaw(ctx), time / 10, 0.52));
  const mine = atlas.sheet(5, 1, (ctx) => placed(ctx, 0, 0, () => drawOwnMine(ctx), 0, 0.45));
  const plates = atlas.directional(10, 3, art.drawPlates);
  const bricks = atlas.directional(11, 3, art.drawBrickArmour);
  const shield = atlas.sheet(15, CHARGE_STEPS + 1, (ctx, step) => art.drawEnergyShield(ctx, step / CHARGE_STEPS));
  const beacon = atlas.animation(21, 12, (ctx, time) => {
    ctx.globalAlpha = 0.8 * (1 - time);
    stroke(ctx, GOLD, 0.8, circle(11 + 9 * time));
  });
  const pip = atlas.sheet(3, 2, (ctx, isSpare) => outlined(ctx, isSpare ? GOLD : GROUP_COLOURS.hull, 2, 'M0 0h.01'));

  // By the seat's setup, since a seat may change hands in a room.
  const kits = sheetsBy((setup: State['setup']['seats'][number]) => {
    const seat = scene.state.setup.seats.indexOf(setup);
    const build = buildOf(scene.state, { seat });
    const { levels } = build;
    const reach = art.FITTINGS_REACH;
    return {
      levels,
      under: atlas.directional(reach, 2, (ctx, flicker) => art.drawUnderside(ctx, levels, build, flicker)),
      over: atlas.directional(reach, 1, (ctx) => art.drawTopside(ctx, levels)),
      wakes: atlas.pointing([8, 5, art.wakeLength(levels), 5], 1, (ctx) => art.drawWake(ctx, levels)),
      base: atlas.sheet(23, 1, (ctx) => art.drawBaseFittings(ctx, levels)),
      sentry: rotating(gfx, 9, (ctx) => art.drawSentry(ctx, levels.sentry ?? 0)),
    };
  });
  const kitOf = (seat: number) => kits(scene.state.setup.seats[seat]!);
  const fitted = () => scene.actors.filter(({ tank }) => isUpgraded(scene.state, tank.seat) && tank.appearing === 0);

  function drawOnTank(actor: Actor): void {
    const { tank, shownX: x, shownY: y, cover } = actor;
    const { levels, over } = kitOf(tank.seat);
    const { hits, devices } = buildOf(scene.state, tank);
    const absorber = devices.find(({ does }) => does === 'absorb');
    blit(gfx, plates, tank.facing * 3 + Math.min(hits, tank.hitsLeft - 1, 2), x, y, 1 - cover);
    const gained = tank.hitsLeft - specOf(scene.state, tank).hits;
    if (gained > 0) blit(gfx, bricks, tank.facing * 3 + Math.min(gained, 2), x, y, 1 - cover);
    blit(gfx, over, tank.facing, x, y, 1 - cover);
    if (absorber) {
      const charge = 1 - waitLeft(scene.state, tank, absorber) / (absorber.cooldown || absorber.every || 1);
      blit(gfx, shield, Math.floor(Math.max(charge, 0) * CHARGE_STEPS), x, y);
    }
    for (const at of inOrbit(gfx, shownAt(actor), SAW_ORBIT, levels.saws))
      blit(gfx, saw, loop(gfx, saw, 2), at.x, at.y);
    for (const at of dronesAbout(gfx, shownAt(actor), levels.drone)) blit(gfx, drone, 0, at.x, at.y);
  }

  function drawOnBase(at: Point): void {
    const { seats, tanks, baseHitsLeft } = scene.state;
    let hasBunker = false;
    for (const seat of seats.keys()) {
      const { levels, base, sentry } = kitOf(seat);
      hasBunker ||= !!levels.bunker;
      blit(gfx, base, 0, at.x, at.y);
      if (!levels.sentry) continue;
      const mount = sentryAbove(at);
      const target = nearestTo(at, tanks.filter(isEnemy));
      blitTurned(gfx, sentry, mount, target ? turnsTowards(mount, centreOf(target)) : 0);
    }
    const firstSpare = baseHitsLeft - spareBaseHits(scene.state);
    for (let hit = 0; hasBunker && hit < baseHitsLeft; hit++) {
      blit(gfx, pip, Number(hit >= firstSpare), at.x + (hit - (baseHitsLeft - 1) / 2) * 3.2 * PIXEL, at.y + 6 * PIXEL);
    }
  }

  return {
    ground() {
      // There may be so many that they would hide the tanks, so they fly beneath them.
      for (const { x, y, direction, speed, seat, burst } of scene.state.bullets) {
        if (burst || !isUpgraded(scene.state, seat)) continue;
        const behind = speed * (1 - gfx.time + scene.clock);
        blit(gfx, kitOf(seat).wakes[direction]!, 0, x - DX[direction] * behind, y - DY[direction] * behind);
      }
      for (const hazard of scene.state.hazards) {
        if (hazard.kind === 'mine' && isOwnHazard(hazard)) blit(gfx, mine, 0, hazard.x, hazard.y);
      }
      for (const { tank, shownX: x, shownY: y, cover } of fitted()) {
        const { levels, under } = kitOf(tank.seat);
        if (levels.lure) blit(gfx, beacon, loop(gfx, beacon, 5), x, y);
        blit(gfx, under, tank.facing * 2 + (tank.moving ? loop(gfx, under, 4) : 0), x, y, 1 - cover);
      }
    },
    worn(actor) {
      if (isUpgraded(scene.state, actor.tank.seat)) drawOnTank(actor);
    },
    marks() {
      const { rules, baseHitsLeft } = scene.state;
      if (rules.base && baseHitsLeft > 0) drawOnBase(centreOf(cornerOf(rules.base)));
    },
  };
};
