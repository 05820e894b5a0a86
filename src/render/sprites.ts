import { TANK_KINDS } from '../game/kinds.ts';
import type { State, Tank } from '../game/state.ts';
import { drawBase, drawRuin } from './base-art.ts';
import * as art from './effect-art.ts';
import { GOLD, INK, SEAT_COLOURS, WHITE, type Scenery } from './palette.ts';
import { glow, TURN, write } from './pen.ts';
import { baked, createAtlas, type Sheet } from './sheet.ts';
import { drawTank, drawWreck, TREAD_FRAMES } from './tank-art.ts';
import { createTiles } from './terrain-art.ts';

export type Sprites = ReturnType<typeof createSprites>;

/** Everything that is drawn, at one size. */
export function createSprites(cell: number, scenery: Scenery) {
  const atlas = createAtlas(cell);
  const { sheet, film, turned } = atlas;
  const named: Record<string, Sheet> = {};
  const tiles = createTiles(atlas, scenery);
  baked(tiles.brick);
  baked(tiles.shadow);
  const text = (words: string) => (named[words] ??= sheet(14, 1, (pen) => write(pen, WHITE, 7, words), 6));
  // The first text is slow, while the browser finds its font.
  baked(text('+100'));

  return {
    atlas,
    scenery,
    tiles,

    tank({ setup, seats, rules }: State, { kind, seat, hitsLeft, frontGuard }: TankCondition): Sheet {
      const look = {
        kind,
        colour: SEAT_COLOURS[setup.seats[seat]?.colour ?? 0],
        stars: seats[seat]?.stars,
        damage: rules.tanks[kind].hits - hitsLeft,
        guard: frontGuard,
      };
      return (named[JSON.stringify(look)] ??= turned(11, TREAD_FRAMES, (pen, frame) => drawTank(pen, look, frame)));
    },
    text,

    wreck: turned(12, TANK_KINDS.length, (pen, kind) => drawWreck(pen, TANK_KINDS[kind]!)),
    /** A foe's, then a friend's. */
    bullet: baked(turned(10, 2, art.drawBullet), 4),
    /** By direction, each filling its bitmap from end to end. */
    trails: [0, 1, 2, 3].map((direction) =>
      sheet(
        direction % 2 ? art.TRAIL_REACH : 8,
        1,
        (pen) => {
          pen.rotate((direction * TURN) / 4);
          art.drawTrail(pen);
        },
        direction % 2 ? 8 : art.TRAIL_REACH,
      ),
    ),
    base: baked(film(11, 8, (pen, time) => drawBase(pen, time))),
    damagedBase: film(11, 8, (pen, time) => drawBase(pen, time, true)),
    ruin: film(11, 1, drawRuin),

    explosion: baked(film(22, 18, art.drawExplosion)),
    debris: baked(film(13, 9, (pen, time) => art.drawDebris(pen, time, scenery.brick))),
    sparks: baked(film(12, 6, art.drawSparks)),
    puff: baked(film(7, 6, art.drawPuff)),
    glitter: baked(film(20, 10, art.drawGlitter)),
    muzzleFlash: baked(turned(9, 3, art.drawMuzzleFlash), 4),
    scorch: baked(film(12, 1, (pen) => glow(pen, INK, 12))),
    enemyArrival: baked(film(11, 16, (pen, time) => art.drawArrival(pen, time, '#ff8fa0'))),
    playerArrival: baked(film(11, 16, (pen, time) => art.drawArrival(pen, time, GOLD))),
    shield: baked(film(12, 8, art.drawShield)),
    alarm: film(26, 12, art.drawAlarm),
    outline: turned(11, 1, art.drawOutline),
  };
}

type TankCondition = Pick<Tank, 'kind' | 'seat' | 'hitsLeft' | 'frontGuard'>;
