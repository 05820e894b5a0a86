import type { TankKind } from '../game/kinds.ts';
import { specOf } from '../game/queries.ts';
import { ENEMY, type Tank } from '../game/state.ts';
import { drawBase, drawRuin } from './art/base.ts';
import * as art from './art/effects.ts';
import { DANGER, GOLD, SEAT_COLOURS, WHITE, type Scenery } from './palette.ts';
import { textReach, write } from './art/shapes.ts';
import { createAtlas, type Sheet } from './atlas.ts';
import { damageShown, TREAD_FRAMES } from './art/tanks/model.ts';
import { drawTank, drawWreck } from './art/tanks/tanks.ts';
import { createTiles } from './art/terrain.ts';
import { SCENERY_ART } from './art/sceneries/sceneries.ts';
import { REMNANT_REACH } from './remains.ts';
import type { Scene } from './scene.ts';

/** A copy at less than full opacity costs about three, and a crowd leaves dozens of trails. */
const TRAIL_FADES = 8;

export type Sprites = ReturnType<typeof createSprites>;

/** Everything that is drawn, at one size. */
export function createSprites(cell: number, scenery: Scenery) {
  const atlas = createAtlas(cell);
  const { sheet, animation, directional, pointing } = atlas;
  const named: Record<string, Sheet> = {};
  const tiles = createTiles(atlas, scenery);
  const common = [tiles.brick, tiles.shadow];
  const always = (made: Sheet) => (common.push(made), made);
  const text = (words: string) =>
    (named[words] ??= sheet([6, textReach(words)], 1, (ctx) => write(ctx, WHITE, 7, words)));
  // The first text is slow, while the browser finds its font.
  always(text('+100'));

  function tank({ state, options }: Scene, condition: TankCondition): Sheet {
    const { setup, seats } = state;
    const { kind, seat, hitsLeft, frontGuard } = condition;
    const look = {
      kind,
      colour: SEAT_COLOURS[setup.seats[seat]?.colour ?? 0],
      paint: seat === (options.localSeats[0] ?? 0) ? options.paint : '',
      amongRivals: state.rules.freeForAll,
      stars: seats[seat]?.stars,
      damage: damageShown(specOf(state, condition).hits, hitsLeft),
      guard: frontGuard,
    };
    return (named[JSON.stringify(look)] ??= directional(12, TREAD_FRAMES, (ctx, frame) => drawTank(ctx, look, frame)));
  }

  return {
    atlas,
    scenery,
    tiles,
    /** The sheets that any battle soon shows. */
    common,

    tank,
    enemy: (scene: Scene, kind: TankKind, hitsTaken = 0) =>
      tank(scene, { kind, seat: ENEMY, hitsLeft: scene.state.rules.tanks[kind].hits - hitsTaken, frontGuard: false }),
    text,

    wreck: (kind: TankKind) =>
      (named[`wreck ${kind}`] ??= directional(REMNANT_REACH, 1, (ctx) => drawWreck(ctx, kind, scenery.soot))),
    scorch: always(sheet(REMNANT_REACH, 3, (ctx, variation) => art.drawScorch(ctx, scenery.soot, variation))),
    /** A foe's, then a friend's. */
    bullet: pointing([5, 4, 14, 4], 2, art.drawBullet).map(always),
    /** By direction, each filling its bitmap from end to end, and fainter with each frame. */
    trails: pointing([art.TRAIL_REACH, 8, art.TRAIL_REACH, 8], TRAIL_FADES, (ctx, fade) =>
      art.drawTrail(ctx, 1 - fade / TRAIL_FADES),
    ).map(always),
    base: always(animation(11, 8, (ctx, time) => drawBase(ctx, time))),
    damagedBase: animation(14, 8, (ctx, time) => drawBase(ctx, time, true)),
    ruin: animation(11, 1, drawRuin),

    explosion: always(animation(22, 18, art.drawExplosion)),
    debris: always(
      animation(13, 9, (ctx, time) => art.drawDebris(ctx, time, scenery.brick, SCENERY_ART[scenery.name].chip)),
    ),
    sparks: always(animation(12, 6, art.drawSparks)),
    puff: always(animation(7, 6, art.drawPuff)),
    glitter: always(animation(20, 10, art.drawGlitter)),
    muzzleFlash: always(directional(9, 3, art.drawMuzzleFlash)),
    enemyArrival: always(animation(11, 16, (ctx, time) => art.drawArrival(ctx, time, DANGER))),
    playerArrival: always(animation(11, 16, (ctx, time) => art.drawArrival(ctx, time, GOLD))),
    shield: always(animation(12, 8, art.drawShield)),
    alarm: animation(26, 12, art.drawAlarm),
    outline: directional(11, 1, art.drawOutline),
  };
}

type TankCondition = Pick<Tank, 'kind' | 'seat' | 'hitsLeft' | 'frontGuard'>;
