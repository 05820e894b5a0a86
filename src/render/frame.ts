import { spareBaseHits } from '../game/base.ts';
import { clamp, DOWN, DX, DY, isVertical, RIGHT } from '../game/geometry.ts';
import { areAllies, isEnemy, isUpgraded } from '../game/queries.ts';
import { PLAYER_APPEAR_TICKS } from '../game/spawning.ts';
import { ENEMY } from '../game/state.ts';
import { ENEMY_APPEAR_TICKS } from '../game/tanks.ts';
import { CELL, PIXEL } from '../game/units.ts';
import { blit, frameAt, loop, pixels, timerOpacity, type Graphics, type Stack } from './blit.ts';
import { TRAIL_TICKS, type Actor, type Effect, type Trail } from './scene.ts';
import { TREAD_FRAMES, TREAD_PITCH } from './art/tanks/model.ts';
import type { TerrainCache } from './terrain-cache.ts';
import { between } from './view.ts';

const RECOIL_TICKS = 8;
/** How far a tank, with its gun and shadow, reaches from its centre. */
const TANK_REACH = 11 * PIXEL;

/** Draws the scene from the ground up. Nearly all of it is copying baked pixels. */
export function drawFrame(gfx: Graphics, terrain: TerrainCache, overlays: Stack, alpha: number): void {
  const { ctx, scene, sprites } = gfx;
  const { state, actors } = scene;
  const { base } = state.rules;
  gfx.time = scene.clock + alpha;

  if (gfx.view.following || scene.shake > 0 || gfx.left || gfx.top) aimCamera(gfx, terrain, alpha);
  ctx.drawImage(terrain.ground, 0, 0);
  if (terrain.water) {
    ctx.fillStyle = terrain.ripples[loop(gfx, sprites.tiles.ripples, 6)]!;
    ctx.fill(terrain.water);
  }
  for (const trail of scene.trails) drawTrail(gfx, trail);
  for (const actor of actors) {
    actor.shownX = between(actor.fromX, actor.x, alpha);
    actor.shownY = between(actor.fromY, actor.y, alpha);
  }
  for (const draw of overlays.ground) draw();

  for (const actor of actors) if (!actor.onTop || actor.cover > 0) drawTank(gfx, actor);
  for (const actor of actors) if (actor.inForest) drawCanopy(gfx, terrain, actor);
  if (base && state.rules.baseStance !== 'carried') {
    const x = (base.column + 1) * CELL;
    const y = (base.row + 1) * CELL;
    const sheet = spareBaseHits(state) >= 0 ? sprites.base : state.baseHitsLeft ? sprites.damagedBase : sprites.ruin;
    blit(gfx, sheet, loop(gfx, sheet, 7), x, y);
    if (scene.alarm > 0) blit(gfx, sprites.alarm, loop(gfx, sprites.alarm, 3), x, y);
  }
  for (const actor of actors) if (!actor.onTop) drawWorn(gfx, overlays, actor);
  for (const draw of overlays.marks) draw();
  for (const effect of scene.effects) drawEffect(gfx, effect);
  for (const draw of overlays.top) draw();
  for (const actor of actors) {
    if (!actor.onTop) continue;
    // It fades as it enters the forest, and leaves the copy that is under the leaves.
    if (!actor.hidden) drawTank(gfx, actor, 1 - actor.cover);
    drawWorn(gfx, overlays, actor);
  }

  // Last, so that nothing ever hides one, and a foe's last of all.
  drawBullets(gfx, true, alpha);
  drawBullets(gfx, false, alpha);
}

function drawBullets(gfx: Graphics, friendly: boolean, alpha: number): void {
  const { state, options } = gfx.scene;
  for (const { x, y, direction, speed, seat, burst } of state.bullets) {
    const isFriendly = state.rules.freeForAll
      ? options.localSeats.some((own) => areAllies(state, own, seat))
      : seat !== ENEMY;
    // An upgraded tank's are drawn with its build.
    if (burst || isFriendly !== friendly || isUpgraded(state, seat)) continue;
    const behind = speed * (1 - alpha);
    blit(gfx, gfx.sprites.bullet[direction]!, +friendly, x - DX[direction] * behind, y - DY[direction] * behind);
  }
}

function aimCamera(gfx: Graphics, { ground }: TerrainCache, alpha: number): void {
  const { view, time } = gfx;
  const { camera, shake } = gfx.scene;
  const corner = (centre: number, size: number, fieldSize: number, wobble: number) =>
    clamp(pixels(gfx, centre) - (size >> 1), 0, fieldSize - size) + pixels(gfx, (shake / 2) * Math.sin(wobble));
  gfx.left = corner(between(camera.fromX, camera.x, alpha), view.width, ground.width, time * 1.7);
  gfx.top = corner(between(camera.fromY, camera.y, alpha), view.height, ground.height, time * 1.3);
  gfx.ctx.setTransform(1, 0, 0, 1, -gfx.left, -gfx.top);
}

