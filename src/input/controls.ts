import { DIRECTION_NAMES, DIRECTIONS } from '../game/geometry.ts';
import { createHand, type Action, type Hand } from './hand.ts';
import type { Command } from './keys.ts';

/** The hands of the people in a battle. */
export interface Controls {
  hands: Hand[];
  /** Holds or lets go of a key that is bound to one of the tank's commands. */
  key(code: string, command: Command, down: boolean): void;
  releaseAll(): void;
}

export function createControls(people: number, onPress: () => void): Controls {
  const hands = Array.from({ length: people }, () => createHand(onPress));
  return {
    hands,
    key(code, command, down) {
      const hand = (command.endsWith('2') && hands[1]) || hands[0];
      const action: Action = DIRECTIONS.find((direction) => command.startsWith(DIRECTION_NAMES[direction])) ?? 'fire';
      hand?.hold(code, down ? action : null);
    },
    releaseAll: () => hands.forEach((hand) => hand.releaseAll()),
  };
}
