import * as v from 'valibot';
import { DRAFT } from './drafts.ts';
import { listFormat } from './record-format.ts';
import { validItems, without } from './lists.ts';
import { OWN_LEVEL } from './own-levels.ts';
import type { Saves } from './saves.ts';
import { waitBriefly } from './store.ts';

const BIN_FORMAT = listFormat('deleted-levels');

const DELETED = v.union([v.object({ id: v.string(), level: OWN_LEVEL }), v.object({ id: v.string(), draft: DRAFT })]);

/** A deleted level or a discarded draft. The id is the entry's own, since a level can be deleted in two versions. */
export type Deleted = v.InferOutput<typeof DELETED>;

/** A change shows at once. Its promise never rejects, and tells whether it was written. */
export interface Bin {
  /** The latest first. Nothing leaves by itself. */
  list(): Deleted[];
  add(entry: Deleted): Promise<boolean>;
  remove(entries: readonly Deleted[]): Promise<boolean>;
  /** Takes in what another tab wrote. */
  refresh(): Promise<void>;
}

export async function openBin({ store }: Saves): Promise<Bin> {
  const stored = store.record(BIN_FORMAT);
  async function refresh() {
    await waitBriefly(stored.sync());
  }

  await refresh();
  return {
    list: () => validItems(store, BIN_FORMAT, DELETED),
    add: (entry) => stored.change((items) => [entry, ...without(items, entry.id)]),
    remove: (entries) => stored.change((items) => entries.reduce((left, { id }) => without(left, id), items)),
    refresh,
  };
}
