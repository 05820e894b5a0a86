import { EXTRA_HITS } from '../../game/crates.ts';
import { centreOf, clamp, overlaps } from '../../game/geometry.ts';
import { CRATE_KINDS } from '../../game/kinds.ts';
import { areAllies, isPlayer, specOf, tankById, teamOf } from '../../game/queries.ts';
import type { Crate } from '../../game/state.ts';
import { CELL, PIXEL, TICKS_PER_SECOND } from '../../game/units.ts';
import { blit, loop, pulse, type Overlay } from '../blit.ts';
import { addEffect, shake } from '../effects.ts';
import { FROST } from '../palette.ts';
import type { Actor } from '../scene.ts';
import * as art from '../art/arena.ts';
import { drawPips } from '../art/hazards.ts';
import { sheetsBy } from './drawing.ts';

const FALL_TICKS = 50;
const FALL_HEIGHT = 30 * PIXEL;
const HURRY_TICKS = 3 * TICKS_PER_SECOND;
const ALARM_TICKS = 108;

/** The crate, from its announcement until it is taken, and what it has given to tanks. */
export const crateOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const pads = atlas.sheet(10, CRATE_KINDS.length, (ctx, kind) => art.drawLandingPad(ctx, CRATE_KINDS[kind]!));
  const crates = atlas.sheet(17, CRATE_KINDS.length, (ctx, kind) => art.drawLandedCrate(ctx, CRATE_KINDS[kind]!));
  const countdown = atlas.sheet(8, 1, art.drawCountdown);
  const parachute = atlas.sheet(25, 1, art.drawParachute);
  const aura = atlas.animation(14, 12, art.drawCannonAura);
  const plating = atlas.sheet([3, 11], 1, (ctx, left) => drawPips(ctx, FROST, EXTRA_HITS, left));

  function drawCrate(crate: Crate): void {
    const { x, y } = centreOf(crate);
    const kind = CRATE_KINDS.indexOf(crate.kind);
    const left = crate.due - scene.state.tick;
    if (left <= 0) return blit(gfx, crates, kind, x, y);
    const isCovered = scene.actors.some(({ tank, hidden }) => !hidden && overlaps(tank, crate));
    if (!isCovered) blit(gfx, pads, kind, x, y, left < HURRY_TICKS ? pulse(gfx) + 0.1 : 1);
    blit(gfx, countdown, Math.ceil(left / TICKS_PER_SECOND), x, y + 12 * PIXEL);
    if (left > FALL_TICKS || scene.options.reducedMotion) return;
    const height = (left / FALL_TICKS) * FALL_HEIGHT;
    const opacity = clamp(3 * (1 - left / FALL_TICKS), 0, 1);
    blit(gfx, crates, kind, x, y - height, opacity);
    blit(gfx, parachute, 0, x, y - height, opacity);
  }

  return {
    worn({ tank, hidden, shownX: x, shownY: y }) {
      if (hidden || !isPlayer(tank)) return;
      const extra = tank.hitsLeft - specOf(scene.state, tank).hits;
      if (extra > 0) blit(gfx, plating, extra, x, y + 11 * PIXEL);
      if (scene.state.seats[tank.seat]!.stars > 0) blit(gfx, aura, loop(gfx, aura, 4), x, y);
    },
    marks() {
      const { state } = scene;
      if (state.crate && !state.outcome) drawCrate(state.crate);
    },
    onEvent(event) {
      if (event.type === 'crateLanded' || event.type === 'crateTaken') addEffect(scene, 'glitter', event);
    },
  };
};

/** Which team each tank and base is on, and the hits that the bases can still take. */
export const teamOverlay: Overlay = (gfx) => {
  const { scene, atlas, sprites } = gfx;
  const plates = atlas.sheet(16, 2, art.drawTeamPlate);
  const badges = atlas.sheet(4, 2, art.drawTeamBadge);
  const roofs = atlas.sheet(10, 2, art.drawTeamRoof);
  const { hits } = scene.state.rules.tanks.teamBase;
  const bars = sheetsBy((team: number) =>
    atlas.sheet([3, 11], 1, (ctx, left) => art.drawBaseBar(ctx, team, left / hits)),
  );
  const alarmedUntil = [0, 0];

  const teamShown = ({ tank }: Actor) => teamOf(scene.state, tank.seat) % 2;
  const isOurs = (seat: number) => scene.options.localSeats.some((own) => areAllies(scene.state, own, seat));

  function drawBase(actor: Actor): void {
    const { tank, shownX: x, shownY: y } = actor;
    const team = teamShown(actor);
    const isAtBottom = y + 12 * PIXEL > scene.state.field.rows * CELL;
    blit(gfx, roofs, team, x, y);
    blit(gfx, bars(team), tank.hitsLeft, x, y + (isAtBottom ? -11 : 11) * PIXEL);
    if (scene.clock < alarmedUntil[team]!) blit(gfx, sprites.alarm, loop(gfx, sprites.alarm, 3), x, y);
  }

  return {
    ground() {
      for (const actor of scene.actors) {
        if (isPlayer(actor.tank) && !actor.hidden) blit(gfx, plates, teamShown(actor), actor.shownX, actor.shownY);
      }
    },
    worn(actor) {
      const { tank, hidden, shownX, shownY } = actor;
      // Forest does not hide a team mate.
      if (isPlayer(tank) && (!hidden || isOurs(tank.seat))) blit(gfx, badges, teamShown(actor), shownX, shownY);
    },
    marks() {
      for (const actor of scene.actors) if (!isPlayer(actor.tank)) drawBase(actor);
    },
    onEvent(event) {
      if (event.type === 'tankHit' && tankById(scene.state, event.tankId)?.kind === 'teamBase') {
        alarmedUntil[teamOf(scene.state, event.seat)] = scene.clock + ALARM_TICKS;
      } else if (event.type === 'tankDestroyed' && event.kind === 'teamBase') {
        shake(scene, 28);
        addEffect(scene, 'explosion', { x: event.x - CELL, y: event.y - CELL }, 0, 20);
        addEffect(scene, 'explosion', { x: event.x + CELL, y: event.y }, 0, 40);
      }
    },
  };
};
