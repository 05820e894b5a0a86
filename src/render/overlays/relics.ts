import type { GameEvent } from '../../game/events.ts';
import { gunFacing } from '../../game/combat/guns.ts';
import { centreOf, cornerOf, directionTo, isVertical, moved, nearestTo, opposite, UP } from '../../game/geometry.ts';
import { buildOf, isEnemy, isPlayer } from '../../game/queries.ts';
import type { Zone } from '../../game/state.ts';
import { CELL, PIXEL, TANK } from '../../game/units.ts';
import { areMet } from '../../game/upgrades/conditions.ts';
import type { RelicName } from '../../game/upgrades/data/relics.ts';
import { mirrored } from '../../game/upgrades/effects/trick-shots.ts';
import { drawBase } from '../art/base.ts';
import { drawDrone } from '../art/emblems/parts.ts';
import { drawPortal, drawTrailer, GHOST, HEX, RELIC_EMBLEMS, ROPE } from '../art/emblems/relics.ts';
import { circle, glow, outlined, placed, star, stroke } from '../art/shapes.ts';
import { drawTank } from '../art/tanks/tanks.ts';
import { blit, loop, type Overlay } from '../blit.ts';
import { addEffect } from '../effects.ts';
import { DANGER, GOLD, SEAT_COLOURS, tone } from '../palette.ts';
import type { Actor } from '../scene.ts';
import { createParticles, sheetsBy, shownAt, strokePath, tracePath } from './drawing.ts';

type Fired = Extract<GameEvent, { type: 'upgradeFired' }>;

const SPECTRE_OPACITY = 0.65;
const FADING_TICKS = 30;
/** These act seldom or out of sight, so their emblem rises where they do. */
const ANNOUNCED: readonly string[] = [
  'voodoo',
  'hourglass',
  'piggyBank',
  'scapegoat',
  'scorchedEarth',
  'castling',
  'turncoat',
  'nitro',
  'leech',
] satisfies RelicName[];
/** These have nothing else to show, and ride on the tank's back. */
const CARRIED = ['loadedDice', 'warDrum', 'piggyBank', 'doubleEdge'] satisfies RelicName[];

export const isFollower = ({ name }: Zone) => name === 'ghostCrew' || name === 'hornet';

