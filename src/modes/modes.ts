import type { ArenaChoices } from './arena/arena.ts';
import { campaign } from './campaign.ts';
import { challenge } from './challenge/challenge.ts';
import type { DailyRecords } from './daily/history.ts';
import type { ExpeditionChoices } from './expedition/expedition.ts';
import type { ExpeditionRecords } from './expedition/records.ts';
import { draft, level } from './level.ts';
import type { ModeDefaults, ModeName } from './mode.ts';
import type { SkirmishChoices, SkirmishRecords } from './skirmish.ts';

// These are in the first download, so they fetch whatever is heavy inside `restart` and `next`.
export const FIRST_MODES = { campaign, level, draft, challenge };

// Of the others, only the defaults are. Their rules are in `all-modes.ts`.
const TABLE = {
  ...FIRST_MODES,
  skirmish: {
    choices: { partner: 'none', speeds: { playerSpeed: 100, enemySpeed: 100, bulletSpeed: 100 } } as SkirmishChoices,
    records: {} as SkirmishRecords,
  },
  arena: {
    choices: {
      field: '',
      people: 1,
      bots: 3,
      teamSize: 2,
      teams: [0, 0, 1, 1],
      skill: 'rookie',
      guests: [1, 2, 3].map((colour) => ({ name: '', colour, hull: 'ranger' })),
    } as ArenaChoices,
    records: null,
  },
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
