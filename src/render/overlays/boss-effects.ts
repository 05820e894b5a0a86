import { cellsUnderBoss } from '../../game/bosses/body.ts';
import type { Boss } from '../../game/bosses/bosses.ts';
import { centreOf, clamp, cornerOf, type Point } from '../../game/geometry.ts';
import type { BossKind } from '../../game/kinds.ts';
import { BRICK, terrainAt } from '../../game/terrain.ts';
import { CELL, PIXEL, TANK } from '../../game/units.ts';
import { drawFlame, easeOut } from '../art/effects.ts';
import { noise, repeat, TURN } from '../art/shapes.ts';
import { blit, loop, type Overlay } from '../blit.ts';
import { addEffect, shake } from '../effects.ts';
import { DANGER, GOLD, INK } from '../palette.ts';
import { actionProgress, type Actor, type Scene } from '../scene.ts';
import { between } from '../view.ts';
import { drawDust, drawRays, drawScrap, drawShockWave } from '../art/hazards.ts';
import { drawCrown } from '../art/tanks/iron-king.ts';
import { bossActorIn, bossSheet } from './boss.ts';
import { CROWNED_AT, LANDS_AT, STAGINGS } from './boss-pose.ts';
import { blitPosed, createParticles, sheetsBy, shownAt } from './drawing.ts';

const SCRAP_PIECES = 14;
const FLIGHT_TICKS = 60;

/** Where a boss is dying or died, and when it was last seen. */
type Fallen = Point & { kind: BossKind; at: number };

/** By scene, because an overlay is made anew at each resize. */
const fallenIn = new WeakMap<Scene, Fallen>();

