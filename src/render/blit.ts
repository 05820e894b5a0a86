import type { GameEvent } from '../game/events.ts';
import { CELL } from '../game/units.ts';
import type { Ctx } from './art/shapes.ts';
import type { Actor, Scene } from './scene.ts';
import type { Atlas, Sheet } from './atlas.ts';
import type { Sprites } from './sprites.ts';
import type { View } from './view.ts';

/** What a frame is drawn with, and the moment it shows. */
export interface Graphics {
  ctx: Ctx;
  view: View;
  sprites: Sprites;
  /** For art that lasts only as long as this battle, where the sprites' own atlas is kept for the next. */
  atlas: Atlas;
  scene: Scene;
  /** The scene's clock, with the part of a tick that has passed since. */
  time: number;
  /** The view's corner on the field, in device pixels. */
  left: number;
  top: number;
}

/** What an overlay draws in each layer of a frame, from the bottom up, and what it hears between frames. */
export interface Layers {
  /** Under the tanks. */
  ground?(): void;
  /** What a tank wears. It is drawn over that tank, wherever in the order the tank comes. */
  worn?(actor: Actor): void;
  /** Over the tanks and the forest. */
  marks?(): void;
  /** Over the effects, for warnings. Only the player's tank and bullets are higher. */
  top?(): void;
  onEvent?(event: GameEvent): void;
  onTick?(): void;
}

/** A battle's overlays by layer, so that a frame asks only those that draw there. */
export type Stack = { [Name in keyof Layers]-?: NonNullable<Layers[Name]>[] };

export function stackOf(overlays: Layers[]): Stack {
  const all = <Name extends keyof Layers>(name: Name) =>
    overlays.map((layers) => layers[name]).filter((part) => !!part);
  return {
    ground: all('ground'),
    worn: all('worn'),
    marks: all('marks'),
    top: all('top'),
    onEvent: all('onEvent'),
    onTick: all('onTick'),
  };
}

/** One topic of a battle's picture. It is made once for each size. */
export type Overlay = (gfx: Graphics) => Layers;

/** From the rules' quarter pixels to whole device pixels. */
export const pixels = (gfx: Graphics, length: number) => Math.round((length * gfx.view.cell) / CELL);

export function blit(gfx: Graphics, sheet: Sheet, frame: number, x: number, y: number, opacity = 1): void {
  const { ctx } = gfx;
  if (opacity < 1) ctx.globalAlpha = opacity;
  ctx.drawImage(sheet.frames[frame] ?? sheet.frame(frame), pixels(gfx, x) - sheet.left, pixels(gfx, y) - sheet.top);
  if (opacity < 1) ctx.globalAlpha = 1;
}

/** The frame of an animation that is this far through, from 0 to 1. */
export const frameAt = ({ length }: Sheet, progress: number) =>
  Math.min(Math.floor(Math.max(progress, 0) * length), length - 1);

/** The frame that a looping animation has reached. With reduced motion, loops stand still. */
export const loop = ({ scene, time }: Graphics, sheet: Sheet, ticksEach: number) =>
  scene.options.reducedMotion ? 0 : Math.floor(time / ticksEach) % sheet.length;

/** An opacity that swells twice a second, below the rate that can bring on a seizure. */
export const pulse = ({ scene, time }: Graphics) =>
  scene.options.reducedMotion ? 0.55 : 0.55 + 0.35 * Math.sin(time / 5);

/** The opacity of something on a timer: it pulses through its last second. */
export const timerOpacity = (gfx: Graphics, ticksLeft: number) => (ticksLeft < 60 ? pulse(gfx) : 1);
