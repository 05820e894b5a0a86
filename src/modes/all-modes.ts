import { arena } from './arena/arena.ts';
import { daily, practice } from './daily/daily.ts';
import { expedition } from './expedition/expedition.ts';
import type { ModeName, ModeRules } from './mode.ts';
import { FIRST_MODES, type ModeChoices, type ModeRecords } from './modes.ts';
import { skirmish } from './skirmish.ts';

/** Every mode's rules, with those that the first download does without. */
export const MODE_RULES: { [Name in ModeName]: ModeRules<ModeChoices[Name], ModeRecords[Name]> } = {
  ...FIRST_MODES,
  skirmish,
  arena,
  expedition,
  daily,
  practice,
};
