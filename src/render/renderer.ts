import type { GameEvent } from '../game/events.ts';
import type { State } from '../game/state.ts';
import { stackOf, type Graphics, type Stack } from './blit.ts';
import { drawFrame } from './frame.ts';
import { sceneryOf } from './palette.ts';
import { overlaysFor } from './overlays/overlays.ts';
import type { Remnant } from './remains.ts';
import type { SceneOptions, Scene } from './scene.ts';
import { createAtlas, type Sheet } from './atlas.ts';
import { createSprites, type Sprites } from './sprites.ts';
import { advanceScene, createScene } from './scene-update.ts';
import { createTerrainCache, type TerrainCache } from './terrain-cache.ts';
import { isShownTurned, isTurnable } from './turning/quarter-turn.ts';
import { turnEvents, turnGhost, turnRemains, turnState, uprightRemains } from './turning/turned-battle.ts';
import { chooseView, READABLE_IN_RUNS, STANDARD_FIELD, type Bounds } from './view.ts';

/** It is handed states and events in the field's coordinates, however it shows them. */
export interface Renderer {
  /** Whether it shows the field turned a quarter. `show` and `fit` may change that. */
  readonly turned: boolean;
  /** Starts on a new battle, or jumps within one. Another field or other seats may need another size: `fit` tells it. */
  show(state: State, options: SceneOptions): void;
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
interface Picture extends Graphics {
  terrain: TerrainCache;
  overlays: Stack;
}

/** Terrain seldom changes without an event or a new state, so quiet ticks are checked only this often. */
const QUIET_TICKS = 8;

/** Any other battle shows few of its overlays' sheets, and has time to bake those as it draws them. */
const isCrowded = ({ setup, seats }: State) => Boolean(setup.level.boss ?? setup.run) || seats.length > 2;

/** A wave's tanks are hit by the dozen, too many to bake as they are drawn. */
function damagedInWaves({ scene, sprites }: Graphics): Sheet[] {
  const { setup, rules } = scene.state;
  return [...new Set(setup.run?.waves ? rules.enemies : [])].flatMap((kind) =>
    Array.from({ length: rules.tanks[kind].hits - 1 }, (_, hit) => sprites.enemy(scene, kind, hit + 1)),
  );
}

export function createRenderer(canvas: HTMLCanvasElement): Renderer {
  const ctx = canvas.getContext('2d', { alpha: false })!;
  let battle: { state: State; options: SceneOptions } | undefined;
  let turned = false;
  let scene: Scene | undefined;
  let bounds: Bounds | undefined;
  let sprites: Sprites | undefined;
  let picture: Picture | undefined;
  let lastAlpha = 1;

  const viewIn = (space: Bounds) =>
    chooseView(
      space,
      scene?.state.field ?? STANDARD_FIELD,
      scene?.options.localSeats.length === 1,
      battle && isTurnable(battle.state.setup) ? READABLE_IN_RUNS : undefined,
    );

  const turnsIn = (space?: Bounds) => Boolean(battle && space && isShownTurned(battle.state.setup, space));

  /** `remains` are in the field's coordinates. */
  function openScene(remains: Remnant[] = []): void {
    const { state, options } = battle!;
    turned = turnsIn(bounds);
    scene = turned
      ? createScene(turnState(state), { ...options, ghost: options.ghost && turnGhost(options.ghost, state.field) })
      : createScene(state, options);
    scene.remains = turned ? turnRemains(remains, state.field) : remains;
    build();
  }

  function draw(alpha: number): void {
    lastAlpha = alpha;
    if (picture) drawFrame(picture, picture.terrain, picture.overlays, alpha);
  }

  function build(): void {
    if (!scene || !bounds) return;
    releasePicture();
    const { state } = scene;
    const scenery = sceneryOf(scene.options.chapter);
    const view = viewIn(bounds);
    canvas.width = view.width;
    canvas.height = view.height;
    canvas.style.width = `${view.width / bounds.pixelRatio}px`;
    canvas.style.height = `${view.height / bounds.pixelRatio}px`;
    ctx.imageSmoothingEnabled = false;

    if (sprites?.atlas.cell !== view.cell || sprites.scenery !== scenery) {
      sprites?.atlas.release();
      sprites = createSprites(view.cell, scenery);
    }
    const soonShown = [...sprites.common];
    for (const kind of new Set(state.rules.enemies)) soonShown.push(sprites.enemy(scene, kind));
    for (const { tank, isPartOfBoss } of scene.actors) if (!isPartOfBoss) soonShown.push(sprites.tank(scene, tank));
    // Their sheets may be of an earlier size.
    for (const actor of scene.actors) actor.sheet = null;

    const atlas = createAtlas(view.cell);
    const terrain = createTerrainCache(sprites, scene, restore);
    const gfx = (picture = {
      ctx,
      view,
      sprites,
      atlas,
      scene,
      terrain,
      time: 0,
      left: 0,
      top: 0,
      overlays: stackOf([]),
    });
    gfx.overlays = stackOf(overlaysFor(gfx).map((overlay) => overlay(gfx)));
    draw(lastAlpha);
    atlas.bakeAhead([...soonShown, ...(isCrowded(state) ? atlas.sheets : []), ...damagedInWaves(picture)]);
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
    get turned() {
      return turned;
    },
    show(state, options) {
      battle = { state, options };
      openScene();
    },
    fit(width, height, pixelRatio) {
      const sameRatio = bounds?.pixelRatio === pixelRatio;
      bounds = { width, height, pixelRatio };
      if (turned !== turnsIn(bounds))
        openScene(turned ? uprightRemains(scene!.remains, battle!.state.field) : scene!.remains);
      else if (!sameRatio || JSON.stringify(viewIn(bounds)) !== JSON.stringify(picture?.view)) build();
      const view = viewIn(bounds);
      return { width: view.width / pixelRatio, height: view.height / pixelRatio };
    },
    onTick(latest, happened) {
      if (!battle || !scene) return;
      const quiet = latest === battle.state && happened.length === 0 && scene.clock % QUIET_TICKS > 0;
      battle.state = latest;
      const state = turned ? turnState(latest) : latest;
      const events = turned ? turnEvents(happened, latest.field) : happened;
      advanceScene(scene, state, events);
      if (!picture) return;
      for (const event of events) for (const hear of picture.overlays.onEvent) hear(event);
      for (const hear of picture.overlays.onTick) hear();
      if (!quiet) picture.terrain.update(state.field);
      picture.terrain.addRemains(state.field);
    },
    draw,
    restore,
    dispose() {
      canvas.removeEventListener('contextrestored', restore);
      release();
      battle = scene = undefined;
    },
  };
}
