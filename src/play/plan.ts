import type { Skill } from '../bot/skill.ts';
import type { Setup } from '../game/setup.ts';
import type { Snapshot } from '../game/state.ts';
import type { Recording } from '../replay/recording.ts';

export const MODES = ['campaign', 'skirmish', 'level', 'arena', 'challenge'] as const;
export type Mode = (typeof MODES)[number];

export type Driver = 'person' | Skill;

/** A battle to be fought on this device, and who drives each seat. */
export interface Plan {
  mode: Mode;
  setup: Setup;
  drivers: Driver[];
}

/** A battle under way, as plain data that can be stored and taken up again. */
export interface BattleInHand {
  /** Tells this battle from one that another tab is storing. */
  id: string;
  mode: Mode;
  drivers: Driver[];
  snapshot: Snapshot;
  recording: Recording;
}