/** What relics and the tanks' own rules put on the field. */
export const relicOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const particles = createParticles(gfx);
  const drone = atlas.sheet(7, 1, (ctx) => placed(ctx, 0, 0, () => drawDrone(ctx), 0, 0.6));
  const trailer = atlas.directional(8, 1, (ctx) => placed(ctx, 0, 0, () => drawTrailer(ctx), 0, 0.65));
  // In the seat's colour, or they would pass for enemies.
  const spectres = sheetsBy((colour: string) =>
    atlas.directional(16, 1, (ctx) => {
      glow(ctx, GHOST, 16);
      drawTank(ctx, { kind: 'player', colour: tone(colour, 0.35) });
    }),
  );
  const spectreOf = (seat: number) => spectres(SEAT_COLOURS[scene.state.setup.seats[seat]!.colour]!);
  const carriedBase = atlas.sheet(7, 1, (ctx) => placed(ctx, 0, 0, () => drawBase(ctx), 0, 0.55));
  const auras = sheetsBy((colour: string) =>
    atlas.animation(17, 6, (ctx, time) => {
      glow(ctx, colour, 16);
      placed(ctx, 0, 0, () => stroke(ctx, colour, 0.8, star(8, 15, 11)), time / 8);
    }),
  );
  const portals = sheetsBy((turns: number) =>
    atlas.animation(13, 6, (ctx, time) => placed(ctx, 0, 0, () => drawPortal(ctx), turns, 1.2 - time)),
  );
  const rings = sheetsBy((colour: string) =>
    atlas.animation(15, 6, (ctx, time) => outlined(ctx, colour, 1.6 - time, circle(13 - 8 * time))),
  );
  const charms = sheetsBy((name: RelicName) =>
    atlas.sheet(5, 1, (ctx) => placed(ctx, 0, 0, () => RELIC_EMBLEMS[name](ctx), 0, 0.36)),
  );
  const rising = sheetsBy((name: RelicName) =>
    atlas.animation(24, 10, (ctx, time) => {
      ctx.globalAlpha = Math.min(3 * (1 - time), 1);
      placed(ctx, 0, -13 - (scene.options.reducedMotion ? 0 : 4 * time), () => RELIC_EMBLEMS[name](ctx), 0, 0.55);
    }),
  );

  function show(event: Fired): void {
    const { name, effect, reached } = event;
    if (ANNOUNCED.includes(name) && effect !== 'armour' && effect !== 'blast')
      particles.add(rising(name as RelicName), effect === 'betray' ? reached[0]! : event, 50);
    for (const at of reached) {
      if (effect === 'wrap') {
        const portal = portals(isVertical(directionTo(event, at)) ? 0.25 : 0);
        for (const end of [event, at]) particles.add(portal, end, 18);
      } else if (effect === 'hex' || effect === 'betray') particles.add(rings(HEX), at, 24);
      else if (effect === 'backfire' || effect === 'drain' || effect === 'shift') particles.add(rings(DANGER), at, 18);
      else if (effect === 'parry' || effect === 'fork' || effect === 'swap') particles.add(rings(GOLD), at, 18);
      else if (effect === 'dig' || effect === 'block') addEffect(scene, 'debris', at);
      else if (effect === 'recoil') addEffect(scene, 'puff', at);
      else if (name === 'scorchedEarth') particles.add(auras(DANGER), at, 24);
    }
  }

  function drawUnder(actor: Actor): void {
    const { state } = scene;
    const { tank, shownX: x, shownY: y } = actor;
    const { levels } = buildOf(state, tank);
    const at = shownAt(actor);
    const aura = (colour: string) => blit(gfx, auras(colour), loop(gfx, auras(colour), 5), x, y);
    if (levels.hoard && areMet(state, ['rich'], tank)) aura(GOLD);
    if (levels.lastStand && areMet(state, ['lastHit'], tank)) aura(DANGER);
    if (levels.towRope && state.rules.base && state.rules.baseStance === 'loose') {
      tracePath(gfx, [at, centreOf(cornerOf(state.rules.base))]);
      strokePath(gfx, ROPE, 1);
    }
    if (levels.trailer) {
      const behind = moved(at, tank.facing, -TANK + PIXEL);
      blit(gfx, trailer, tank.facing, behind.x, behind.y);
    }
    if (levels.mirage) {
      const image = mirrored(state, at);
      blit(gfx, spectreOf(tank.seat), opposite(gunFacing(state, tank)), image.x, image.y, SPECTRE_OPACITY);
    }
  }

  function drawFollower(zone: Zone): void {
    const { name, x, y, until } = zone;
    if (name === 'hornet') return blit(gfx, drone, 0, x, y);
    const target = nearestTo(zone, scene.state.tanks.filter(isEnemy));
    const opacity = SPECTRE_OPACITY * Math.min((until - scene.state.tick) / FADING_TICKS, 1);
    blit(gfx, spectreOf(zone.seat), target ? directionTo(zone, centreOf(target)) : UP, x, y, opacity);
  }

  return {
    onEvent(event) {
      if (event.type === 'upgradeFired' && isPlayer(event)) show(event);
    },
    ground() {
      for (const actor of scene.actors) if (isPlayer(actor.tank) && actor.tank.appearing === 0) drawUnder(actor);
    },
    worn(actor) {
      const { levels } = buildOf(scene.state, actor.tank);
      if (!isPlayer(actor.tank)) return;
      const { facing } = actor.tank;
      if (levels.snail) blit(gfx, carriedBase, 0, actor.shownX, actor.shownY, 1 - actor.cover);
      const held = CARRIED.filter((name) => levels[name]);
      held.forEach((name, nth) => {
        const back = moved(shownAt(actor), facing, -CELL);
        const { x, y } = moved(back, isVertical(facing) ? 1 : 2, (nth - (held.length - 1) / 2) * 6 * PIXEL);
        blit(gfx, charms(name), 0, x, y, 1 - actor.cover);
      });
    },
    marks() {
      for (const zone of scene.state.zones) if (isFollower(zone)) drawFollower(zone);
      particles.draw();
    },
  };
};
