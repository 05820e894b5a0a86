// What upgrades add to a tank, its shots and the base. All face up. Nothing here is pink, which is the enemy's shots' alone.
import type { Build, BuildPart } from '../../../game/upgrades/builds.ts';
import { drawBullet } from '../effects.ts';
import { box, circle, fill, glow, outlined, placed, plate, repeat, star, stroke, type Ctx } from '../shapes.ts';
import { FROST, GOLD, INK, WHITE } from '../../palette.ts';
import { EMBLEMS } from '../emblems.ts';
import { BRICK, drawOwnMine, ENERGY, FLAME, GROUP_COLOURS, nut, SPARK, STEEL } from '../emblems/parts.ts';

/** A seat's level in each upgrade, and 1 for each combination. */
export type Levels = Partial<Record<BuildPart, number>>;

export const FITTINGS_REACH = 19;

const SIDES = [-1, 1];

function drawGun(ctx: Ctx, barrels: number, tip: number, width: number, colour: string): void {
  repeat(barrels, (barrel) => {
    const x = (barrel - (barrels - 1) / 2) * Math.min(5.5, 10 / (barrels - 1));
    plate(ctx, STEEL, box(x - width / 2, -tip, width, tip - 4));
    plate(ctx, colour, box(x - width / 2 - 0.3, -tip, width + 0.6, 1.8, 0.4));
  });
}

const shotColour = ({ railgun, frost, chain, arcLance, blast, incendiary, flamer }: Levels) =>
  railgun || frost ? FROST : chain || arcLance ? SPARK : blast || incendiary || flamer ? FLAME : GOLD;

/** These stick out from under the hull, so they suit any. `flicker` is 0 or 1. */
export function drawUnderside(ctx: Ctx, levels: Levels, build: Build, flicker: number): void {
  const { hover, turbo = 0, ram, juggernaut, revenge = 0, gatling, heavy, railgun } = levels;
  if (hover) {
    glow(ctx, '#58b8ff', 15);
    outlined(ctx, '#58b8ff', 1.4, box(-9, -8.5, 18, 17.5, 5));
  }
  for (const side of turbo ? SIDES : []) {
    const tail = 12 + 2.5 * turbo + flicker * 1.5;
    fill(ctx, FLAME, `M${4.5 * side - 2} 8l2 ${tail - 8}l2 ${8 - tail}z`);
    fill(ctx, WHITE, `M${4.5 * side - 1} 8l1 ${tail - 11}l1 ${11 - tail}z`);
  }
  for (const side of levels.afterburner ? SIDES : []) plate(ctx, '#58b8ff', box(9 * side - 1.5, 1, 3, 8, 1.4));
  if (levels.napalm || levels.flamer) plate(ctx, FLAME, box(-4, 7.5, 8, 3.2, 1.6));
  if (levels.coldSnap) placed(ctx, 0, 0, () => plate(ctx, FROST, star(4, 11.5, 5)), 1 / 4);
  if (revenge) placed(ctx, 0, 0, () => plate(ctx, FLAME, star(4, 13 + revenge, 5.5)), 1 / 8);
  if (ram) plate(ctx, juggernaut ? GOLD : STEEL, 'M-9-5v-8l3 3 2.5-3L0-10l3.5-3L6-10l3-3v8z');

  const colour = shotColour(levels);
  [build.sides, build.rear, build.sides].forEach((barrels, turns) =>
    placed(ctx, 0, 0, () => drawGun(ctx, barrels, 12, 1.8, colour), (turns + 1) / 4),
  );
  if (build.front || heavy || gatling) {
    drawGun(ctx, 1 + build.front, railgun ? 16 : 13, heavy && build.front < 2 ? 3.6 : 2, colour);
  }
  if (gatling) plate(ctx, GOLD, box(-3.5 - 2 * build.front, -10.5, 7 + 4 * build.front, 1.5, 0.5));
}

export function drawTopside(ctx: Ctx, levels: Levels): void {
  const { rapid = 0, mines, magnet, mirror, flak, airStrike, supplies } = levels;
  repeat(rapid, (round) => plate(ctx, GOLD, box(round * 2.2 - rapid * 1.1 + 0.3, 4.6, 1.6, 3.4, 0.7)));
  if (mines) placed(ctx, -5.5, 7.5, () => drawOwnMine(ctx), 0, 0.3);
  if (magnet) placed(ctx, 5.5, 7.5, () => EMBLEMS.magnet(ctx), 0.5, 0.33);
  if (levels.coil) plate(ctx, SPARK, circle(1.7, -5, 3));
  if (levels.junkGun || levels.salvage || levels.insurance) nut(ctx, 5.2, 3, 0.3);
  if (flak) {
    outlined(ctx, WHITE, 0.8, 'M4.5-4l2-3.5');
    plate(ctx, GROUP_COLOURS.support, circle(1.9, 4.5, -3.5));
  }
  if (airStrike || supplies) {
    outlined(ctx, WHITE, 0.5, 'M-4-2.5l-3.5-5');
    outlined(ctx, GROUP_COLOURS.support, 0.8, 'M-10-7a3 3 0 0 1 4-3');
  }
  if (mirror) {
    outlined(ctx, FROST, 1.6, 'M-9-8Q0-14 9-8');
    stroke(ctx, WHITE, 0.7, 'M-6-9.6Q-3-11 0-11');
  }
}

