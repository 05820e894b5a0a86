import { clamp } from '../../../game/geometry.ts';
import type { TankKind } from '../../../game/kinds.ts';
import { GOLD, INK, SEAT_COLOURS, tone, WHITE } from '../../palette.ts';
import {
  box,
  circle,
  fill,
  glow,
  placed,
  plate,
  repeat,
  softShadow,
  star,
  stroke,
  type Ctx,
  type Shape,
} from '../shapes.ts';

export interface TankLook {
  kind: TankKind;
  /** A seat's colour, as `#rrggbb`. Enemies have their own. */
  colour?: string;
  /** The name of the Garage's paint, and what `painted` draws of it on a part. */
  paint?: string;
  decorate?(ctx: Ctx, part: Shape): void;
  amongRivals?: boolean;
  stars?: number;
  /** As `damageShown` gives it. */
  damage?: number;
  guard?: boolean;
  wrecked?: boolean;
  /** A boss past its first phase, and one in its weak moment. */
  enraged?: boolean;
  exposed?: boolean;
  /** Leaves out a crown, which a battle draws by itself. */
  bareheaded?: boolean;
}

/** Facing up, about its centre. Outlines are SVG path data. */
export interface Model {
  colour?: string;
  /** The right-hand track: its outer edge, width and half length. */
  track: [outer: number, width: number, reach: number];
  /** Pairs of wheels, in place of tracks. */
  wheels?: number;
  hull: string;
  turret: string;
  gun: [width: number, tip: number];
  twinGuns?: boolean;
  /** The ways that its guns point, in quarter turns. Absent, ahead. */
  gunTurns?: readonly number[];
  /** Bolted-on plates. Each hit knocks one off. */
  plates?: number;
}

const CRACKS = ['M-5-4l2.4 1.6-.8 1.6 2 1', 'M5 5L2.6 3.6l.8-1.6-2-1', 'M4.6-5L3-3l1 1.4L2-.6M-4 6l1.4-2.4'];

export const DAMAGE_LEVELS = 4;

/** From 0 to 3: the hits taken or, for a tank that takes many, the quarters of them. */
export const damageShown = (hits: number, left: number) =>
  clamp(Math.floor((hits - left) * Math.min(1, DAMAGE_LEVELS / hits)), 0, DAMAGE_LEVELS - 1);

export const TREAD_FRAMES = 3;
export const TREAD_PITCH = 2;

export type TankPainter = (ctx: Ctx, look: TankLook, treadFrame: number) => void;

export function drawModel(ctx: Ctx, model: Model, look: TankLook, treadFrame: number): void {
  const { stars = 0, damage = 0 } = look;
  const { track, hull, turret, plates = 0, gunTurns = [0] } = model;
  const [outer, width, reach] = track;
  const [gunWidth, gunTip] = model.gun;
  const colour = tone(model.colour ?? look.colour ?? SEAT_COLOURS[0], -0.13 * damage);
  const light = tone(colour, 0.22);

  softShadow(ctx, model.wheels ? hull : box(-outer, 1.5 - reach, 2 * outer, 2 * reach - 2, 1));
  if (!model.colour && !look.wrecked) {
    const tracks = [-outer, outer - width].map((x) => box(x, -reach, width, 2 * reach, 1.2));
    const gun = box(model.twinGuns ? -2.6 : -1, -gunTip, model.twinGuns ? 5.2 : 2, gunTip);
    const guns = new Path2D();
    for (const turns of gunTurns) guns.addPath(gun, new DOMMatrix().rotate(90 * turns));
    drawRim(ctx, ...tracks, hull, turret, guns);
  } else stroke(ctx, INK, 1.9, hull);
  drawTracks(ctx, model, treadFrame);
  plate(ctx, colour, hull);
  look.decorate?.(ctx, hull);
  stroke(ctx, '#0006', 0.5, 'M-2 5.3h4');
  // A first hit takes two plates, so that the third leaves the hull bare.
  repeat(plates - (damage && damage + 1), (corner) => {
    const x = corner % 3 ? 4.2 : -7.6;
    const y = corner < 2 ? 1.2 : -6.8;
    plate(ctx, stars ? GOLD : light, box(x, y, 3.4, 5.6, 0.8));
    stroke(ctx, '#0007', 0.7, `M${x + 1.7} ${y + 1.3}v0m0 3v0`);
  });
  if (look.guard) plate(ctx, '#dbe5ee', 'M-7.6-4.4v-2.4Q0-9.4 7.6-6.8v2.4Q0-6.6-7.6-4.4z');

  const drawGuns = () => {
    for (const x of model.twinGuns ? [-1.6, 1.6] : [0]) {
      plate(ctx, tone(colour, 0.75), box(x - gunWidth / 2, -gunTip, gunWidth, gunTip));
      plate(ctx, light, box(x - gunWidth / 2 - 0.3, -gunTip, gunWidth + 0.6, 1.6, 0.4));
    }
  };
  for (const turns of gunTurns) placed(ctx, 0, 0, drawGuns, turns / 4);
  plate(ctx, light, turret);
  look.decorate?.(ctx, turret);
  placed(ctx, 0, 1, () => {
    if (stars) plate(ctx, '#ffe680', star(5, 1.8 + stars * 0.3, 0.8 + stars * 0.15));
    else plate(ctx, tone(colour, -0.15), circle(1.2));
  });
  drawCracks(ctx, damage);
}

/** A white line round whatever is on the players' side, which keeps it apart from any brick. */
export function drawRim(ctx: Ctx, ...shapes: Shape[]): void {
  for (const shape of shapes) stroke(ctx, INK, 3.7, shape);
  for (const shape of shapes) stroke(ctx, WHITE, 2.6, shape);
  for (const shape of shapes) fill(ctx, INK, shape);
}

export function drawCracks(ctx: Ctx, count = 0): void {
  CRACKS.slice(0, count).forEach((crack, index) => {
    placed(ctx, index ? 3.4 : -3.4, index === 1 ? 3.4 : -2.6, () => glow(ctx, INK, 4));
    stroke(ctx, INK, 1.2, crack);
    stroke(ctx, '#ffa53c', 0.5, crack);
  });
}

export function drawTracks(ctx: Ctx, { track, wheels }: Pick<Model, 'track' | 'wheels'>, treadFrame: number): void {
  const [outer, width, reach] = track;
  const length = wheels ? 4 : 2 * reach;
  for (const x of [-outer, outer - width]) {
    repeat(wheels ?? 1, (wheel) => {
      const top = wheels ? ((2 * reach - length) * wheel) / (wheels - 1) - reach : -reach;
      const tread = box(x, top, width, length, 1.1);
      stroke(ctx, '#4c5768', 1, `M0 ${top + 2}H${x + 1}`);
      stroke(ctx, INK, 1.15, tread);
      plate(ctx, '#352b5e', tread);
      ctx.save();
      ctx.clip(tread);
      repeat(reach + 2, (link) => {
        const y = (link - treadFrame / TREAD_FRAMES) * TREAD_PITCH - reach;
        fill(ctx, '#8078ad', box(x + 0.3, y, width - 0.6, 0.8));
      });
      ctx.restore();
    });
  }
}
