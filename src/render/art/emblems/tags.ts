import { SET_SIZES, type SetBonusName } from '../../../game/upgrades/data/set-bonuses.ts';
import { TAGS, type Tag } from '../../../game/upgrades/schema.ts';
import { WHITE } from '../../palette.ts';
import { circle, outlined, placed, plate, repeat } from '../shapes.ts';
import {
  BOLT,
  drawSnowflake,
  ENERGY,
  flame,
  fort,
  nut,
  shot,
  SPARK,
  STEEL,
  TAG_COLOURS,
  type Emblem,
} from './parts.ts';

const TAG_EMBLEMS: Record<Tag, Emblem> = {
  fire: (ctx) => flame(ctx, 0, 0, 1.1),
  frost: (ctx) => drawSnowflake(ctx, 1.1),
  storm: (ctx) => placed(ctx, 0, 0, () => plate(ctx, SPARK, BOLT), 0, 1.2),
  ram: (ctx) => [-3, 5].forEach((y) => plate(ctx, STEEL, `M-10 ${y}l10-8 10 8v5L0 ${y - 2}l-10 7z`)),
  base: (ctx) => fort(ctx, 0, 1.3, TAG_COLOURS.base),
  swarm: (ctx) => repeat(3, (nth) => shot(ctx, 6.5 * (nth - 1), nth === 1 ? -4 : 4, 0, 1.5, TAG_COLOURS.swarm)),
  ricochet: (ctx) => outlined(ctx, ENERGY, 2.6, 'M-9-6l7 13L7-7M1-7h6l2 6'),
  scrap: (ctx) => nut(ctx, 0, 0, 1.4),
};

/** Its tag's emblem, in a ring with a stud for each upgrade that it takes. */
const setEmblem =
  (tag: Tag, size: number): Emblem =>
  (ctx) => {
    outlined(ctx, TAG_COLOURS[tag], 1, circle(9.5));
    repeat(size, (stud) => placed(ctx, 0, 0, () => plate(ctx, WHITE, circle(2.2, 9.5, 0)), stud / size));
    placed(ctx, 0, 0, () => TAG_EMBLEMS[tag](ctx), 0, 0.62);
  };

export const SET_EMBLEMS = Object.fromEntries(
  TAGS.flatMap((tag) => SET_SIZES.map((size) => [tag + size, setEmblem(tag, size)])),
) as Record<SetBonusName, Emblem>;
