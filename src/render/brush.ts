import { CELL } from '../game/units.ts';
import type { Pen } from './pen.ts';
import type { Scene } from './scene.ts';
import type { Atlas, Sheet } from './sheet.ts';
import type { Sprites } from './sprites.ts';
import type { View } from './view.ts';

/** What a frame is drawn with, and the moment it shows. */
export interface Brush {
  pen: Pen;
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

/** Draws more over the tanks. It is made once for each size, and called for each frame. */
export type Overlay = (brush: Brush) => () => void;

/** From the rules' quarter pixels to whole device pixels. */
export const pixels = (brush: Brush, length: number) => Math.round((length * brush.view.cell) / CELL);

export function put(brush: Brush, sheet: Sheet, frame: number, x: number, y: number, opacity = 1): void {
  const { pen } = brush;
  if (opacity < 1) pen.globalAlpha = opacity;
  pen.drawImage(sheet.frames[frame] ?? sheet.frame(frame), pixels(brush, x) - sheet.left, pixels(brush, y) - sheet.top);
  if (opacity < 1) pen.globalAlpha = 1;
}

/** The frame that a looping animation has reached. With reduced motion, loops stand still. */
export const loop = ({ scene, time }: Brush, sheet: Sheet, ticksEach: number) =>
  scene.look.reducedMotion ? 0 : Math.floor(time / ticksEach) % sheet.length;

/** An opacity that swells twice a second, below the rate that can bring on a seizure. */
export const pulse = ({ scene, time }: Brush) => (scene.look.reducedMotion ? 0.55 : 0.55 + 0.35 * Math.sin(time / 5));

/** The opacity of something on a timer: it pulses through its last second. */
export const waning = (brush: Brush, ticksLeft: number) => (ticksLeft < 60 ? pulse(brush) : 1);
