// A boss's marks on the ground. `time` runs from 0 to 1.
import type { TerrainName } from '../../game/terrain.ts';
import { FROST, INK, WHITE } from '../palette.ts';
import { easeOut } from './effects.ts';
import { WARNING, WARNING_EDGE } from './hazards.ts';
import { circle, fill, outlined, placed, repeat, stroke, type Ctx } from './shapes.ts';

const square = (half: number) => `M${-half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`;

/** A sign for what is coming, and the colour of what it throws up. */
const COMING: Partial<Record<TerrainName, { sign: string; colour: string }>> = {
  brick: { sign: 'M-4-3h8v6h-8zM-4 0h8M0-3v3', colour: '#e8c46a' },
  water: { sign: 'M-4-1.5q2-2.5 4 0t4 0M-4 2.5q2-2.5 4 0t4 0', colour: '#7fd4ff' },
  ice: { sign: 'M0-4v8M-3.5-2l7 4M-3.5 2l7-4', colour: FROST },
  steel: { sign: 'M-4 3l2-5 2 3 2-5 2 7z', colour: '#c5cbd6' },
};

/** It fills from the middle, and is struck when it is full. */
export function drawPatchMark(ctx: Ctx, terrain: TerrainName, time: number): void {
  fill(ctx, `${WARNING}48`, square(7.3));
  fill(ctx, `${WARNING}90`, square(7.3 * time));
  outlined(ctx, WHITE, 0.7, square(7.1), WARNING_EDGE);
  outlined(ctx, WHITE, 0.9, COMING[terrain]!.sign, WARNING_EDGE);
}

export function drawPatchBurst(ctx: Ctx, terrain: TerrainName, time: number): void {
  const { colour } = COMING[terrain]!;
  ctx.globalAlpha = 1 - time ** 2;
  fill(ctx, colour, square(8 * (1 - time)));
  repeat(8, (piece) =>
    placed(
      ctx,
      0,
      0,
      () => placed(ctx, 0, -6 - 7 * easeOut(time), () => fill(ctx, colour, circle(2.4 - 2 * time))),
      piece / 8,
    ),
  );
}

/** Cracks spread over what is about to go. */
export function drawPatchEnding(ctx: Ctx, time: number): void {
  placed(
    ctx,
    0,
    0,
    () => stroke(ctx, `${INK}a0`, 0.9, 'M-7-5l4 3 3 2 2-4 4-3M0 0l-2 4-4 3M0 0l4 2 3 5'),
    0,
    0.4 + 0.6 * time,
  );
}