/** The show round a boss: its dust, its roars, its last explosion and the wreck that is left. */
export const bossEffects: Overlay = (gfx) => {
  const { ctx, scene, atlas } = gfx;
  const { reducedMotion } = scene.options;
  const trail = createParticles(gfx);
  const air = createParticles(gfx);
  const dust = sheetsBy((colour: string) => atlas.animation(13, 8, (ctx, time) => drawDust(ctx, colour, time)));
  const waves = sheetsBy((colour: string) => atlas.animation(46, 10, (ctx, time) => drawShockWave(ctx, colour, time)));
  const wrecks = sheetsBy((kind: BossKind) =>
    bossSheet(gfx, { kind, damage: 3, exposed: true, bareheaded: true, wrecked: true }),
  );
  const rays = atlas.sheet(48, 1, drawRays);
  const scrap = atlas.sheet(6, 1, drawScrap);
  const flame = atlas.animation(11, 6, drawFlame);
  const crown = atlas.sheet(17, 1, drawCrown);

  // Told of these now, the atlas bakes them ahead.
  for (const colour of [STAGINGS[scene.state.setup.level.boss!].dust, GOLD]) waves(colour);

  function thud(at: Point, colour: string): void {
    if (!reducedMotion) air.add(waves(colour), at, 30);
    shake(scene, 16);
  }

  function raiseDust({ kind, ...at }: Boss, gap: number, spread: number, ticks: number): void {
    if (reducedMotion || scene.clock % gap !== 0) return;
    const { x, y } = centreOf(at);
    const offset = (seed: number) => (2 * noise(scene.clock + seed) - 1) * spread;
    trail.add(dust(STAGINGS[kind].dust), { x: x + offset(0), y: y + offset(0.5) }, ticks);
  }

  /** Brick that it is about to mow flies apart. */
  function run(boss: Boss): void {
    raiseDust(boss, 2, TANK, 40);
    const next = { x: boss.x + Math.sign(boss.target!.x - boss.x), y: boss.y + Math.sign(boss.target!.y - boss.y) };
    for (const cell of cellsUnderBoss(next)) {
      const { x, y } = cornerOf(cell);
      const isBrick = terrainAt(scene.state.field, cell.column, cell.row) === BRICK;
      if (isBrick) addEffect(scene, 'debris', { x: x + CELL / 2, y: y + CELL / 2 });
    }
  }

  function enter(boss: Boss, { duration }: Actor): void {
    const { dust: colour, crowned, rises } = STAGINGS[boss.kind];
    const elapsed = duration - boss.timer;
    if (rises && elapsed < LANDS_AT * duration) raiseDust(boss, 2, TANK, 30);
    if (elapsed === Math.round(LANDS_AT * duration)) thud(centreOf(boss), colour);
    if (crowned && elapsed === Math.round(CROWNED_AT * duration)) thud(centreOf(boss), GOLD);
  }

  const eachTick: Partial<Record<Boss['action'], (boss: Boss, actor: Actor) => void>> = {
    enter,
    patrol: (boss) => raiseDust(boss, 6, TANK, 40),
    aimCharge: (boss) => raiseDust(boss, 5, 1.2 * TANK, 24),
    charge: run,
    slide: run,
    dive: (boss) => raiseDust(boss, 3, TANK, 30),
    burrow: (boss) => raiseDust(boss, 3, CELL / 2, 80),
    summon: (boss) => boss.timer % 30 === 29 && thud(centreOf(boss), GOLD),
    rage: (boss) => boss.timer % 26 === 25 && thud(centreOf(boss), DANGER),
    exposed: (boss, { duration }) => boss.timer === duration - 1 && shake(scene, 14),
    dying: (boss) => fallenIn.set(scene, { ...centreOf(boss), kind: boss.kind, at: scene.clock }),
  };

  /** The field darkens for an entrance. */
  function dim(progress: number): void {
    ctx.globalAlpha = 0.45 * Math.min(1, 8 * progress, 5 * (1 - progress));
    ctx.fillStyle = INK;
    ctx.fillRect(gfx.left, gfx.top, gfx.view.width, gfx.view.height);
    ctx.globalAlpha = 1;
  }

  /** Scrap flies every way, and a crown spins up and bounces down beside the wreck. */
  function drawDebris({ x, y, kind, at }: Fallen): void {
    const flight = reducedMotion ? 1 : Math.min((gfx.time - at) / FLIGHT_TICKS, 1);
    repeat(SCRAP_PIECES, (piece) => {
      const [angle, reach] = [piece * 0.382 * TURN, (26 + 40 * noise(piece)) * PIXEL * easeOut(flight)];
      const turns = noise(piece) + 2 * easeOut(flight);
      blitPosed(gfx, scrap, 0, { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle), turns });
    });
    if (!STAGINGS[kind].crowned) return;
    const { columns, rows } = scene.state.field;
    const bounce = Math.abs(Math.sin(flight ** 1.6 * TURN)) * (1 - flight) * 1.7;
    blitPosed(gfx, crown, 0, {
      x: between(x, x + (x < (columns * CELL) / 2 ? 30 : -30) * PIXEL, flight),
      y: between(y - CELL, clamp(y + TANK, TANK, rows * CELL - TANK), flight) - 14 * PIXEL * bounce,
      turns: 2.08 * easeOut(flight),
      scale: 1 + bounce,
    });
  }

  return {
    onTick() {
      const actor = bossActorIn(gfx);
      if (actor) eachTick[actor.tank.action]?.(actor.tank, actor);
    },
    ground() {
      trail.draw();
      const actor = bossActorIn(gfx);
      if (actor?.tank.action === 'enter') dim(actionProgress(actor));
      const fallen = fallenIn.get(scene);
      if (actor || !fallen) return;
      blitPosed(gfx, wrecks(fallen.kind), 0, { x: fallen.x, y: fallen.y, turns: 0.03 });
      for (const side of [-1, 1])
        blit(gfx, flame, loop(gfx, flame, 4), fallen.x + side * CELL, fallen.y + side * 5 * PIXEL);
    },
    marks() {
      air.draw();
      const actor = bossActorIn(gfx);
      const fallen = fallenIn.get(scene);
      if (!actor) return fallen && drawDebris(fallen);
      if (actor.tank.action !== 'dying' || reducedMotion) return;
      const progress = actionProgress(actor);
      blitPosed(gfx, rays, 0, {
        ...shownAt(actor),
        turns: progress / 5,
        scale: 0.4 + 1.2 * progress,
        opacity: progress,
      });
    },
  };
};
