import * as v from 'valibot';
import { readLevelText } from '../levels/text.ts';
import { mergeProgress, type Progress } from '../modes/progress.ts';
import { BATTLE } from './battle-schema.ts';
import { DRAFT, DRAFTS_FORMAT } from './drafts.ts';
import { battlesFormat, idOf, PROGRESS_FORMAT, SETTINGS_FORMAT, SLOTS } from './formats.ts';
import { LEVELS_FORMAT, OWN_LEVEL, withLevels, type OwnLevel } from './own-levels.ts';
import type { Saves } from './saves.ts';
import { isNewer, isReadable, type Edit, type Envelope, type Format } from './store.ts';

export const MAX_BACKUP_BYTES = 16 * 1024 * 1024;

const KIND = 'tank-battle-backup';
const VERSION = 1;

/** `damaged` is a backup that was cut off or altered; `unreadable` is a file that the browser could not open. */
type BackupRefusal = 'tooLarge' | 'unreadable' | 'notUtf8' | 'notBackup' | 'newer' | 'damaged';

export type Restoration =
  | { refusal: BackupRefusal }
  | {
      refusal: null;
      levelsAdded: number;
      /** False if storage failed, and what was restored lasts only until the page closes. */
      written: boolean;
    };

/** A stored record, and how a backup's copy of it joins what is here. */
interface Part<T> {
  format: Format<T>;
  restore(incoming: T): Edit<T>;
}

function listPart<T>(
  format: Format<unknown[]>,
  isSound: (item: unknown) => boolean,
  add: (items: unknown[], incoming: T[]) => unknown[],
): Part<unknown[]> {
  return {
    format,
    restore(incoming) {
      const sound = new Set(incoming.filter(isSound));
      const damaged = incoming.filter((item) => !sound.has(item));
      return (items, setAside) => {
        addMissing(setAside, damaged);
        return add(items, [...sound] as T[]);
      };
    },
  };
}

function withNewIds(items: unknown[], incoming: unknown[]): unknown[] {
  const ids = new Set(items.map(idOf));
  return [...items, ...incoming.filter((item) => !ids.has(idOf(item)))];
}

function isPlayable(item: unknown): boolean {
  try {
    readLevelText(v.parse(OWN_LEVEL, item).text);
    return true;
  } catch {
    return false;
  }
}

const PARTS: Part<unknown>[] = [
  // What the player chose on this device wins.
  { format: SETTINGS_FORMAT, restore: (incoming) => (chosen) => ({ ...incoming, ...chosen }) } satisfies Part<
    Record<string, unknown>
  >,
  { format: PROGRESS_FORMAT, restore: (incoming) => (here) => mergeProgress(here, incoming) } satisfies Part<Progress>,
  ...SLOTS.map((slot) => listPart(battlesFormat(slot), (item) => v.is(BATTLE, item), withNewIds)),
  listPart<OwnLevel>(LEVELS_FORMAT, isPlayable, withLevels),
  listPart(DRAFTS_FORMAT, (item) => v.is(DRAFT, item), withNewIds),
] as Part<unknown>[];

const envelopeOf = (format: Format<unknown>) => v.custom<Envelope<unknown>>((stored) => isReadable(stored, format));

const BACKUP = v.object({
  records: v.object(Object.fromEntries(PARTS.map(({ format }) => [format.key, v.optional(envelopeOf(format))]))),
});

/** What is set aside can be anything that IndexedDB holds, some of which JSON cannot. */
function asJson(value: unknown): string {
  try {
    return JSON.stringify(value ?? null);
  } catch {
    return JSON.stringify(String(value));
  }
}

function addMissing(setAside: unknown[], incoming: unknown[]): void {
  const present = new Set(setAside.map(asJson));
  for (const item of incoming) if (!present.has(asJson(item))) setAside.push(item);
}

const syncAll = ({ store }: Saves) => Promise.all(PARTS.map(({ format }) => store.record(format).sync()));

/** The text of a backup file, with everything stored by any tab and anything held only in memory. */
export async function makeBackup(saves: Saves): Promise<string> {
  await syncAll(saves);
  const records = PARTS.map(({ format }) => {
    const { data, setAside } = saves.store.record(format);
    return [format.key, { version: format.version, data, setAside: setAside.map((item) => JSON.parse(asJson(item))) }];
  });
  return `${JSON.stringify({ kind: KIND, version: VERSION, records: Object.fromEntries(records) })}\n`;
}

/** Merges a backup into the saves. It erases nothing, and a refusal changes nothing. */
export async function restoreBackup(saves: Saves, file: Blob): Promise<Restoration> {
  const backup = await readBackup(file);
  if (typeof backup === 'string') return { refusal: backup };

  await syncAll(saves);
  const levels = saves.store.record(LEVELS_FORMAT);
  const levelsBefore = levels.data.length;
  const writes = PARTS.map(({ format, restore }) => {
    const incoming = backup.records[format.key];
    if (!incoming) return true;
    const merge = restore(incoming.data);
    return saves.store.record(format).change((data, setAside) => {
      addMissing(setAside, incoming.setAside);
      return merge(data, setAside);
    });
  });
  const levelsAdded = levels.data.length - levelsBefore;
  const written = (await Promise.all(writes)).every(Boolean);
  await saves.refresh();
  return { refusal: null, levelsAdded, written };
}

async function readBackup(file: Blob): Promise<v.InferOutput<typeof BACKUP> | BackupRefusal> {
  if (file.size > MAX_BACKUP_BYTES) return 'tooLarge';
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return 'unreadable';
  let text: string;
  try {
    // As a stream, so that a file cut off inside a character is called damaged like any other.
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return 'notUtf8';
  }

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return text.includes(KIND) ? 'damaged' : 'notBackup';
  }
  if (!v.is(v.looseObject({ kind: v.literal(KIND) }), json)) return 'notBackup';
  const records = json.records as Record<string, unknown> | undefined;
  if (isNewer(json, VERSION) || PARTS.some(({ format }) => isNewer(records?.[format.key], format.version))) {
    return 'newer';
  }
  const backup = v.safeParse(BACKUP, json);
  return backup.success && json.version === VERSION ? backup.output : 'damaged';
}
