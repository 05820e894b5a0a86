import * as v from 'valibot';
import { NO_PROGRESS, type Progress } from '../play/progress.ts';
import type { Format } from './store.ts';

/** Only the fields that the player chose. They are checked one by one as they are read. */
export const SETTINGS_FORMAT: Format<object> = { key: 'settings', version: 1, schema: v.looseObject({}), empty: {} };

const stageRecords = v.record(
  v.string(),
  v.object({ bestScore: v.number(), bestTicks: v.number(), flawless: v.boolean(), underPar: v.boolean() }),
);

export const PROGRESS_FORMAT: Format<Progress> = {
  key: 'progress',
  version: 1,
  schema: v.object({ easy: stageRecords, normal: stageRecords, hard: stageRecords }),
  empty: NO_PROGRESS,
};

/** Items with ids, newest first. They are checked one by one, so that a damaged item costs the others nothing. */
export const listFormat = (key: string): Format<unknown[]> => ({
  key,
  version: 1,
  schema: v.array(v.unknown()),
  empty: [],
});

export const idOf = (item: unknown) => (item as { id?: unknown } | null)?.id;

export const without = (items: unknown[], id: string) => items.filter((item) => idOf(item) !== id);

export const SLOTS = ['campaign', 'other'] as const;
export type Slot = (typeof SLOTS)[number];

export const battlesFormat = (slot: Slot) => listFormat(`${slot}-battles`);

/** A spare copy of the battle last kept, which may be moments ahead of the list's. */
export const checkpointKey = (slot: Slot) => `${slot}-checkpoint`;
