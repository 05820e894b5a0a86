import { DIFFICULTY_NAMES } from '../game/rule-sets.ts';
import { NO_PROGRESS, type Progress, type StageRecord } from '../modes/progress.ts';
import { isObject, type Format } from './store.ts';

// A first battle writes these records, so they are checked without the schema library, which loads on demand.

/** Only the fields that the player chose. They are checked one by one as they are read. */
export const SETTINGS_FORMAT: Format<Record<string, unknown>> = {
  key: 'settings',
  version: 1,
  isSound: isObject,
  empty: {},
};

const isStageRecord = (record: Partial<Record<keyof StageRecord, unknown>>) =>
  [record.bestScore, record.bestTicks].every(Number.isFinite) &&
  [record.flawless, record.underPar].every((medal) => typeof medal === 'boolean');

const areStageRecords = (records: unknown) =>
  isObject(records) && Object.values(records).every((record) => isObject(record) && isStageRecord(record));

export const PROGRESS_FORMAT: Format<Progress> = {
  key: 'progress',
  version: 1,
  isSound: (data) => isObject(data) && DIFFICULTY_NAMES.every((name) => areStageRecords(data[name])),
  empty: NO_PROGRESS,
};

/** Items with ids, newest first. They are checked one by one, so that a damaged item costs the others nothing. */
export const listFormat = (key: string): Format<unknown[]> => ({
  key,
  version: 1,
  isSound: Array.isArray,
  empty: [],
});

export const idOf = (item: unknown) => (item as { id?: unknown } | null)?.id;

export const without = (items: unknown[], id: string) => items.filter((item) => idOf(item) !== id);

export const SLOTS = ['campaign', 'other'] as const;
export type Slot = (typeof SLOTS)[number];

export const battlesFormat = (slot: Slot) => listFormat(`${slot}-battles`);

/** A spare copy of the battle last kept, which may be moments ahead of the list's. */
export const checkpointKey = (slot: Slot) => `${slot}-checkpoint`;
