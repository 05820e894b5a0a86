import type { ArenaChoices } from './arena/arena.ts';
import { campaign } from './campaign.ts';
import type { DailyRecords } from './daily/history.ts';
import type { PartnerChoice } from './defence.ts';
import type { ExpeditionChoices } from './expedition/expedition.ts';
import type { ExpeditionRecords } from './expedition/records.ts';
import type { Mode, ModeName } from './mode.ts';
import { NO_PROGRESS, type CampaignRecords } from './progress.ts';
import type { SkirmishChoices, SkirmishRecords } from './skirmish.ts';

const TABLE = {
  campaign: {
    choices: { partner: 'none' } as PartnerChoice,
    records: { solo: NO_PROGRESS, pair: NO_PROGRESS } as CampaignRecords,
    // The title's Play starts it.
    loadRules: async () => campaign,
  },
  expedition: {
    choices: { partner: 'none', rank: 1, hull: 'player' } as ExpeditionChoices,
    records: {} as ExpeditionRecords,
    loadRules: async () => (await import('./expedition/expedition.ts')).expedition,
  },
  daily: {
    choices: {},
    records: { attempts: {}, order: [] } as DailyRecords,
    loadRules: async () => (await import('./daily/daily.ts')).daily,
  },
  practice: { choices: {}, records: null, loadRules: async () => (await import('./daily/daily.ts')).practice },
  weekly: {
    choices: {},
    records: {} as ExpeditionRecords,
    loadRules: async () => (await import('./daily/weekly.ts')).weekly,
  },
  skirmish: {
    choices: { partner: 'none', speeds: { playerSpeed: 100, enemySpeed: 100, bulletSpeed: 100 } } as SkirmishChoices,
    records: {} as SkirmishRecords,
    loadRules: async () => (await import('./skirmish.ts')).skirmish,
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
    loadRules: async () => (await import('./arena/arena.ts')).arena,
  },
  level: {
    choices: { partner: 'none' } as PartnerChoice,
    records: null,
    loadRules: async () => (await import('./level.ts')).level,
  },
  draft: { choices: {}, records: null, loadRules: async () => (await import('./level.ts')).draft },
  challenge: {
    choices: {},
    records: null,
    loadRules: async () => (await import('./challenge/challenge.ts')).challenge,
  },
};

export type ModeChoices = { [Name in ModeName]: (typeof TABLE)[Name]['choices'] };
export type ModeRecords = { [Name in ModeName]: (typeof TABLE)[Name]['records'] };

export const MODES: { [Name in ModeName]: Mode<ModeChoices[Name], ModeRecords[Name]> } = TABLE;
