import type { GameEvent } from '../game/events.ts';
import { ENEMY, type State } from '../game/state.ts';
import type { Brush } from './brush.ts';
import { edgeOverlay } from './edge-overlay.ts';
import { drawFrame } from './frame.ts';
import { sceneryOf } from './palette.ts';
import { pickUpOverlay } from './pick-up-overlay.ts';
import type { Look, Scene } from './scene.ts';
import { seatOverlay } from './seat-overlay.ts';
import { baked, createAtlas } from './sheet.ts';
import { createSprites, type Sprites } from './sprites.ts';
import { advanceScene, createScene } from './scene-update.ts';
import { createTerrainCache, type TerrainCache } from './terrain-cache.ts';
import { chooseView, STANDARD_FIELD, type Room } from './view.ts';

export interface Renderer {
  /** Starts on a new battle, or jumps within one. Another field or other seats may need another size: `fit` tells it. */
  show(state: State, look: Look): void;
  /** Sizes the canvas for a box of this many CSS pixels, redraws if that changed it, and returns its CSS size. */
  fit(boxWidth: number, boxHeight: number, pixelRatio: number): { width: number; height: number };
  onTick(state: State, events: readonly GameEvent[]): void;
  /** Draws the moment that is `alpha` of the way from the previous tick to the last. */
  draw(alpha: number): void;
  /** Rebuilds all cached pixels and redraws. */
  restore(): void;
  dispose(): void;
}

/** The pixels for one battle at one size. */
interface Picture extends Brush {
  terrain: TerrainCache;
  overlays: (() => void)[];
}

/** Terrain seldom changes without an event or a new state, so quiet ticks are checked only this often. */
const QUIET_TICKS = 8;

export function createRenderer(canvas: HTMLCanvasElement): Renderer {
  const pen = canvas.getContext('2d', { alpha: false })!;
  let scene: Scene | undefined;
  let room: Room | undefined;
  let sprites: Sprites | undefined;
  let picture: Picture | undefined;
  let lastAlpha = 1;

  const viewIn = (space: Room) =>
    chooseView(space, scene?.state.field ?? STANDARD_FIELD, scene?.look.localSeats.length === 1);

  function draw(alpha: number): void {
    lastAlpha = alpha;
    if (picture) drawFrame(picture, picture.terrain, picture.overlays, alpha);
  }

  function build(): void {
    if (!scene || !room) return;
    releasePicture();
    const { state } = scene;
    const scenery = sceneryOf(scene.look.chapter);
    const view = viewIn(room);
    canvas.width = view.width;
    canvas.height = view.height;
    canvas.style.width = `${view.width / room.pixelRatio}px`;
    canvas.style.height = `${view.height / room.pixelRatio}px`;
    pen.imageSmoothingEnabled = false;

    if (sprites?.atlas.cell !== view.cell || sprites.scenery !== scenery) {
      sprites?.atlas.release();
      sprites = createSprites(view.cell, scenery);
    }
    for (const kind of new Set(state.rules.enemies)) {
      baked(sprites.tank(state, { kind, seat: ENEMY, hitsLeft: state.rules.tanks[kind].hits, frontGuard: false }), 4);
    }
    for (const actor of scene.actors) actor.sheet = baked(sprites.tank(state, actor.tank), 4);

    const atlas = createAtlas(view.cell);
    const terrain = createTerrainCache(sprites.tiles, state, restore);
    picture = { pen, view, sprites, atlas, scene, terrain, time: 0, left: 0, top: 0, overlays: [] };
    if (state.seats.length > 1) picture.overlays.push(seatOverlay(picture));
    if (view.following) picture.overlays.push(edgeOverlay(picture));
    if (state.rules.pickUps) picture.overlays.push(pickUpOverlay(picture));
    draw(lastAlpha);
  }

  function releasePicture(): void {
    picture?.atlas.release();
    picture?.terrain.release();
    picture = undefined;
  }

  function release(): void {
    releasePicture();
    sprites?.atlas.release();
    sprites = undefined;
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
      const view = viewIn(room);
      if (!sameRatio || JSON.stringify(view) !== JSON.stringify(picture?.view)) build();
      return { width: view.width / pixelRatio, height: view.height / pixelRatio };
    },
    onTick(state, events) {
      if (!scene) return;
      const quiet = state === scene.state && events.length === 0 && scene.clock % QUIET_TICKS > 0;
      advanceScene(scene, state, events);
      if (!quiet) picture?.terrain.update(state.field);
    },
    draw,
    restore,
    dispose() {
      canvas.removeEventListener('contextrestored', restore);
      release();
      scene = undefined;
    },
  };
}
