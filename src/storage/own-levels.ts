import * as v from 'valibot';
import { listFormat, newId } from './record-format.ts';
import { idOf, validItems, without } from './lists.ts';
import type { Saves } from './saves.ts';
import { askToPersist, waitBriefly } from './store.ts';

export const LEVELS_FORMAT = listFormat('levels');

/** `updatedAt` is in milliseconds since 1970, and differs with every save. */
export const REVISION = v.object({ id: v.string(), updatedAt: v.number() });
export const OWN_LEVEL = v.object({ ...REVISION.entries, text: v.string() });

/** An own level as it was at one moment. */
export type Revision = v.InferOutput<typeof REVISION>;
export type OwnLevel = v.InferOutput<typeof OWN_LEVEL>;

interface Saved {
  level: OwnLevel;
  written: Promise<boolean>;
}

/** A change shows at once. Its promise never rejects, and tells whether it was written. */
export interface OwnLevels {
  /** The latest saved first. */
  list(): OwnLevel[];
  /** Saves a new level, or over `opened`. If another tab has changed that one since, both versions are kept. */
  save(text: string, opened?: Revision | null): Saved;
  /** Spares the level if another tab has changed it since. */
  remove(level: OwnLevel): Promise<boolean>;
  undoRemove(level: OwnLevel): Promise<boolean>;
  /** Takes in what another tab wrote. */
  refresh(): Promise<void>;
}

const isOwnLevel = (item: unknown): item is OwnLevel => v.is(OWN_LEVEL, item);

/** Adds those that are missing. One whose id is taken by another text gets an id of its own. */
export function withLevels(items: unknown[], levels: readonly OwnLevel[]): unknown[] {
  const ids = new Set(items.map(idOf));
  const texts = new Set(items.filter(isOwnLevel).map(({ text }) => text));
  const merged = [...items];
  for (const level of levels) {
    if (ids.has(level.id) && texts.has(level.text)) continue;
    let { id } = level;
    for (let copy = 2; ids.has(id); copy++) id = `${level.id}.${copy}`;
    merged.push({ ...level, id });
    ids.add(id);
    texts.add(level.text);
  }
  return merged;
}

export async function openOwnLevels({ store }: Saves): Promise<OwnLevels> {
  const stored = store.record(LEVELS_FORMAT);
  const isAt = (item: unknown, { id, updatedAt }: Revision) =>
    idOf(item) === id && isOwnLevel(item) && item.updatedAt === updatedAt;

  function save(text: string, opened?: Revision | null): Saved {
    askToPersist();
    const level = { id: opened?.id ?? newId(), text, updatedAt: Math.max(Date.now(), (opened?.updatedAt ?? 0) + 1) };
    const written = stored.change((items, setAside) => {
      const present = items.find((item) => idOf(item) === level.id);
      const saved = [level, ...without(items, level.id)];
      if (present === undefined || (opened && isAt(present, opened))) return saved;
      if (isOwnLevel(present)) return withLevels(saved, [present]);
      setAside.push(present);
      return saved;
    });
    return { level, written };
  }

  async function refresh() {
    await waitBriefly(stored.sync());
  }

  await refresh();
  return {
    list: () => validItems(store, LEVELS_FORMAT, OWN_LEVEL).sort((a, b) => b.updatedAt - a.updatedAt),
    save,
    remove: (level) => stored.change((items) => items.filter((item) => !isAt(item, level))),
    undoRemove: (level) => stored.change((items) => withLevels(items, [level])),
    refresh,
  };
}
