import { FROST, GOLD, INK, WHITE } from '../../palette.ts';
import { circle, fill, outlined, placed, plate, repeat, stroke } from '../shapes.ts';
import {
  BOLT,
  burst,
  CLOUD,
  drawRocket,
  drawSnowflake,
  ENERGY,
  flame,
  fort,
  GROUP_COLOURS,
  shot,
  SPARK,
  STEEL,
  type Emblem,
} from './parts.ts';
import { DEFENCE_EMBLEMS } from './defences.ts';

export const EVOLUTION_EMBLEMS = {
  railgun(ctx) {
    outlined(ctx, FROST, 3, 'M-8 8L8-8');
    stroke(ctx, WHITE, 1.2, 'M-8 8L8-8');
    repeat(3, (ring) => outlined(ctx, GOLD, 1, `M${ring * 4 - 8} ${2 - ring * 4}l6 6`));
  },
  shatter: (ctx) => repeat(5, (shard) => placed(ctx, 0, 0, () => plate(ctx, FROST, 'M0-2l-3-4 2.5-5L3-5z'), shard / 5)),
  crossfire: (ctx) =>
    repeat(4, (way) => placed(ctx, 0, 0, () => [-2, 2].forEach((x) => shot(ctx, x, -7, 0, 0.9)), way / 4)),
  juggernaut(ctx) {
    burst(ctx, 0, -3, 0.9);
    placed(ctx, 0, 3, () => DEFENCE_EMBLEMS.ram(ctx), 0, 0.75);
  },
  storm(ctx) {
    placed(ctx, 0, 3.5, () => plate(ctx, SPARK, BOLT), 0, 0.85);
    plate(ctx, STEEL, CLOUD);
  },
  blizzard(ctx) {
    outlined(ctx, GROUP_COLOURS.base, 1.2, circle(10.5));
    drawSnowflake(ctx, 0.85);
  },
  citadel(ctx) {
    fort(ctx, 3, 1.25, GOLD);
    outlined(ctx, GROUP_COLOURS.hull, 1.8, 'M0-11v5m-2.5-2.5h5');
  },
  barrage: (ctx) =>
    repeat(3, (nth) => placed(ctx, 6.5 * (nth - 1), nth === 1 ? -4 : -1, () => drawRocket(ctx), (nth - 1) / 18, 1.3)),
  plasma(ctx) {
    flame(ctx, 0, 0, 1.2);
    placed(ctx, 0, 2, () => plate(ctx, SPARK, BOLT), 0, 0.8);
  },
  meteor(ctx) {
    placed(ctx, 1, -1, () => flame(ctx, 0, 0, 1.25), 0.125);
    plate(ctx, '#7a5a4a', circle(5, -3, 3));
    fill(ctx, INK, circle(1.2, -4, 2));
  },
  pinball(ctx) {
    outlined(ctx, ENERGY, 1.3, 'M-9 9L-6-6 6-3 1 5');
    burst(ctx, -6, -6, 0.5);
    burst(ctx, 6, -4, 0.5);
    plate(ctx, STEEL, circle(4, 1, 6));
  },
  jackpot(ctx) {
    burst(ctx, 0, 0, 1.2);
    outlined(ctx, WHITE, 2.4, 'M-4-5h8L-1 6');
  },
} satisfies Record<string, Emblem>;
