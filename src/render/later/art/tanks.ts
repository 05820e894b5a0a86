import type { BossKind, TankKind } from '../../../game/kinds.ts';
import { PIXEL } from '../../../game/units.ts';
import { fill, glow, placed, square, type Ctx } from '../../art/shapes.ts';
import { drawModel, drawTank, HEAVY_TURRET, TAPERED_HULL } from '../../art/tanks.ts';
import type { FirstKind, Model, TankPainter } from '../../art/tanks.ts';
import { INK } from '../../palette.ts';
import { STAGINGS } from '../boss-pose.ts';
import { drawBunker } from './arena.ts';
import * as bosses from './bosses.ts';
import * as enemies from './enemies.ts';
import { drawIronKing } from './iron-king.ts';

const hull =
  (model: Model): TankPainter =>
  (ctx, look, treadFrame) =>
    drawModel(ctx, model, look, treadFrame);

/** Blackens a wreck. */
const charred =
  (paint: TankPainter): TankPainter =>
  (ctx, look, treadFrame) => {
    paint(ctx, look, treadFrame);
    ctx.globalCompositeOperation = 'source-atop';
    if (look.wrecked) fill(ctx, '#17130fb8', square(25));
    ctx.globalCompositeOperation = 'source-over';
  };

/** Every kind that the first download lacks. */
export const LATER_TANKS: Record<Exclude<TankKind, FirstKind>, TankPainter> = {
  sapper: enemies.drawSapper,
  hover: enemies.drawHover,
  shield: enemies.drawShieldTank,
  miner: enemies.drawMiner,
  mortar: enemies.drawMortar,
  sniper: enemies.drawSniper,
  commander: enemies.drawCommander,
  factory: enemies.drawFactory,
  lorry: enemies.drawLorry,
  teamBase: charred(drawBunker),

  harvester: charred(bosses.drawHarvester),
  gunboat: charred(bosses.drawGunboat),
  burrower: charred(bosses.drawBurrower),
  icebreaker: charred(bosses.drawIcebreaker),
  king: charred(drawIronKing),
  turret: bosses.drawTurret,
  plating: bosses.drawMounting,

  hare: hull({
    track: [7, 2.6, 7],
    wheels: 2,
    hull: 'M-3.6-8L-1.6-3.4h3.2L3.6-8 5-2 3.6 6.6h-7.2L-5-2z',
    turret: 'M0-2.2q3 2 2.4 6.2h-4.8Q-3-.2 0-2.2z',
    gun: [1.3, 8],
  }),
  tortoise: hull({
    track: [7.8, 3.6, 6],
    hull: 'M0-6.4a6.9 6.9 0 1 0 .01 0z',
    turret: 'M-2-2.6h4L4 .9 2 4.4h-4L-4 .9z',
    gun: [2.8, 8.2],
  }),
  skimmer: hull({
    track: [4, 2, 5],
    hull: 'M0-7q4 .4 5.4 5L8 7 3 5.2 0 7l-3-1.8L-8 7l2.6-9Q-4-6.6 0-7z',
    turret: 'M0-1.8a2.8 2.8 0 1 0 .01 0z',
    gun: [1.6, 8.8],
  }),
  lancer: hull({
    track: [6.6, 2.6, 7.4],
    hull: 'M-4.4-1.4L0-5l4.4 3.6v8.8h-8.8z',
    turret: 'M-1.6-1.6h3.2L3.4 2v4.4h-6.8V2z',
    gun: [2, 10.4],
  }),
  raider: hull({
    track: [7.4, 3, 5.6],
    hull: 'M0-7.4l5 3.4v7l1 3.6H-6l1-3.6v-7z',
    turret: 'M-1.8-3h3.6l1.8 3.6-1.2 3.6h-4.8L-3.6.6z',
    gun: [1.7, 9],
  }),
  scout: hull({
    track: [7, 2.8, 6.6],
    wheels: 2,
    hull: 'M0-7.5q3 1 4 6l.8 8L0 5.2l-4.8 1.3.8-8q1-5 4-6z',
    turret: 'M0-1.8a2.5 2.5 0 1 0 .01 0z',
    gun: [1.3, 8.5],
  }),
  ranger: hull({
    track: [7.4, 3, 7],
    hull: TAPERED_HULL,
    turret: 'M-2-3h4l1.5 2v5.4h-7V-1z',
    gun: [1.7, 9],
  }),
  bulwark: hull({
    track: [7.8, 3.6, 7.4],
    hull: 'M-6.4-5H6.4v8L5 6.8H-5L-6.4 3z',
    turret: HEAVY_TURRET,
    gun: [2.8, 8],
  }),
};

/** What is left of a tank. */
export function drawWreck(ctx: Ctx, kind: TankKind): void {
  glow(ctx, INK, 12);
  placed(ctx, 0, 0, () => drawTank(ctx, { kind, colour: '#5c5854', damage: 3, wrecked: true }), 0.03, 0.92);
}

/** A boss as it first looks at you, turrets and all. */
export function drawBossPortrait(ctx: Ctx, kind: BossKind): void {
  const { turns, turretSpread, turrets = [] } = STAGINGS[kind];
  placed(ctx, 0, 0, () => LATER_TANKS[kind](ctx, { kind }, 0), turns ? 0.5 : 0);
  for (const quarter of turrets) {
    const [x, y] = [quarter & 1, quarter & 2].map((far) => ((far ? 1 : -1) * turretSpread) / PIXEL);
    placed(ctx, x!, y!, () => bosses.drawTurret(ctx, { kind: 'turret' }, 0), 0.5, bosses.TURRET_SCALE);
  }
}
