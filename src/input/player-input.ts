import type { Direction } from '../game/geometry.ts';
import { DASH, makeInput, type Input } from '../game/input.ts';

export type Button = 'fire' | 'dash';
export type Action = Direction | Button;

/** What one person holds, on any mix of keys, thumbs and buttons. Each is a `source` with a name of its own. */
export interface PlayerInput {
  /** Holds an action from this source, or lets the source go with null. */
  hold(source: string, action: Action | null): void;
  releaseAll(): void;
  /** The input for the next tick. A press that came and went since the last tick still counts, once. */
  take(assist: boolean, autoFire: boolean): Input;
}

export function createInput(onPress: () => void): PlayerInput {
  const held = new Map<string, Action>();
  let direction: Direction | null = null;
  let firing = false;
  let tappedDirection: Direction | null = null;
  let tappedFire = false;
  let dashing = false;
  let tappedDash = false;

  return {
    hold(source, action) {
      if ((held.get(source) ?? null) === action) return;
      // Deleting first moves the source to the end, and the direction pressed last wins.
      held.delete(source);
      if (action !== null) held.set(source, action);
      const actions = [...held.values()];
      direction = actions.filter((each) => typeof each === 'number').at(-1) ?? null;
      firing = actions.includes('fire');
      dashing = actions.includes('dash');

      if (action === null) return;
      if (action === 'fire') tappedFire = true;
      else if (action === 'dash') tappedDash = true;
      else tappedDirection = action;
      onPress();
    },
    releaseAll() {
      held.clear();
      direction = tappedDirection = null;
      firing = tappedFire = dashing = tappedDash = false;
    },
    take(assist, autoFire) {
      const input = makeInput(tappedDirection ?? direction, tappedFire || firing || autoFire, assist);
      const dash = tappedDash || dashing ? DASH : 0;
      tappedDirection = null;
      tappedFire = tappedDash = false;
      return input | dash;
    },
  };
}
