import { FORTIFIED_WARNING_TICKS } from '../game/base.ts';
import { DOWN, DX, DY, LEFT, RIGHT, UP } from '../game/geometry.ts';
import { PICK_UP_KINDS } from '../game/pick-ups.ts';
import { ENEMY_APPEAR_TICKS, PLAYER_APPEAR_TICKS } from '../game/spawning.ts';
import { isEnemy, type State, type Tank } from '../game/state.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { DAMAGED, DESTROYED, FLAG_FRAMES, WHOLE } from './item-art.ts';
import { SEAT_COLOURS, tone, WHITE } from './palette.ts';
import type { Pen } from './pen.ts';
import type { Actor, Effect, Scene, Trail } from './scene.ts';
import { stamp, type Sheet } from './sheet.ts';
import { BASE_POINTER, ENEMY_POINTER, FILM_LENGTHS, type Sprites } from './sprites.ts';
import { ACTOR_REACH, TRAIL_TICKS } from './staging.ts';
import { TREAD_FRAMES, TREAD_PITCH, type TankLook } from './tank-art.ts';
import type { TerrainCache } from './terrain-cache.ts';
import { between, clamp, type View } from './view.ts';

const RECOIL_TICKS = 8;
/** A shield or a frost that has this long left shows that it is ending. */
const ENDING_TICKS = 60;

export function lookOf({ setup, seats, rules }: State, { kind, seat, hitsLeft, frontGuard }: TankOutline): TankLook {
  return {
    kind,
    colour: SEAT_COLOURS[setup.seats[seat]?.colour ?? 0],
    stars: seats[seat]?.stars ?? 0,
    damage: rules.tanks[kind].hits - hitsLeft,
    guard: frontGuard,
  };
}

type TankOutline = Pick<Tank, 'kind' | 'seat' | 'hitsLeft' | 'frontGuard'>;

