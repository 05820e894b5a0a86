import type { GameEvent } from '../game/events.ts';
import { ENEMY, type State } from '../game/state.ts';
import { FOREST } from '../game/terrain.ts';
import { createFramePainter, lookOf } from './frame.ts';
import { sceneryOf } from './palette.ts';
import type { Look, Scene } from './scene.ts';
import { createSprites, type Sprites } from './sprites.ts';
import { advanceScene, createScene } from './staging.ts';
import { TREAD_FRAMES } from './tank-art.ts';
import { createTerrainCache, type TerrainCache } from './terrain-cache.ts';
import { chooseView, type Room, type View } from './view.ts';

export interface Renderer {
  /** Starts on a new battle, or jumps within one. Another field or other seats may need another size: `fit` tells it. */
  show(state: State, look: Look): void;
  /** Sizes the canvas for a box of this many CSS pixels, redraws, and returns the CSS size it took. */
  fit(boxWidth: number, boxHeight: number, pixelRatio: number): { width: number; height: number };
  onTick(state: State, events: readonly GameEvent[]): void;
  /** Draws the moment that is `alpha` of the way from the previous tick to the last. */
  draw(alpha: number): void;
  /** Rebuilds all cached pixels and redraws. */
  restore(): void;
  dispose(): void;
}

export function createRenderer(canvas: HTMLCanvasElement): Renderer {
  const pen = canvas.getContext('2d', { alpha: false })!;
  let scene: Scene | undefined;
  let room: Room | undefined;
  let view: View | undefined;
  let sprites: Sprites | undefined;
  let terrain: TerrainCache | undefined;
  let paintFrame: ((alpha: number) => void) | undefined;
  let lastAlpha = 1;

  function viewIn(space: Room): View {
    return chooseView(space, scene?.state.field ?? { columns: 26, rows: 26 }, scene?.look.localSeats.length === 1);
  }

  function build(): void {
    if (!scene || !room) return;
    const { state, look } = scene;
    const scenery = sceneryOf(look.chapter);
    view = viewIn(room);
    canvas.width = view.width;
    canvas.height = view.height;
    canvas.style.width = `${view.width / room.pixelRatio}px`;
    canvas.style.height = `${view.height / room.pixelRatio}px`;

    if (sprites?.tiles.cell !== view.cell || sprites.scenery !== scenery) {
      sprites?.release();
      sprites = createSprites(view.cell, scenery);
    }
    bakeTanks(sprites, state);
    for (const actor of scene.actors) actor.sheet = actor.label = null;
    terrain?.release();
    terrain = createTerrainCache(sprites.tiles, state.field, state.setup.level.cells.includes(FOREST), restore);
    paintFrame = createFramePainter(pen, view, sprites, terrain, scene);
    paintFrame(lastAlpha);
  }

  function release(): void {
    sprites?.release();
    terrain?.release();
    sprites = terrain = paintFrame = undefined;
  }

  function restore(): void {
    release();
    build();
  }

  canvas.addEventListener('contextrestored', restore);

  return {
    show(state, look) {
      scene = createScene(state, look);
      build();
    },
    fit(width, height, pixelRatio) {
      const sameRatio = room?.pixelRatio === pixelRatio;
      room = { width, height, pixelRatio };
      const wanted = viewIn(room);
      if (!sameRatio || JSON.stringify(wanted) !== JSON.stringify(view)) build();
      return { width: wanted.width / pixelRatio, height: wanted.height / pixelRatio };
    },
    onTick(state, events) {
      if (scene) advanceScene(scene, state, events);
      terrain?.update(state.field);
    },
    draw(alpha) {
      lastAlpha = alpha;
      paintFrame?.(alpha);
    },
    restore,
    dispose() {
      canvas.removeEventListener('contextrestored', restore);
      release();
      scene = undefined;
    },
  };
}

/** Bakes the tanks that this battle is sure to show, so that their arrival costs no frame. */
function bakeTanks(sprites: Sprites, state: State): void {
  const enemies = state.setup.level.enemies.map(({ kind }) => ({
    kind,
    seat: ENEMY,
    hitsLeft: state.rules.tanks[kind].hits,
    frontGuard: false,
  }));
  for (const tank of [...state.tanks, ...(state.rules.goal === 'defend' ? enemies : [])])
    sprites.tank(lookOf(state, tank), 4 * TREAD_FRAMES);
}
