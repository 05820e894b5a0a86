import * as v from 'valibot';
import type { Level } from '../game/setup.ts';
import { LEVEL } from '../formats/setup.ts';
import { listFormat, newId } from './record-format.ts';
import { validItems, without } from './lists.ts';
import { REVISION, type Revision } from './own-levels.ts';
import type { Saves } from './saves.ts';
import { waitBriefly } from './store.ts';

export interface Draft {
  /** New with every change, so that two tabs working from one draft end up with one each. */
  id: string;
  /** It need not be fit to play yet. */
  level: Level;
  /** The own level that it is a new version of. */
  editing: Revision | null;
}

/** A change shows at once. Its promise never rejects, and tells whether it was written. */
export interface Drafts {
  /** The latest first. Each stays until it is replaced or discarded. */
  list(): Draft[];
  /** `previous` is the draft that this one grew from, which it replaces, or null for a fresh start. */
  keep(work: Omit<Draft, 'id'>, previous: Draft | null): { draft: Draft; written: Promise<boolean> };
  discard(draft: Draft): Promise<boolean>;
  undoDiscard(draft: Draft): Promise<boolean>;
  /** Takes in what another tab wrote. */
  refresh(): Promise<void>;
}

// Versions 1 and 2 were both released, and hold the same.
export const DRAFTS_FORMAT = listFormat('drafts', [(drafts) => drafts]);

export const DRAFT: v.GenericSchema<unknown, Draft> = v.object({
  id: v.string(),
  level: LEVEL,
  editing: v.nullable(REVISION),
});

export async function openDrafts({ store }: Saves): Promise<Drafts> {
  const stored = store.record(DRAFTS_FORMAT);
  const add = (draft: Draft) => stored.change((items) => [draft, ...without(items, draft.id)], draft.id);
  const discard = ({ id }: Draft) => stored.change((items) => without(items, id), id);

  async function refresh() {
    await waitBriefly(stored.sync());
  }

  await refresh();
  return {
    list: () => validItems(store, DRAFTS_FORMAT, DRAFT),
    keep({ level, editing }, previous) {
      const draft = { id: newId(), level, editing: editing && { id: editing.id, updatedAt: editing.updatedAt } };
      if (previous) void discard(previous);
      return { draft, written: add(structuredClone(draft)) };
    },
    discard,
    undoDiscard: add,
    refresh,
  };
}
