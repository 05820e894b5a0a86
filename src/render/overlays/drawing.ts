// The ways to draw that overlays share: turned and scaled sprites, lines, and short-lived particles.
import { isWithin, type Point } from '../../game/geometry.ts';
import { CELL, PIXEL } from '../../game/units.ts';
import { placed, TURN, type Ctx } from '../art/shapes.ts';
import type { Sheet } from '../atlas.ts';
import { blit, pixels, type Graphics } from '../blit.ts';
import { INK } from '../palette.ts';
import type { Actor } from '../scene.ts';
import { drawZone } from '../art/hazards.ts';

export interface Pose extends Point {
  turns?: number;
  scale?: number;
  opacity?: number;
}

export const shownAt = ({ shownX, shownY }: Actor): Point => ({ x: shownX, y: shownY });

/** How far to turn something that points up, for it to point from one place to another. */
export const turnsTowards = (from: Point, to: Point) => Math.atan2(to.x - from.x, from.y - to.y) / TURN;

/** Resampling costs ten times as much as a copy, so this is for what is brief or small. */
export function blitPosed(gfx: Graphics, sheet: Sheet, frame: number, pose: Pose): void {
  const { ctx } = gfx;
  const { x, y, turns = 0, scale = 1, opacity = 1 } = pose;
  if (turns === 0 && scale === 1) return blit(gfx, sheet, frame, x, y, opacity);
  ctx.save();
  ctx.imageSmoothingEnabled = true;
  ctx.translate(pixels(gfx, x), pixels(gfx, y));
  ctx.rotate(turns * TURN);
  ctx.scale(scale, scale);
  blit(gfx, sheet, frame, 0, 0, opacity);
  ctx.restore();
}

const ANGLES = 32;

/** A drawing that faces up, as a frame for each angle that `blitTurned` shows. */
export const rotating = ({ atlas }: Graphics, reach: number, paint: (ctx: Ctx) => void) =>
  atlas.animation(reach, ANGLES, (ctx, turns) => placed(ctx, 0, 0, () => paint(ctx), turns));

export const blitTurned = (gfx: Graphics, sheet: Sheet, { x, y }: Point, turns: number) =>
  blit(gfx, sheet, Math.round((turns + 1) * ANGLES) % ANGLES, x, y);

export function tracePath(gfx: Graphics, points: readonly Point[]): void {
  gfx.ctx.beginPath();
  for (const { x, y } of points) gfx.ctx.lineTo(pixels(gfx, x), pixels(gfx, y));
}

/** Strokes the path that was last traced, with a dark edge. Sizes are field pixels. */
export const strokePath = ({ ctx, view }: Graphics, colour: string, width: number, edge: string = INK, dash = 0) =>
  strokeIn(ctx, view.cell / 8, colour, width, edge, dash);

function strokeIn(ctx: Ctx, unit: number, colour: string, width: number, edge: string, dash: number): void {
  if (dash) ctx.setLineDash([dash * unit, dash * unit]);
  ctx.strokeStyle = edge;
  ctx.lineWidth = (width + 1.2) * unit;
  ctx.stroke();
  ctx.strokeStyle = colour;
  ctx.lineWidth = width * unit;
  ctx.stroke();
  if (dash) ctx.setLineDash([]);
}

/** Dashed circles by their radius, as `strokePath` would draw them. A copy costs far less than dashing one. */
export const createRings = (
  { atlas }: Graphics,
  colour: string,
  width: number,
  edge: string,
  dash: number,
  tint = '#0000',
) =>
  sheetsBy((radius: number) =>
    atlas.sheet(radius / PIXEL + width + 1, 1, (ctx) => {
      ctx.beginPath();
      ctx.arc(0, 0, radius / PIXEL, -TURN / 4, 0.75 * TURN);
      ctx.fillStyle = tint;
      ctx.fill();
      strokeIn(ctx, 1, colour, width, edge, dash);
    }),
  );

/** Makes each sheet when it is first asked for. */
export function sheetsBy<Key, Made = Sheet>(make: (key: Key) => Made): (key: Key) => Made {
  const sheets = new Map<Key, Made>();
  return (key) => sheets.get(key) ?? sheets.set(key, make(key)).get(key)!;
}

/** Danger zones, by their radius. */
export const createZones = ({ atlas }: Graphics) =>
  sheetsBy((radius: number) =>
    atlas.animation(radius / PIXEL + 1, 16, (ctx, time) => drawZone(ctx, radius / PIXEL, time)),
  );

/** Animations that play once where they were started. One that would only cover a fresh one of its kind is left out. */
export function createParticles(gfx: Graphics) {
  const { scene } = gfx;
  let particles: { sheet: Sheet; pose: Pose; start: number; ticks: number }[] = [];
  return {
    /** `skipped` ticks are left off its beginning. */
    add(sheet: Sheet, pose: Pose, ticks: number, skipped = 0): void {
      const added = { sheet, pose, ticks, start: scene.clock - skipped };
      particles = particles.filter((particle) => particle.start + particle.ticks > scene.clock);
      const isRepeat = particles.some(
        (other) => other.sheet === sheet && added.start - other.start < ticks / 2 && isWithin(other.pose, pose, CELL),
      );
      if (!isRepeat) particles.push(added);
    },
    draw(): void {
      for (const { sheet, pose, start, ticks } of particles) {
        const age = (gfx.time - start) / ticks;
        if (age < 1) blitPosed(gfx, sheet, Math.floor(age * sheet.length), pose);
      }
    },
  };
}
