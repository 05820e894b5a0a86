import type { ArenaHull } from '../game/kinds.ts';
import type { Difficulty } from '../game/rule-sets.ts';

/** The touch controls in one orientation. Each rests at fractions of the room that it has in its zone. */
export interface ControlLayout extends Partial<Record<'stick' | 'fire', { x: number; y: number }>> {
  size?: number;
  opacity?: number;
}

export const DEFAULT_SETTINGS = {
  language: 'auto' as 'auto' | 'en' | 'zh',
  difficulty: 'normal' as Difficulty,
  effectsVolume: 0.8,
  musicVolume: 0.6,
  muted: false,
  cornerAssist: true,
  gameSpeed: 1,
  /** Only the bindings that the player changed. */
  keys: {} as Record<string, string[]>,
  stick: 'floating' as 'floating' | 'fixed',
  /** CSS pixels. */
  deadZone: 12,
  leftHanded: false,
  /** For an orientation that has none of its own. */
  controlSize: 1,
  controlOpacity: 1,
  controlPlaces: {} as Partial<Record<'upright' | 'sideways', ControlLayout>>,
  autoFire: false,
  haptics: true,
  hintsSeen: [] as string[],
  playerName: '',
  playerColour: 0,
  playerHull: 'ranger' as ArenaHull,
  serverAddress: '',
};

export type Settings = typeof DEFAULT_SETTINGS;