/** A whole run of tread marks is one strip that fades towards its tail, cut to length. */
function drawTrail(gfx: Graphics, { x, y, direction, length, until }: Trail): void {
  const { ctx } = gfx;
  const sheet = gfx.sprites.trails[direction]!;
  const { left, top } = sheet;
  const vertical = isVertical(direction);
  const full = 2 * Math.max(left, top);
  const width = 2 * Math.min(left, top);
  const shown = Math.min(pixels(gfx, length), full);
  // The marks stay put on the ground, so their front advances a whole link at a time.
  const pitch = TREAD_PITCH * PIXEL;
  const front = pixels(gfx, Math.round((vertical ? y : x) / pitch) * pitch);
  const side = pixels(gfx, vertical ? x : y) - width / 2;
  const frontIsLast = direction === RIGHT || direction === DOWN;
  const from = frontIsLast ? full - shown : 0;
  const to = frontIsLast ? front - shown : front;
  const image = sheet.frame(frameAt(sheet, 1 - (until - gfx.scene.clock) / TRAIL_TICKS));

  if (vertical) ctx.drawImage(image, 0, from, width, shown, side, to, width, shown);
  else ctx.drawImage(image, from, 0, shown, width, to, side, shown, width);
}

function drawEffect(gfx: Graphics, { art, x, y, start, until, variant }: Effect): void {
  const age = (gfx.time - start) / (until - start);
  if (age < 0 || age >= 1) return;
  if (art === 'text') {
    const rise = gfx.scene.options.reducedMotion ? 0 : 10 * PIXEL * age * (2 - age);
    return blit(gfx, gfx.sprites.text(`${variant}`), 0, x, y - rise, 3 * (1 - age));
  }
  const sheet = gfx.sprites[art];
  blit(gfx, sheet, Math.floor((+variant + age) * sheet.length), x, y);
}

function drawTank(gfx: Graphics, actor: Actor, opacity = 1): void {
  const { tank, shownX: x, shownY: y } = actor;
  if (tank.appearing > 0 || actor.isPartOfBoss) return;
  const recoil = Math.max(0, 1 - (gfx.time - actor.firedAt) / RECOIL_TICKS) * 2 * PIXEL;
  const frame = tank.facing * TREAD_FRAMES + (Math.floor(actor.distance / PIXEL) % TREAD_FRAMES);
  actor.sheet ??= gfx.sprites.tank(gfx.scene, tank);
  blit(gfx, actor.sheet, frame, x - DX[tank.facing] * recoil, y - DY[tank.facing] * recoil, opacity);
}

function drawCanopy(gfx: Graphics, { canopy }: TerrainCache, { shownX, shownY }: Actor): void {
  const size = pixels(gfx, 2 * TANK_REACH);
  const x = clamp(pixels(gfx, shownX - TANK_REACH), 0, canopy.width - size);
  const y = clamp(pixels(gfx, shownY - TANK_REACH), 0, canopy.height - size);
  gfx.ctx.drawImage(canopy, x, y, size, size, x, y, size, size);
}

function drawWorn(gfx: Graphics, overlays: Stack, actor: Actor): void {
  drawMarks(gfx, actor);
  if (actor.tank.appearing === 0) for (const draw of overlays.worn) draw(actor);
}

/** What shows even above the forest. */
function drawMarks(gfx: Graphics, { tank, own, cover, hidden, shownX: x, shownY: y }: Actor): void {
  const { sprites } = gfx;
  if (tank.appearing > 0) {
    // A wave's arrivals have marks of their own.
    if (isEnemy(tank) && gfx.scene.state.setup.run?.waves) return;
    const sheet = isEnemy(tank) ? sprites.enemyArrival : sprites.playerArrival;
    const progress = 1 - tank.appearing / (isEnemy(tank) ? ENEMY_APPEAR_TICKS : PLAYER_APPEAR_TICKS);
    return blit(gfx, sheet, Math.floor(progress * sheet.length), x, y);
  }
  if (own && cover > 0) blit(gfx, sprites.outline, tank.facing, x, y, cover);
  if (tank.shield > 0 && !hidden)
    blit(gfx, sprites.shield, loop(gfx, sprites.shield, 3), x, y, timerOpacity(gfx, tank.shield));
}
