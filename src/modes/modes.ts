import { arena } from './arena.ts';
import { campaign } from './campaign.ts';
import { challenge } from './challenge.ts';
import type { DailyRecords } from './daily/history.ts';
import type { ExpeditionChoices } from './expedition/expedition.ts';
import type { ExpeditionRecords } from './expedition/records.ts';
import { draft, level } from './level.ts';
import type { ModeDefaults, ModeName } from './mode.ts';
import { skirmish } from './skirmish.ts';

// These are in the first download, so they fetch whatever is heavy inside `restart` and `next`.
export const FIRST_MODES = { campaign, skirmish, arena, level, draft, challenge };

// Of the others, only the defaults are. Their rules are in `all-modes.ts`.
const TABLE = {
  ...FIRST_MODES,
  expedition: {
    choices: { partner: 'none', rank: 1, hull: 'player' } as ExpeditionChoices,
    records: {} as ExpeditionRecords,
  },
  daily: { choices: {}, records: { attempts: {}, order: [] } as DailyRecords },
  practice: { choices: {}, records: null },
};

export type ModeChoices = { [Name in ModeName]: (typeof TABLE)[Name]['choices'] };
export type ModeRecords = { [Name in ModeName]: (typeof TABLE)[Name]['records'] };

export const MODES: { [Name in ModeName]: ModeDefaults<ModeChoices[Name], ModeRecords[Name]> } = TABLE;