/** One plate along each track for each hit in hand. */
export function drawPlates(ctx: Ctx, plates: number): void {
  repeat(plates, (nth) => {
    for (const side of SIDES) plate(ctx, STEEL, box(7 * side - 1.6, nth ? -6.4 : 0.4, 3.2, 6, 0.8));
  });
}

/** What masons add: a course of brick at the front, and then one behind. */
export function drawBrickArmour(ctx: Ctx, layers: number): void {
  repeat(layers, (nth) => {
    for (const x of [-9, -5.2, 1.8, 5.6]) plate(ctx, BRICK, box(x, nth ? 7 : -10, 3.4, 3, 0.4));
  });
}

/** `charge` runs to 1. */
export function drawEnergyShield(ctx: Ctx, charge: number): void {
  const ring = new Path2D();
  ring.arc(0, 0, 13, -Math.PI / 2, (2 * charge - 0.5) * Math.PI);
  if (charge < 1) return stroke(ctx, `${ENERGY}90`, 0.7, ring);
  fill(ctx, `${ENERGY}22`, ring);
  stroke(ctx, `${ENERGY}50`, 2.6, ring);
  stroke(ctx, ENERGY, 0.9, ring);
}

export const wakeLength = ({ railgun, turbo = 0 }: Levels) => (railgun ? 29 : 13 + 3 * turbo);

/** A friend's gold shot, in what surrounds and follows it. */
export function drawWake(ctx: Ctx, levels: Levels): void {
  const { railgun, pierce, heavy, drill, blast = 0, frost, chain, rebound, seeker } = levels;
  const colour = shotColour(levels);
  const length = wakeLength(levels);
  const width = heavy ? 3.2 : 2;
  repeat(3, (layer) => fill(ctx, `${colour}55`, `M${-width} 0L0 ${length * (1 - layer / 3)}L${width} 0z`));
  if (railgun) stroke(ctx, WHITE, 0.8, `M0 0v${length - 6}`);
  if (chain) stroke(ctx, SPARK, 0.7, 'M0 2l2.5 2.5-4.5 2 3.5 2.5-2 3');
  if (blast) fill(ctx, FLAME, star(7, 3.2 + 0.7 * blast, 2.2));
  if (levels.incendiary || levels.flint) fill(ctx, FLAME, 'M-2.4 0Q0 14 2.4 0z');
  if (levels.bankShot || levels.goldShell) stroke(ctx, GOLD, 0.6, star(4, 4.6, 1.6));
  if (frost) stroke(ctx, FROST, 0.6, star(6, 4.2, 1.2));
  if (heavy) outlined(ctx, STEEL, 1, circle(2.8));
  if (rebound || levels.ricochet2 || levels.carom) stroke(ctx, ENERGY, 0.7, circle(3.8));
  if (seeker) stroke(ctx, ENERGY, 1, 'M-3.5 5L0 2l3.5 3');
  if (drill) fill(ctx, STEEL, 'M-2.4-1L0-6l2.4 5z');
  if (pierce) stroke(ctx, WHITE, 0.8, 'M0 0v-7');
  drawBullet(ctx, 1);
}

/** Where each stands about the base, on its wall. */
const BASE_FITTINGS: [BuildPart, x: number, y: number][] = [
  ['howitzer', -12, -12],
  ['barrage', 12, -12],
  ['mason', -12, 2],
  ['steel', 12, 2],
  ['pitStop', 12, 2],
];

export function drawBaseFittings(ctx: Ctx, levels: Levels): void {
  if (levels.shock) outlined(ctx, levels.blizzard ? FROST : GROUP_COLOURS.base, 0.8, circle(21));
  if (levels.bunker) outlined(ctx, levels.citadel ? GOLD : '#d9c48d', 1.6, box(-8.5, -8.5, 17, 17, 3));
  for (const [name, x, y] of BASE_FITTINGS.filter(([each]) => levels[each])) {
    plate(ctx, '#1c2536', circle(4.6, x, y));
    stroke(ctx, GROUP_COLOURS.base, 0.6, circle(4.6, x, y));
    placed(ctx, x, y, () => EMBLEMS[name](ctx), 0, 0.33);
  }
}

export function drawSentry(ctx: Ctx, level: number): void {
  repeat(level, (barrel) => outlined(ctx, WHITE, 1.1, `M${(barrel - (level - 1) / 2) * 2.4} 0v-7`));
  plate(ctx, GROUP_COLOURS.base, circle(4));
  fill(ctx, INK, circle(1.3));
}

/** An upgrade's blast is hollow and brief, so that it is never taken for a threat and hides none. */
export function drawOwnBlast(ctx: Ctx, radius: number, time: number): void {
  const size = radius * (1 - 0.65 * (1 - time) ** 3);
  ctx.globalAlpha = 1 - time;
  stroke(ctx, FLAME, 1.2 + 2 * (1 - time), circle(size - 1.6));
  stroke(ctx, '#fff2b8', 0.9, circle(size - 1.6));
  if (time < 0.3) fill(ctx, FLAME, star(8, 6 - 10 * time, 2.2));
}

export function drawShards(ctx: Ctx, time: number): void {
  ctx.globalAlpha = 1 - time ** 2;
  repeat(7, (shard) =>
    placed(
      ctx,
      0,
      0,
      () => fill(ctx, shard % 2 ? WHITE : FROST, `M0 ${-2 - 11 * time}l-1.8-2.4 1.5-3 2 3.4z`),
      shard / 7,
    ),
  );
}
