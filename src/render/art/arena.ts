import type { CrateKind } from '../../game/kinds.ts';
import { box, circle, fill, glow, outlined, placed, plate, repeat, softShadow } from './shapes.ts';
import { square, star, stroke, TURN, write, type Ctx, type Shape } from './shapes.ts';
import { drawCracks, type TankPainter } from './tanks/model.ts';
import { FROST, GOLD, INK, SEAT_COLOURS, tone, WHITE } from '../palette.ts';

/** The first team's sign is round, and the second's a diamond. */
const teamSign = (team: number, radius: number): Shape =>
  team === 0 ? circle(radius) : star(2, radius * 1.25, radius * 1.25);

/** Lies on the ground round each of a team's tanks. */
export function drawTeamPlate(ctx: Ctx, team: number): void {
  const colour = SEAT_COLOURS[team]!;
  fill(ctx, `${colour}50`, teamSign(team, 11.4));
  outlined(ctx, tone(colour, 0.25), 1.1, teamSign(team, 11.4), '#0b0f1490');
}

/** Sits on a turret. */
export function drawTeamBadge(ctx: Ctx, team: number): void {
  stroke(ctx, INK, 1, teamSign(team, 2.3));
  fill(ctx, WHITE, teamSign(team, 2.3));
}

/** A base without its team's colours. */
export const drawBunker: TankPainter = (ctx, { damage }) => {
  softShadow(ctx, square(7, 2));
  plate(ctx, '#5d6f8f', square(7.8, 1.6));
  repeat(4, (corner) => placed(ctx, 0, 0, () => plate(ctx, '#aebbd0', box(4.6, 4.6, 3.2, 3.2, 0.8)), corner / 4));
  drawCracks(ctx, damage);
};

/** The roof of a team's base: its sign, with a flag on it. */
export function drawTeamRoof(ctx: Ctx, team: number): void {
  stroke(ctx, INK, 2.6, teamSign(team, 5.8));
  stroke(ctx, WHITE, 1.5, teamSign(team, 5.8));
  plate(ctx, SEAT_COLOURS[team]!, teamSign(team, 5.8));
  fill(ctx, WHITE, 'M-2-3.8h1L3.6-1.6-1 .6v3.2h-1z');
}

/** `share` is how much of the base is left, from 0 to 1. */
export function drawBaseBar(ctx: Ctx, team: number, share: number): void {
  fill(ctx, INK, box(-9, -1.8, 18, 3.6, 1));
  fill(ctx, '#4c5768', box(-8.2, -1, 16.4, 2));
  fill(ctx, tone(SEAT_COLOURS[team]!, 0.3), box(-8.2, -1, 16.4 * share, 2));
}

export function drawTeamBase(ctx: Ctx, team: number): void {
  drawBunker(ctx, { kind: 'teamBase' }, 0);
  drawTeamRoof(ctx, team);
}

const CRATE_EMBLEMS: Record<CrateKind, (ctx: Ctx) => void> = {
  cannon: (ctx) => placed(ctx, 0, 0.3, () => plate(ctx, GOLD, star(5, 5, 2.2))),
  plating(ctx) {
    plate(ctx, FROST, 'M0-4.8l4.2 1.4Q4.4 2.6 0 5Q-4.4 2.6-4.2-3.4z');
    stroke(ctx, INK, 1.1, 'M-1.8-.2h3.6M0-2v3.6');
  },
  barrage(ctx) {
    repeat(3, (shell) =>
      placed(ctx, 3.3 * (shell - 1), shell === 1 ? 1 : -1, () =>
        plate(ctx, '#ff8a5c', 'M-1.4-3.8L0-3l1.4-.8L.7-1.8Q2.2 1.6 0 3.8Q-2.2 1.6-.7-1.8z'),
      ),
    );
  },
};

export function drawCrate(ctx: Ctx, kind: CrateKind): void {
  softShadow(ctx, square(7, 1));
  stroke(ctx, WHITE, 1.4, square(7.6, 1));
  plate(ctx, '#d9a23f', square(7.6, 1));
  fill(ctx, '#2a2014', square(5.8, 0.8));
  repeat(4, (corner) => placed(ctx, 0, 0, () => plate(ctx, '#e8edf3', 'M7.6 7.6h-4V6H6V3.6h1.6z'), corner / 4));
  CRATE_EMBLEMS[kind](ctx);
}

export function drawLandedCrate(ctx: Ctx, kind: CrateKind): void {
  glow(ctx, GOLD, 17);
  drawCrate(ctx, kind);
}

/** Where a crate will land: what it holds, within four corners. */
export function drawLandingPad(ctx: Ctx, kind: CrateKind): void {
  fill(ctx, '#0b0f1480', square(8, 1));
  repeat(4, (corner) => placed(ctx, 0, 0, () => outlined(ctx, GOLD, 1.2, 'M8 3.6V8H3.6'), corner / 4));
  ctx.globalAlpha = 0.85;
  CRATE_EMBLEMS[kind](ctx);
}

/** The seconds until a crate lands, on a tag. */
export function drawCountdown(ctx: Ctx, seconds: number): void {
  const tag = box(-6, -3.8, 12, 7.6, 2);
  stroke(ctx, INK, 1.2, tag);
  fill(ctx, GOLD, tag);
  write(ctx, INK, 7, `${seconds}`, false);
}

export function drawParachute(ctx: Ctx): void {
  stroke(ctx, WHITE, 0.5, 'M-10-14L-6-7M10-14L6-7M0-14v7');
  plate(ctx, WHITE, 'M-11-14a11 9 0 0 1 22 0q-3.6-2.4-7.3 0q-3.7-2.4-7.4 0q-3.7-2.4-7.3 0z');
  fill(ctx, GOLD, 'M0-23q4 3 3.7 9q-3.7-2.4-7.4 0Q-4-20 0-23z');
}

/** Sparkles that circle a tank with the cannon. */
export function drawCannonAura(ctx: Ctx, time: number): void {
  repeat(3, (sparkle) => {
    const angle = ((sparkle + time) / 3) * TURN;
    placed(ctx, 10 * Math.cos(angle), 10 * Math.sin(angle), () => plate(ctx, GOLD, star(5, 2.8, 1.2)));
  });
}
