import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Setup } from '../../game/setup.ts';
import { chapterLike, chapterOf } from '../../levels/stages.ts';
import type { Match } from '../../play/match.ts';
import { createRenderer, type Renderer } from '../../render/renderer.ts';
import type { SceneOptions } from '../../render/scene.ts';
import { prefersReducedMotion } from '../app/devices.ts';
import { useWindowEvent } from '../app/hooks.ts';

export interface FieldRefs {
  canvas: RefObject<HTMLCanvasElement | null>;
  /** The box that the canvas may fill. */
  room: RefObject<HTMLDivElement | null>;
  renderer: RefObject<Renderer | null>;
}

export const chapterIn = ({ stage, run, level }: Setup) =>
  run?.scenery ?? (stage > 0 ? chapterOf(stage) : chapterLike(level));

/** Shows a match on a canvas that stays fitted to its room and sharp. `jumps` changes when the battle leaps in time. */
export function useField(match: Match, jumps?: unknown, options?: Partial<SceneOptions>): FieldRefs {
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const renderer = useRef<Renderer>(null);

  function fit() {
    const { clientWidth, clientHeight } = room.current!;
    if (clientWidth === 0 || clientHeight === 0) return;
    renderer.current!.fit(clientWidth, clientHeight, devicePixelRatio);
    renderer.current!.draw(1);
  }

  useLayoutEffect(() => {
    const created = (renderer.current = createRenderer(canvas.current!));
    const observer = new ResizeObserver(fit);
    observer.observe(room.current!);
    return () => {
      observer.disconnect();
      created.dispose();
    };
  }, []);

  useLayoutEffect(() => {
    const { state, localSeats, ghost } = match;
    const names = state.rules.freeForAll ? state.setup.seats.map((seat) => seat.name) : undefined;
    renderer.current!.show(state, {
      localSeats,
      names,
      ghost,
      chapter: chapterIn(state.setup),
      reducedMotion: prefersReducedMotion(),
      ...options,
    });
    fit();
  }, [match, jumps]);

  // A zoom or another monitor changes the density, and the room need not notice.
  useWindowEvent('resize', fit);
  // A canvas can come back blank from the background.
  useWindowEvent('visibilitychange', () => document.hidden || renderer.current!.restore());

  return { canvas, room, renderer };
}
