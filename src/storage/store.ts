import { signal } from '@preact/signals-core';
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { within } from '../deadline.ts';

/** How long a screen waits for storage before it goes on without. A later answer still counts. */
const SCREEN_WAIT_MS = 1500;
/** Storage that is silent for this long is reported as broken. */
const SILENCE_MS = 8000;

export interface Format<T> {
  key: string;
  version: number;
  isSound(data: unknown): boolean;
  empty: T;
}

/** Runs on the copy in memory, and again on what is stored. It may push what it cannot read to `setAside`. */
export type Edit<T> = (data: T, setAside: unknown[]) => T;

/** One stored record, with its copy in memory. Its promises never reject, and tell whether storage took the write. */
interface Stored<T> {
  /** Backed by a signal. */
  readonly data: T;
  setAside: unknown[];
  /** An edit takes the place of an unwritten one with the same `subject`. */
  change(edit: Edit<T>, subject?: unknown): Promise<boolean>;
  /** Takes in what is stored, and writes any edits that are waiting. */
  sync(): Promise<boolean>;
}

export interface Store {
  record<T>(format: Format<T>): Stored<T>;
  reportTrouble(): void;
  transact: UseStore;
}

/** A record as it is stored. */
export interface Envelope<T> {
  version: number;
  data: T;
  setAside: unknown[];
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isReadable = <T>(stored: unknown, { version, isSound }: Format<T>): stored is Envelope<T> =>
  isObject(stored) && stored.version === version && Array.isArray(stored.setAside) && isSound(stored.data);

export const isNewer = (stored: unknown, version: number) => isObject(stored) && Number(stored.version) > version;

export const waitBriefly = (work: Promise<unknown>) => within(SCREEN_WAIT_MS, work, null);

export function createGameStore(onTrouble: () => void): Store {
  const transact = createStore('tank-battle', 'records');
  const records: Record<string, unknown> = {};
  let troubled = false;

  function reportTrouble() {
    if (troubled) return;
    troubled = true;
    onTrouble();
  }

  function openRecord<T>(format: Format<T>): Stored<T> {
    const { key, version } = format;
    const unwritten = new Map<unknown, Edit<T>>();
    const current = signal(format.empty);
    let lastWritten: Envelope<T> = { version, data: format.empty, setAside: [] };

    // Reading and writing share a transaction, so no other tab can come between them.
    async function merge(table: IDBObjectStore) {
      const stored = await promisifyRequest<unknown>(table.get(key));
      if (isNewer(stored, version)) return false;
      const readable = isReadable(stored, format);
      const damaged = !readable && stored !== undefined;
      let { data, setAside } = readable ? stored : lastWritten;
      setAside = damaged ? [...setAside, stored] : [...setAside];
      if (damaged) reportTrouble();

      const edits = [...unwritten];
      for (const [, edit] of edits) data = edit(data, setAside);
      current.value = data;
      record.setAside = [...setAside];
      const merged = { version, data, setAside };
      if (damaged || edits.length > 0) table.put(merged, key);
      await promisifyRequest(table.transaction);

      lastWritten = merged;
      for (const [subject, edit] of edits) if (unwritten.get(subject) === edit) unwritten.delete(subject);
      return true;
    }

    const record: Stored<T> = {
      get data() {
        return current.value;
      },
      setAside: [],
      change(edit, subject = edit) {
        unwritten.delete(subject);
        unwritten.set(subject, edit);
        current.value = edit(current.peek(), record.setAside);
        return record.sync();
      },
      async sync() {
        try {
          if (await within(SILENCE_MS, transact('readwrite', merge), false)) return true;
        } catch {
          // Blocked or full. The edits wait for the next try.
        }
        reportTrouble();
        return false;
      },
    };
    return record;
  }

  return {
    record: <T>(format: Format<T>) => (records[format.key] ??= openRecord(format)) as Stored<T>,
    reportTrouble,
    transact,
  };
}

/** Overwrites without reading first. Unlike a record's write, it gets through from a page that is closing. */
export async function writeOutright({ transact }: Store, key: string, value: unknown): Promise<void> {
  await transact('readwrite', (table) => {
    table.put(value, key);
    table.transaction.commit();
  });
}

/** Firefox asks the player, so this is for moments when there is something worth keeping. */
export const askToPersist = () => void navigator.storage?.persist().catch(() => {});
