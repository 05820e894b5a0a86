import { TANK_KINDS } from '../game/kinds.ts';
import { PICK_UP_KINDS } from '../game/pick-ups.ts';
import * as art from './effect-art.ts';
import { drawBase, drawPickUp, FLAG_FRAMES } from './item-art.ts';
import { DANGER, GOLD, INK, SEAT_COLOURS, WHITE, type Scenery } from './palette.ts';
import { box, circle, fill, glow, repeat, square, stroke, TURN, write, type Pen } from './pen.ts';
import { createAtlas, type Sheet } from './sheet.ts';
import { drawTank, drawWreck, TREAD_FRAMES, TREAD_PITCH, type TankLook } from './tank-art.ts';
import { createTiles } from './terrain-art.ts';

export type Sprites = ReturnType<typeof createSprites>;

/** The frames in each animation. */
export const FILM_LENGTHS = {
  explosion: 18,
  debris: 9,
  sparks: 6,
  puff: 6,
  glitter: 10,
  muzzleFlash: 3,
  arrival: 16,
  shield: 8,
  stun: 8,
  cargo: 8,
  alarm: 12,
};

export type FilmName = keyof typeof FILM_LENGTHS;

/** How far behind a tank its tread marks have faded away, in field pixels. */
const TRAIL_LENGTH = 48;

/** Everything that is drawn, at one size. What every battle needs is baked now, so that no frame waits for it. */
export function createSprites(cell: number, scenery: Scenery) {
  const atlas = createAtlas(cell / 8);
  const { sheet } = atlas;
  const named = new Map<string, Sheet>();

  const film = (reach: number, length: number, draw: (pen: Pen, time: number) => void, ready = length) =>
    sheet(reach, ready, (pen, frame) => draw(pen, frame / length));

  /** A drawing that faces up, as `length` frames for each direction in turn. */
  const turned = (reach: number, length: number, draw: (pen: Pen, frame: number) => void, ready = 4 * length) =>
    sheet(reach, ready, (pen, frame) => {
      pen.rotate((Math.floor(frame / length) * TURN) / 4);
      draw(pen, frame % length);
    });

  function once(name: string, make: () => Sheet): Sheet {
    if (!named.has(name)) named.set(name, make());
    return named.get(name)!;
  }

  return {
    scenery,
    release: atlas.release,
    tiles: createTiles(atlas, scenery),

    tank: (look: TankLook, ready = 0) =>
      once(Object.values(look).join(), () =>
        turned(11, TREAD_FRAMES, (pen, frame) => drawTank(pen, look, frame), ready),
      ),
    text: (text: string, colour: string, size = 7) =>
      once(colour + size + text, () => sheet(24, 0, (pen) => write(pen, colour, size, text, 45), 6)),
    /** By direction and kind. */
    wreck: turned(12, TANK_KINDS.length, (pen, kind) => drawWreck(pen, TANK_KINDS[kind]!), 0),
    /** By direction: a foe's, then a friend's. */
    bullet: turned(10, 2, (pen, friendly) => art.drawBullet(pen, friendly > 0)),
    /** By direction. They run from the bitmap's front edge, where the tank is, to its back. */
    trails: [0, 1, 2, 3].map((direction) => {
      const [across, along] = direction % 2 ? [TRAIL_LENGTH / 2, 8] : [8, TRAIL_LENGTH / 2];
      return sheet(across, 1, (pen) => drawTrail(pen, direction), along);
    }),
    /** By direction, then by seat colour, with enemies and the base after those. */
    pointer: turned(5, SEAT_COLOURS.length + 2, drawPointer, 0),
    /** By condition, then by the flag's wave. */
    base: sheet(11, FLAG_FRAMES, (pen, frame) => drawBase(pen, Math.floor(frame / FLAG_FRAMES), frame % FLAG_FRAMES)),
    pickUp: sheet(15, 0, (pen, kind) => {
      glow(pen, GOLD, 15);
      drawPickUp(pen, PICK_UP_KINDS[kind]!);
    }),

    explosion: film(22, FILM_LENGTHS.explosion, art.drawExplosion),
    debris: film(13, FILM_LENGTHS.debris, (pen, time) => art.drawDebris(pen, time, scenery.brick)),
    sparks: film(12, FILM_LENGTHS.sparks, art.drawSparks),
    puff: film(7, FILM_LENGTHS.puff, art.drawPuff),
    glitter: film(20, FILM_LENGTHS.glitter, art.drawGlitter, 0),
    muzzleFlash: turned(9, FILM_LENGTHS.muzzleFlash, (pen, frame) =>
      art.drawMuzzleFlash(pen, frame / FILM_LENGTHS.muzzleFlash),
    ),
    scorch: film(12, 1, (pen) => glow(pen, INK, 12)),
    arrival: film(11, FILM_LENGTHS.arrival, (pen, time) => art.drawArrival(pen, time, '#ff8fa0')),
    playerArrival: film(11, FILM_LENGTHS.arrival, (pen, time) => art.drawArrival(pen, time, GOLD)),
    shield: film(12, FILM_LENGTHS.shield, art.drawShield),
    stun: film(11, FILM_LENGTHS.stun, art.drawStun, 0),
    cargo: film(11, FILM_LENGTHS.cargo, art.drawCargo, 0),
    frost: film(9, 1, art.drawFrost, 0),
    wallWarning: film(16, 1, art.drawWallWarning, 0),
    alarm: film(26, FILM_LENGTHS.alarm, drawAlarm, 0),
    /** Closes in on your own tank as it appears. */
    finder: film(30, FILM_LENGTHS.arrival, (pen, time) => {
      pen.globalAlpha = Math.sin(time * Math.PI);
      stroke(pen, WHITE, 1, circle(11 + 18 * (1 - time) ** 2));
    }),
    /** Your own tank under the forest. */
    outline: turned(
      11,
      1,
      (pen) => {
        for (const shape of [square(7, 2), circle(3, 0, 1), 'M0-2v-7']) stroke(pen, '#fffa', 0.7, shape);
      },
      0,
    ),
  };
}

function drawTrail(pen: Pen, direction: number): void {
  const links = TRAIL_LENGTH / TREAD_PITCH;
  pen.rotate((direction * TURN) / 4);
  repeat(links, (link) => {
    pen.globalAlpha = 0.4 * (1 - link / links);
    for (const x of [-7, 4.2]) fill(pen, '#000', box(x, link * TREAD_PITCH - TRAIL_LENGTH / 2, 2.8, 1.1));
  });
}

export const ENEMY_POINTER = SEAT_COLOURS.length;
export const BASE_POINTER = ENEMY_POINTER + 1;

function drawPointer(pen: Pen, subject: number): void {
  const shape = subject === BASE_POINTER ? 'M0-4l3.4 3.4v4.4h-6.8V-.6z' : 'M0-3.6L3.6 3 0 1.4-3.6 3z';
  stroke(pen, INK, 1.6, shape);
  fill(pen, SEAT_COLOURS[subject] ?? (subject === BASE_POINTER ? GOLD : '#ffb3c8'), shape);
}

function drawAlarm(pen: Pen, time: number): void {
  pen.globalAlpha = 1 - time ** 2;
  stroke(pen, `${DANGER}50`, 4, circle(11 + 13 * time));
  stroke(pen, DANGER, 1.3, circle(11 + 13 * time));
}
