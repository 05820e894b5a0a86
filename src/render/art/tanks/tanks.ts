import type { BossKind, TankKind } from '../../../game/kinds.ts';
import { PIXEL } from '../../../game/units.ts';
import { fill, placed, square, type Ctx } from '../shapes.ts';
import { WHITE } from '../../palette.ts';
import { drawScorch } from '../effects.ts';
import { STAGINGS } from '../../overlays/boss-pose.ts';
import { drawBunker } from '../arena.ts';
import * as bosses from './bosses.ts';
import * as enemies from './enemies.ts';
import { drawIronKing } from './iron-king.ts';
import { drawModel, type TankLook, type TankPainter } from './model.ts';
import { MODELS, STARRED } from './models.ts';
import { painted } from './paints.ts';

/** Blackens a wreck. */
const charred =
  (paint: TankPainter): TankPainter =>
  (ctx, look, treadFrame) => {
    paint(ctx, look, treadFrame);
    ctx.globalCompositeOperation = 'source-atop';
    if (look.wrecked) fill(ctx, '#17130fb8', square(25));
    ctx.globalCompositeOperation = 'source-over';
  };

/** The kinds that are drawn by a function of their own. */
const PAINTERS: Record<Exclude<TankKind, keyof typeof MODELS>, TankPainter> = {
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
};

const hasModel = (kind: TankKind): kind is keyof typeof MODELS => kind in MODELS;

/** Any tank, facing up about its centre. */
export function drawTank(ctx: Ctx, look: TankLook, treadFrame = 0): void {
  const { kind, stars = 0 } = look;
  if (!hasModel(kind)) return PAINTERS[kind](ctx, painted(look), treadFrame);
  drawModel(ctx, { ...MODELS[kind], ...(kind === 'player' && STARRED[stars]) }, painted(look), treadFrame);
}

/** What is left of a tank: askew, faint and all of one colour, so that it is never taken for something to shoot. */
export function drawWreck(ctx: Ctx, kind: TankKind, soot: string): void {
  placed(ctx, 0, 0, () => drawTank(ctx, { kind, colour: WHITE, damage: 3, wrecked: true }), 0.07, 0.8);
  ctx.globalCompositeOperation = 'source-atop';
  fill(ctx, `${soot}9c`, square(18));
  ctx.globalCompositeOperation = 'destination-in';
  fill(ctx, '#0007', square(18));
  ctx.globalCompositeOperation = 'destination-over';
  drawScorch(ctx, soot, 0);
}

/** A boss as it first looks at you, turrets and all. */
export function drawBossPortrait(ctx: Ctx, kind: BossKind): void {
  const { turns, turretSpread, turrets = [] } = STAGINGS[kind];
  placed(ctx, 0, 0, () => drawTank(ctx, { kind }), turns ? 0.5 : 0);
  for (const quarter of turrets) {
    const [x, y] = [quarter & 1, quarter & 2].map((far) => ((far ? 1 : -1) * turretSpread) / PIXEL);
    placed(ctx, x!, y!, () => bosses.drawTurret(ctx, { kind: 'turret' }, 0), 0.5, bosses.TURRET_SCALE);
  }
}
