import type { Point } from '../game/geometry.ts';
import type { ArenaHull } from '../game/kinds.ts';
import type { Difficulty } from '../game/rule-sets.ts';
import type { Language } from '../text/languages.ts';
import { parseBy, type Format } from './record-format.ts';

/** The touch controls in one orientation. Each rests at fractions of the room that it has in its zone. */
export interface ControlLayout extends Partial<Record<'stick' | 'fire', Point>> {
  /** The two buttons of a run. */
  pair?: Record<'fire' | 'dash', Point>;
  size?: number;
  opacity?: number;
}

export const DEFAULT_SETTINGS = {
  language: 'auto' as Language | 'auto',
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
  /** Empty for none. */
  paint: '',
  serverAddress: '',
};

export type Settings = typeof DEFAULT_SETTINGS;

/** Only the fields that the player chose. A mode's choice is under a name such as `skirmish.speeds`. */
export type StoredSettings = Record<string, unknown>;

function withChoicesByMode({ partner, skirmishSpeeds, ...chosen }: StoredSettings): StoredSettings {
  if (partner) for (const mode of ['campaign', 'skirmish', 'level']) chosen[`${mode}.partner`] = partner;
  if (skirmishSpeeds) chosen['skirmish.speeds'] = skirmishSpeeds;
  return chosen;
}

export const SETTINGS_FORMAT: Format<StoredSettings, 'settings'> = {
  key: 'settings',
  migrations: [withChoicesByMode],
  parse: parseBy((data) => typeof data === 'object' && data !== null),
  empty: {},
};

/** The defaults, with what the player chose laid over them. */
export const withDefaults = <T extends object>(defaults: T, valid: StoredSettings, prefix = '') =>
  Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [name, prefix + name in valid ? valid[prefix + name] : value]),
  ) as T;

export const settingsFrom = (valid: StoredSettings) => withDefaults(DEFAULT_SETTINGS, valid);