/** Returns the function that draws a frame. It only copies baked pixels, and allocates nothing. */
export function createFramePainter(pen: Pen, view: View, sprites: Sprites, terrain: TerrainCache, scene: Scene) {
  const { look, camera } = scene;
  const scale = view.cell / CELL;
  const ripples = pen.createPattern(sprites.tiles.ripples.frame(0), 'repeat')!;
  const drift = new DOMMatrix();
  let alpha = 0;
  let time = 0;
  /** The view's corner on the field, in device pixels. */
  let left = NaN;
  let top = NaN;

  const pixels = (length: number) => Math.round(length * scale);
  const put = (sheet: Sheet, frame: number, x: number, y: number) => stamp(pen, sheet, frame, pixels(x), pixels(y));
  const loop = (frames: number, ticksEach: number) => (look.reducedMotion ? 0 : Math.floor(time / ticksEach) % frames);
  /** An opacity that swells twice a second, well below the rate that can bring on a seizure. */
  const pulse = () => (look.reducedMotion ? 0.55 : 0.55 + 0.35 * Math.sin(time / 5));
  const xOf = (actor: Actor) => between(actor.fromX, actor.x, alpha);
  const yOf = (actor: Actor) => between(actor.fromY, actor.y, alpha);

  function putFaded(opacity: number, sheet: Sheet, frame: number, x: number, y: number): void {
    if (opacity >= 1) return put(sheet, frame, x, y);
    pen.globalAlpha = opacity;
    put(sheet, frame, x, y);
    pen.globalAlpha = 1;
  }

  function aim(): void {
    const { width, height } = terrain.ground;
    const tremor = (scene.shake * PIXEL) / 12;
    const x = clamp(pixels(between(camera.fromX, camera.x, alpha)) - (view.width >> 1), 0, width - view.width);
    const y = clamp(pixels(between(camera.fromY, camera.y, alpha)) - (view.height >> 1), 0, height - view.height);
    const shakenX = x + pixels(tremor * Math.sin(time * 1.7));
    const shakenY = y + pixels(tremor * Math.cos(time * 1.3));
    if (shakenX === left && shakenY === top) return;
    left = shakenX;
    top = shakenY;
    pen.setTransform(1, 0, 0, 1, -left, -top);
  }

  function drawWater(water: Path2D): void {
    const flow = look.reducedMotion ? 0 : pixels(time / 3);
    if (flow !== drift.e || pen.fillStyle !== ripples) {
      drift.e = flow;
      drift.f = look.reducedMotion ? 0 : pixels(Math.sin(time / 40) * PIXEL);
      ripples.setTransform(drift);
      pen.fillStyle = ripples;
    }
    pen.fill(water);
  }

  function drawTrail({ x, y, direction, length, freshAt }: Trail): void {
    const image = sprites.trails[direction]!.frame(0);
    const vertical = direction % 2 === 0;
    const full = vertical ? image.height : image.width;
    const shown = Math.min(pixels(length), full);
    // The marks stay put on the ground, so their front end advances a whole link at a time.
    const pitch = TREAD_PITCH * PIXEL;
    const front = pixels(Math.round((vertical ? y : x) / pitch) * pitch);
    const backwards = direction === RIGHT || direction === DOWN;
    const source = backwards ? full - shown : 0;
    const start = backwards ? front - shown : front;
    const width = vertical ? image.width : image.height;
    const side = pixels(vertical ? x : y) - width / 2;
    pen.globalAlpha = 1 - (scene.clock - freshAt) / TRAIL_TICKS;
    if (vertical) pen.drawImage(image, 0, source, width, shown, side, start, width, shown);
    else pen.drawImage(image, source, 0, shown, width, start, side, shown, width);
  }

  function drawEffect({ sheetIn, x, y, start, ticks, first, frames, rise }: Effect): void {
    const age = Math.min((time - start) / ticks, 0.999);
    if (age < 0) return;
    const opacity = frames > 1 ? 1 : 2.5 * (1 - age);
    putFaded(opacity, sheetIn(sprites), first + Math.floor(age * frames), x, y - rise * age * (2 - age));
  }

  function drawBase(x: number, y: number): void {
    const { baseHitsLeft, rules, fortified } = scene.state;
    const condition = baseHitsLeft === 0 ? DESTROYED : baseHitsLeft < rules.baseHits ? DAMAGED : WHOLE;
    put(sprites.base, condition * FLAG_FRAMES + (baseHitsLeft && loop(FLAG_FRAMES, 7)), x, y);
    if (fortified > 0 && fortified < FORTIFIED_WARNING_TICKS) putFaded(pulse(), sprites.wallWarning, 0, x, y);
  }

  function drawTank(actor: Actor): void {
    const { tank } = actor;
    const { state } = scene;
    const x = xOf(actor);
    const y = yOf(actor);
    const recoil = Math.max(0, 1 - (time - actor.firedAt) / RECOIL_TICKS) * 1.4 * PIXEL;
    const tread = Math.floor(actor.mileage / PIXEL) % TREAD_FRAMES;
    actor.sheet ??= sprites.tank(lookOf(state, tank));
    put(actor.sheet, tank.facing * TREAD_FRAMES + tread, x - DX[tank.facing] * recoil, y - DY[tank.facing] * recoil);

    if (tank.carriesPickUp) put(sprites.cargo, loop(FILM_LENGTHS.cargo, 6), x, y);
    if (state.frozen > 0 && isEnemy(tank)) putFaded(state.frozen < ENDING_TICKS ? pulse() : 1, sprites.frost, 0, x, y);
  }

  function drawCanopy(x: number, y: number): void {
    const size = pixels(2 * ACTOR_REACH);
    const cornerX = Math.max(0, pixels(x - ACTOR_REACH));
    const cornerY = Math.max(0, pixels(y - ACTOR_REACH));
    pen.drawImage(terrain.canopy, cornerX, cornerY, size, size, cornerX, cornerY, size, size);
  }

  /** What shows even above the forest. Other people's tanks stay hidden there. */
  function drawMarks(actor: Actor): void {
    const { tank, own } = actor;
    const x = xOf(actor);
    const y = yOf(actor);
    if (tank.appearing > 0) {
      const enemy = isEnemy(tank);
      const progress = 1 - tank.appearing / (enemy ? ENEMY_APPEAR_TICKS : PLAYER_APPEAR_TICKS);
      const frame = Math.max(0, Math.floor(progress * FILM_LENGTHS.arrival));
      put(enemy ? sprites.arrival : sprites.playerArrival, frame, x, y);
      if (own) put(sprites.finder, frame, x, y);
    } else if (own || !actor.hidden) {
      if (own && actor.inForest) put(sprites.outline, tank.facing, x, y);
      const shield = loop(FILM_LENGTHS.shield, 3);
      if (tank.shield > 0) putFaded(tank.shield < ENDING_TICKS ? pulse() : 1, sprites.shield, shield, x, y);
      if (tank.stun > 0) put(sprites.stun, loop(FILM_LENGTHS.stun, 3), x, y);
    }

    const name = look.names?.[tank.seat];
    if (name === undefined || (actor.hidden && !own)) return;
    const colour = scene.state.setup.seats[tank.seat]!.colour;
    // Under the tank where there is no room above it.
    const side = y < TANK * 1.5 ? 1 : -1;
    actor.label ??= sprites.text(name, own ? WHITE : tone(SEAT_COLOURS[colour]!, 0.4), 5.5);
    put(actor.label, 0, x, y + side * (own ? 19 : 12.5) * PIXEL);
    if (own) putPointer(side > 0 ? UP : DOWN, colour, x, y + side * 12.5 * PIXEL);
  }

  function putPointer(direction: number, subject: number, x: number, y: number): void {
    put(sprites.pointer, direction * (BASE_POINTER + 1) + subject, x, y);
  }

  /** Marks the edge of the view towards something that lies beyond it. */
  function pointAt(subject: number, x: number, y: number): void {
    const margin = 5 * PIXEL;
    const edgeX = clamp(x, left / scale + margin, (left + view.width) / scale - margin);
    const edgeY = clamp(y, top / scale + margin, (top + view.height) / scale - margin);
    const beyondX = Math.abs(x - edgeX);
    const beyondY = Math.abs(y - edgeY);
    if (Math.max(beyondX, beyondY) < TANK / 2 + margin) return;
    putPointer(beyondX > beyondY ? (x > edgeX ? RIGHT : LEFT) : y > edgeY ? DOWN : UP, subject, edgeX, edgeY);
    if (subject === BASE_POINTER) drawAlarm(edgeX, edgeY);
  }

  function drawAlarm(x: number, y: number): void {
    if (scene.alarm > 0) put(sprites.alarm, look.reducedMotion ? 5 : loop(FILM_LENGTHS.alarm, 3), x, y);
  }

  return (share: number): void => {
    const { state, actors } = scene;
    const { base, goal } = state.rules;
    const baseX = base ? (base.column + 1) * CELL : 0;
    const baseY = base ? (base.row + 1) * CELL : 0;
    alpha = share;
    time = scene.clock + share;

    aim();
    pen.drawImage(terrain.ground, 0, 0);
    if (terrain.water) drawWater(terrain.water);
    for (const trail of scene.trails) drawTrail(trail);
    pen.globalAlpha = 1;
    for (const effect of scene.remains) drawEffect(effect);
    if (base) drawBase(baseX, baseY);
    for (const actor of actors) if (actor.tank.appearing === 0) drawTank(actor);
    for (const actor of actors) if (actor.inForest) drawCanopy(xOf(actor), yOf(actor));
    for (const actor of actors) drawMarks(actor);

    if (state.pickUp) {
      const { kind, x, y } = state.pickUp;
      const bob = look.reducedMotion ? 0 : Math.sin(time / 10) * PIXEL;
      put(sprites.pickUp, PICK_UP_KINDS.indexOf(kind), x + TANK / 2, y + TANK / 2 + bob);
    }
    for (const effect of scene.effects) drawEffect(effect);
    if (base) drawAlarm(baseX, baseY);

    if (view.following) {
      for (const actor of actors) {
        const subject = isEnemy(actor.tank) ? ENEMY_POINTER : state.setup.seats[actor.tank.seat]!.colour;
        if (!actor.hidden) pointAt(subject, xOf(actor), yOf(actor));
      }
      if (base) pointAt(BASE_POINTER, baseX, baseY);
    }

    // Last, so that nothing ever hides one.
    for (const { x, y, direction, speed, seat, burst } of state.bullets) {
      if (burst !== 0) continue;
      const friendly = goal === 'defend' ? seat >= 0 : look.localSeats.includes(seat);
      const behind = speed * (1 - alpha);
      put(sprites.bullet, direction * 2 + Number(friendly), x - DX[direction] * behind, y - DY[direction] * behind);
    }
  };
}
