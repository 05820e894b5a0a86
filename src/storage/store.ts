import { signal } from '@preact/signals-core';
import { promisifyRequest, type UseStore } from 'idb-keyval';
import { within } from '../deadline.ts';
import { connect } from './connection.ts';
import { asJson, envelopeOf, isNewer, loadParse, readEnvelope, type Envelope, type Format } from './record-format.ts';

/** How long a screen waits for storage before it goes on without. A later answer still counts. */
const SCREEN_WAIT_MS = 1500;
/** Storage that is silent for this long is reported as broken. */
const SILENCE_MS = 8000;

/** What the player must be told: a change was not written, or something stored could not be read. */
export type StorageTrouble = 'cannotSave' | 'setAside';

/** Runs on the copy in memory, and again on what is stored. It may push what it cannot read to `setAside`. */
type Edit<T> = (data: T, setAside: unknown[]) => T;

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
  /** Whether any change lasts only until the page closes, because its write failed. Backed by a signal. */
  readonly hasUnsaved: boolean;
  /** Whether storage that was reported as broken was only slow, and has written everything since. Backed by a signal. */
  readonly hasCaughtUp: boolean;
  report(trouble: StorageTrouble): void;
  transact: UseStore;
}

interface Listeners {
  /** Called once for each kind, and again only after storage has caught up. */
  onTrouble(trouble: StorageTrouble): void;
  /** Called when a record turns out to have come with something set aside. */
  onSetAside(format: Format<unknown>): void;
}

export const waitBriefly = (work: Promise<unknown>) => within(SCREEN_WAIT_MS, work, null);
export const waitPatiently = (work: Promise<unknown>) => within(SILENCE_MS, work, null);

/** Firefox asks the player, so this is for moments when there is something worth keeping. */
export const askToPersist = () => void navigator.storage?.persist().catch(() => {});

export function createGameStore({ onTrouble, onSetAside }: Listeners): Store {
  const transact = connect();
  const records: Record<string, Stored<any>> = {};
  const reported = new Set<StorageTrouble>();
  const unsavedKeys = signal<string[]>([]);
  const hasCaughtUp = signal(false);

  function report(trouble: StorageTrouble) {
    if (reported.has(trouble)) return;
    if (trouble === 'cannotSave') hasCaughtUp.value = false;
    reported.add(trouble);
    onTrouble(trouble);
  }

  function noteUnsaved(key: string, isUnsaved: boolean) {
    const keys = unsavedKeys.peek();
    if (keys.includes(key) === isUnsaved) return;
    unsavedKeys.value = isUnsaved ? [...keys, key] : keys.filter((other) => other !== key);
  }

  function noteLateWrite(key: string, isMoreUnwritten: boolean) {
    noteUnsaved(key, isMoreUnwritten);
    if (unsavedKeys.peek().length === 0 && reported.delete('cannotSave')) hasCaughtUp.value = true;
  }

  function openRecord<T>(format: Format<T>): Stored<T> {
    const unwritten = new Map<unknown, Edit<T>>();
    const current = signal(format.empty);
    let lastWritten: Envelope<T> | undefined;
    let parse = typeof format.parse === 'function' ? format.parse : null;

    /** Without its schema, a record can still be written for as long as only this page has. */
    const needsSchema = (stored: unknown) => !parse && stored !== undefined && asJson(stored) !== asJson(lastWritten);

    // Reading and writing share a transaction, so no other tab can come between them.
    async function merge(table: IDBObjectStore) {
      const stored = await promisifyRequest<unknown>(table.get(format.key));
      if (isNewer(stored, format)) return false;
      if (needsSchema(stored)) return 'needsSchema';
      const read = parse && readEnvelope(stored, format, parse);
      const damaged = parse && !read && stored !== undefined;
      let { data, setAside } = read ?? lastWritten ?? envelopeOf(format, format.empty, []);
      setAside = damaged ? [...setAside, stored] : [...setAside];
      if (damaged) report('setAside');

      const edits = [...unwritten];
      for (const [, edit] of edits) data = edit(data, setAside);
      const merged = envelopeOf(format, data, setAside);
      if (damaged || edits.length > 0) table.put(merged, format.key);
      record.setAside = [...setAside];
      current.value = data;
      table.transaction.commit();
      await promisifyRequest(table.transaction);

      for (const [subject, edit] of edits) if (unwritten.get(subject) === edit) unwritten.delete(subject);
      if (!lastWritten && read?.setAside.length) onSetAside(format);
      lastWritten = merged;
      return true;
    }

    async function write(): Promise<boolean> {
      const written = await transact('readwrite', merge);
      if (written !== 'needsSchema') return written;
      parse = await loadParse(format);
      return write();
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
        // If storage is blocked or full, the edits wait for the next try.
        const writing = write().catch(() => false);
        const written = await within(SILENCE_MS, writing, false);
        if (!written) void writing.then((isWritten) => isWritten && noteLateWrite(format.key, unwritten.size > 0));
        noteUnsaved(format.key, !written && unwritten.size > 0);
        if (!written) report('cannotSave');
        // Storage works again, and nothing else may touch those records before the page closes.
        else for (const key of unsavedKeys.peek()) void records[key]!.sync();
        return written;
      },
    };
    return record;
  }

  return {
    record: <T>(format: Format<T>) => (records[format.key] ??= openRecord(format)) as Stored<T>,
    get hasUnsaved() {
      return unsavedKeys.value.length > 0;
    },
    get hasCaughtUp() {
      return hasCaughtUp.value;
    },
    report,
    transact,
  };
}
