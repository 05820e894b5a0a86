import type { SeatSetup } from '../game/setup.ts';
import { buildFrom } from '../game/upgrades/builds.ts';
import type { Catalogue } from '../game/upgrades/catalogue.ts';
import type { Ctx } from './art/shapes.ts';
import { drawPlates, drawTopside, drawUnderside } from './art/tanks/fittings.ts';
import { drawTank } from './art/tanks/tanks.ts';
import { SEAT_COLOURS } from './palette.ts';

export type FittedTank = Pick<SeatSetup, 'hull' | 'colour' | 'stars' | 'upgrades'> & { paint?: string };

/** A player's tank with all that its upgrades bolt on, facing up about its centre. */
export function drawFittedTank(ctx: Ctx, catalogue: Catalogue, tank: FittedTank): void {
  const { hull, colour, stars, paint, upgrades } = tank;
  const build = buildFrom(catalogue, upgrades, hull);
  drawUnderside(ctx, build.levels, build, 0);
  drawTank(ctx, { kind: hull, colour: SEAT_COLOURS[colour], stars, paint });
  drawPlates(ctx, Math.min(Math.max(build.hits, 0), 2));
  drawTopside(ctx, build.levels);
}
