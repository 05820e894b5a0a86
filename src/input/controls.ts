import { DIRECTION_NAMES, DIRECTIONS } from '../game/geometry.ts';
import { createInput, type Action, type PlayerInput } from './player-input.ts';
import type { Command } from './keys.ts';

/** The inputs of the people in a battle on this device. */
export interface Controls {
  inputs: PlayerInput[];
  /** Holds or lets go of a key that is bound to one of the tank's commands. */
  key(code: string, command: Command, down: boolean): void;
  releaseAll(): void;
  /** Without one, its keys and a pad's buttons for it do nothing. */
  hasDash: boolean;
}

export function createControls(people: number, onPress: () => void, hasDash = false): Controls {
  const inputs = Array.from({ length: people }, () => createInput(onPress));
  return {
    inputs,
    hasDash,
    key(code, command, down) {
      const input = (command.endsWith('2') && inputs[1]) || inputs[0];
      const button = command.startsWith('dash') ? 'dash' : 'fire';
      if (button === 'dash' && !hasDash) return;
      const action: Action = DIRECTIONS.find((direction) => command.startsWith(DIRECTION_NAMES[direction])) ?? button;
      input?.hold(code, down ? action : null);
    },
    releaseAll: () => inputs.forEach((input) => input.releaseAll()),
  };
}
