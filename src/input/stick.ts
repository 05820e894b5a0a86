import { create } from 'nipplejs';
import type { Direction } from '../game/geometry.ts';
import { steer } from './steering.ts';

export interface StickOptions {
  /** A fixed pad stays at the zone's `--x` and `--y`; otherwise the stick centres under the thumb and follows it. */
  fixed: boolean;
  /** In CSS pixels: how far the knob goes, and how far it must go to count. */
  travel: number;
  deadZone: number;
  onSteer(direction: Direction | null): void;
}

/** A resting thumb trembles by less than this many CSS pixels, at the screen's full rate. */
const TREMOR = 2;

/** Makes `zone` take the steering thumb. Returns what ends that, and with it any drag under way. */
export function attachStick(zone: HTMLElement, { fixed, travel, deadZone, onSteer }: StickOptions): () => void {
  const stick = create({
    zone,
    mode: fixed ? 'static' : 'dynamic',
    position: { left: 'var(--x)', top: 'var(--y)' },
    follow: !fixed,
    size: travel * 2,
    color: 'none',
    fadeTime: 0,
    restOpacity: 1,
  });
  let direction: Direction | null = null;
  function point(next: Direction | null) {
    if (next !== direction) onSteer((direction = next));
  }
  // The library's own `dir` flickers on diagonals and never reports a return to the middle.
  stick.on('move', ({ data: { vector } }) => point(steer(vector.x * travel, -vector.y * travel, deadZone, direction)));
  // The library polls the thumb's pressure, which the game has no use for. `destroy` would leave that running too.
  stick.on('attached', ({ data: { joystick } }) => joystick.stopPressureInterval());
  stick.on('end', () => point(null));

  // The zone may have moved without changing size, which the library does not notice.
  const measure = () => stick.reposition();
  zone.addEventListener('pointerdown', measure, true);

  let heardAt = { x: 0, y: 0 };
  function dropTremor(move: PointerEvent) {
    if (Math.hypot(move.x - heardAt.x, move.y - heardAt.y) < TREMOR) move.stopPropagation();
    else heardAt = move;
  }
  zone.addEventListener('pointermove', dropTremor);

  return () => {
    zone.removeEventListener('pointermove', dropTremor);
    zone.removeEventListener('pointerdown', measure, true);
    // `destroy` under a held thumb reports no end.
    stick.destroy();
    point(null);
  };
}
