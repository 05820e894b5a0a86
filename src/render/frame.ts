import { clamp, DOWN, DX, DY, isVertical, RIGHT } from '../game/geometry.ts';
import { ENEMY_APPEAR_TICKS, PLAYER_APPEAR_TICKS } from '../game/spawning.ts';
import { isEnemy } from '../game/state.ts';
import { CELL, PIXEL } from '../game/units.ts';
import { loop, pixels, put, waning, type Brush } from './brush.ts';
import { TRAIL_TICKS, type Actor, type Effect, type Trail } from './scene.ts';
import { TREAD_FRAMES, TREAD_PITCH } from './tank-art.ts';
import type { TerrainCache } from './terrain-cache.ts';
import { between } from './view.ts';

const RECOIL_TICKS = 8;
/** How far a tank, with its gun and shadow, reaches from its centre. */
const TANK_REACH = 11 * PIXEL;

/** Draws the scene from the ground up. It only copies baked pixels. */
export function drawFrame(brush: Brush, terrain: TerrainCache, overlays: (() => void)[], alpha: number): void {
  const { pen, scene, sprites } = brush;
  const { state, actors, look } = scene;
  const { base, baseHits, goal } = state.rules;
  brush.time = scene.clock + alpha;

  if (brush.view.following || scene.shake > 0 || brush.left || brush.top) aim(brush, terrain, alpha);
  pen.drawImage(terrain.ground, 0, 0);
  if (terrain.water) {
    pen.fillStyle = terrain.ripples[loop(brush, sprites.tiles.ripples, 6)]!;
    pen.fill(terrain.water);
  }
  for (const trail of scene.trails) drawTrail(brush, trail);
  for (const effect of scene.remains) drawEffect(brush, effect);

  for (const actor of actors) drawTank(brush, actor, alpha);
  for (const actor of actors) if (actor.inForest) drawCanopy(brush, terrain, actor);
  if (base) {
    const x = (base.column + 1) * CELL;
    const y = (base.row + 1) * CELL;
    const hits = state.baseHitsLeft;
    const sheet = hits === baseHits ? sprites.base : hits ? sprites.damagedBase : sprites.ruin;
    put(brush, sheet, loop(brush, sheet, 7), x, y);
    if (scene.alarm > 0) put(brush, sprites.alarm, loop(brush, sprites.alarm, 3), x, y);
  }
  for (const actor of actors) drawMarks(brush, actor);
  for (const drawOverlay of overlays) drawOverlay();
  for (const effect of scene.effects) drawEffect(brush, effect);

  // Last, so that nothing ever hides one.
  for (const { x, y, direction, speed, seat, burst } of state.bullets) {
    if (burst) continue;
    const friendly = goal === 'defend' ? seat >= 0 : look.localSeats.includes(seat);
    const behind = speed * (1 - alpha);
    put(brush, sprites.bullet, direction * 2 + +friendly, x - DX[direction] * behind, y - DY[direction] * behind);
  }
}

function aim(brush: Brush, { ground }: TerrainCache, alpha: number): void {
  const { view, time } = brush;
  const { camera, shake } = brush.scene;
  const corner = (centre: number, size: number, fieldSize: number, wobble: number) =>
    clamp(pixels(brush, centre) - (size >> 1), 0, fieldSize - size) + pixels(brush, (shake / 3) * Math.sin(wobble));
  brush.left = corner(between(camera.fromX, camera.x, alpha), view.width, ground.width, time * 1.7);
  brush.top = corner(between(camera.fromY, camera.y, alpha), view.height, ground.height, time * 1.3);
  brush.pen.setTransform(1, 0, 0, 1, -brush.left, -brush.top);
}

/** A whole run of tread marks is one strip that fades towards its tail, cut to length. */
function drawTrail(brush: Brush, { x, y, direction, length, until }: Trail): void {
  const { pen } = brush;
  const { frame, left, top } = brush.sprites.trails[direction]!;
  const vertical = isVertical(direction);
  const full = 2 * Math.max(left, top);
  const width = 2 * Math.min(left, top);
  const shown = Math.min(pixels(brush, length), full);
  // The marks stay put on the ground, so their front advances a whole link at a time.
  const pitch = TREAD_PITCH * PIXEL;
  const front = pixels(brush, Math.round((vertical ? y : x) / pitch) * pitch);
  const side = pixels(brush, vertical ? x : y) - width / 2;
  const frontIsLast = direction === RIGHT || direction === DOWN;
  const from = frontIsLast ? full - shown : 0;
  const to = frontIsLast ? front - shown : front;
  const opacity = (until - brush.scene.clock) / TRAIL_TICKS;

  if (opacity < 1) pen.globalAlpha = opacity;
  if (vertical) pen.drawImage(frame(0), 0, from, width, shown, side, to, width, shown);
  else pen.drawImage(frame(0), from, 0, shown, width, to, side, shown, width);
  if (opacity < 1) pen.globalAlpha = 1;
}

function drawEffect(brush: Brush, { art, x, y, start, until, variant, still }: Effect): void {
  const age = (brush.time - start) / (until - start);
  if (age < 0 || age >= 1) return;
  if (art === 'text') {
    const rise = brush.scene.look.reducedMotion ? 0 : 10 * PIXEL * age * (2 - age);
    return put(brush, brush.sprites.text(`${variant}`), 0, x, y - rise, 3 * (1 - age));
  }
  const sheet = brush.sprites[art];
  if (still) put(brush, sheet, +variant, x, y, 3 * (1 - age));
  else put(brush, sheet, Math.floor((+variant + age) * sheet.length), x, y);
}

function drawTank(brush: Brush, actor: Actor, alpha: number): void {
  const { tank } = actor;
  const x = (actor.shownX = between(actor.fromX, actor.x, alpha));
  const y = (actor.shownY = between(actor.fromY, actor.y, alpha));
  if (tank.appearing > 0) return;
  const recoil = Math.max(0, 1 - (brush.time - actor.firedAt) / RECOIL_TICKS) * 1.4 * PIXEL;
  const frame = tank.facing * TREAD_FRAMES + (Math.floor(actor.mileage / PIXEL) % TREAD_FRAMES);
  actor.sheet ??= brush.sprites.tank(brush.scene.state, tank);
  put(brush, actor.sheet, frame, x - DX[tank.facing] * recoil, y - DY[tank.facing] * recoil);
}

function drawCanopy(brush: Brush, { canopy }: TerrainCache, { shownX, shownY }: Actor): void {
  const size = pixels(brush, 2 * TANK_REACH);
  const x = clamp(pixels(brush, shownX - TANK_REACH), 0, canopy.width - size);
  const y = clamp(pixels(brush, shownY - TANK_REACH), 0, canopy.height - size);
  brush.pen.drawImage(canopy, x, y, size, size, x, y, size, size);
}

/** What shows even above the forest. */
function drawMarks(brush: Brush, { tank, own, cover, hidden, shownX: x, shownY: y }: Actor): void {
  const { sprites } = brush;
  if (tank.appearing > 0) {
    const sheet = isEnemy(tank) ? sprites.enemyArrival : sprites.playerArrival;
    const progress = 1 - tank.appearing / (isEnemy(tank) ? ENEMY_APPEAR_TICKS : PLAYER_APPEAR_TICKS);
    return put(brush, sheet, Math.floor(progress * sheet.length), x, y);
  }
  if (own && cover > 0) put(brush, sprites.outline, tank.facing, x, y, cover);
  if (tank.shield > 0 && !hidden)
    put(brush, sprites.shield, loop(brush, sprites.shield, 3), x, y, waning(brush, tank.shield));
}
