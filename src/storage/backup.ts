import * as v from 'valibot';
import { plainLine } from '../levels/sanitise.ts';
import type { ChallengeEntry } from '../modes/challenge/rivals.ts';
import type { SavedBattle } from '../play/local-match.ts';
import {
  asJson,
  envelopeOf,
  isNewer,
  loadParse,
  readEnvelope,
  type Envelope,
  type RecordKey,
} from './record-format.ts';
import { triage } from './backup-triage.ts';
import { challengesIn } from './challenges.ts';
import { choicesFrom } from './mode-formats.ts';
import { checkItems, mergeInto, RECORDS, type RecordSpec } from './records.ts';
import { convertLegacy } from './legacy.ts';
import type { Saves } from './saves.ts';
import { validFields } from './settings-schema.ts';
import { SETTINGS_FORMAT, settingsFrom, type StoredSettings } from './settings.ts';

/** A browser cannot hold a longer string, so the game never writes a larger backup. */
export const MAX_BACKUP_BYTES = 2 ** 31;
/** Above this, a file is read only if it begins like a backup. */
const LARGE_BYTES = 16 * 2 ** 20;
const BEGINNING_BYTES = 4096;

const KIND = 'tank-battle-backup';
/** Rises with each release that adds a record or an edition, so that older pages ask for an update. */
const VERSION = 4;

/** `damaged` is a backup that was cut off or altered; `unreadable` is a file that the browser could not open. */
export type BackupRefusal = 'tooLarge' | 'unreadable' | 'notUtf8' | 'notBackup' | 'newer' | 'damaged';

/** What a restore did, and what it leaves for the player to decide. */
export interface Restored {
  refusal: null;
  /** For each record that gained something: how many items, or 1 if it is not a list. */
  added: Partial<Record<RecordKey, number>>;
  /** How many items of each list could not be read. They are set aside. */
  damaged: Partial<Record<RecordKey, number>>;
  /** False if storage failed, and what was restored lasts only until the page closes. */
  written: boolean;
  /** Battles that are further on than their mode's here. To take one, pass it to `saveBattle`. */
  furtherOn: SavedBattle[];
  /** How many settings differ from this device's. */
  otherSettings: number;
  takeSettings(): Promise<boolean>;
}

const KEYS = Object.keys(RECORDS) as RecordKey[];

const syncAll = ({ store }: Saves) => Promise.all(KEYS.map((key) => store.record<unknown>(RECORDS[key].format).sync()));

/** The text of a backup file, with everything stored by any tab and anything held only in memory. */
export async function makeBackup(saves: Saves): Promise<string> {
  await Promise.all([saves.refresh(), syncAll(saves)]);
  const records = KEYS.flatMap((key) => {
    const { format }: RecordSpec = RECORDS[key];
    const { data, setAside } = saves.store.record(format);
    const plain = setAside.map((item) => JSON.parse(asJson(item)));
    return data === null ? [] : [[key, envelopeOf(format, data, plain)]];
  });
  return `${JSON.stringify({ kind: KIND, version: VERSION, records: Object.fromEntries(records) })}\n`;
}

/** What may be taken from a friend's backup without becoming that friend. */
const SHARED_KEYS: RecordKey[] = ['levels', 'drafts', 'replays'];

/**
 * Merges a backup into the saves. It erases nothing, and a refusal changes nothing. `onProgress` gets 0 to 1.
 * `isOwn` is asked about a backup that may be someone else's, with their name, which may be empty.
 */
export async function restoreBackup(
  saves: Saves,
  file: Blob,
  onProgress = (_done: number) => {},
  isOwn = async (_name: string) => true,
): Promise<Restored | { refusal: BackupRefusal }> {
  const parts = await readBackup(file);
  if (typeof parts === 'string') return { refusal: parts };
  const { checked: all, damaged } = await checkParts(parts, onProgress);
  await Promise.all([saves.refresh(), syncAll(saves)]);
  const stranger = strangerIn(saves, all);
  const isFriends = stranger !== null && !(await isOwn(stranger));
  const checked = all.filter(([key]) => !isFriends || SHARED_KEYS.includes(key));

  const added: Restored['added'] = {};
  const writes: Promise<boolean>[] = [];
  const chosen = dataIn<StoredSettings>(checked, 'settings');
  // A backup of 1.0.0 has two lists of battles.
  const itemsOf = (wanted: RecordKey) => checked.flatMap(([key, { data }]) => (key === wanted ? data : []));
  const { battles, runs, furtherOn } = triage(saves, itemsOf('battles'), itemsOf('runs'));
  for (const [key, part] of checked) {
    // What would take the place of something here waits for the player's word.
    const incoming = { ...part };
    if (key === 'settings') incoming.data = {};
    if (key === 'battles') incoming.data = battles;
    if (key === 'runs') incoming.data = runs;
    const row: RecordSpec = RECORDS[key];
    const before = saves.store.record(row.format).data;
    writes.push(mergeInto(saves.store, row, incoming));
    const after = saves.store.record(row.format).data;
    if (key === 'runs')
      count(added, 'battles', runs.filter(({ mode }) => !battles.some((battle) => battle.mode === mode)).length);
    else count(added, key, row.item ? after.length - before.length : Number(asJson(after) !== asJson(before)));
  }
  const written = (await Promise.all(writes)).every(Boolean);
  await saves.refresh();

  const settings = saves.store.record(SETTINGS_FORMAT);
  const otherSettings = chosen ? differences(validFields(settings.data), validFields(chosen)) : 0;
  async function takeSettings() {
    const taken = await settings.change((ours) => (chosen ? withHintsSeen(chosen, ours) : ours));
    await saves.refresh();
    return taken;
  }
  return { refusal: null, added, damaged, written, furtherOn, otherSettings, takeSettings };
}

type Part = [RecordKey, Envelope<any>];

const dataIn = <T>(parts: Part[], wanted: RecordKey): T | undefined => parts.find(([key]) => key === wanted)?.[1].data;

/** The name of the backup's player, if it has signed challenges as someone who is not known here, or has another name. */
function strangerIn(saves: Saves, parts: Part[]): string | null {
  const signed = (dataIn<ChallengeEntry[]>(parts, 'challenges') ?? []).filter(({ isOwn }) => isOwn);
  const { isSelf } = challengesIn(saves).rivalry();
  if (signed.some(({ sender }) => isSelf(sender))) return null;
  const theirs = plainLine(settingsFrom(validFields(dataIn(parts, 'settings') ?? {})).playerName);
  const ours = plainLine(saves.settings.playerName);
  return signed.length > 0 || (theirs && ours && theirs !== ours) ? theirs : null;
}

/** What a backup left at its default returns to it. Hints are no choice, and stay seen. */
function withHintsSeen(theirs: StoredSettings, ours: StoredSettings): StoredSettings {
  const hintsSeen = [...new Set([theirs, ours].flatMap((chosen) => settingsFrom(validFields(chosen)).hintsSeen))];
  return hintsSeen.length > 0 ? { ...theirs, hintsSeen } : theirs;
}

function count(counts: Restored['added'], key: RecordKey, more: number): void {
  if (more > 0) counts[key] = (counts[key] ?? 0) + more;
}

async function checkParts(parts: Part[], onProgress: (done: number) => void) {
  const sizeOf = ([key, { data }]: Part): number => (RECORDS[key].item ? data.length : 0);
  const total = parts.reduce((sum, part) => sum + sizeOf(part), 0);
  const checked: Part[] = [];
  const damaged: Restored['damaged'] = {};
  let done = 0;
  for (const part of parts) {
    const [key, incoming] = part;
    const valid = await checkItems<unknown>(RECORDS[key], incoming, (items) => onProgress((done + items) / total));
    count(damaged, key === 'runs' ? 'battles' : key, valid.setAside.length - incoming.setAside.length);
    checked.push([key, valid]);
    done += sizeOf(part);
  }
  return { checked, damaged };
}

/** How many settings and choices that the player can see would change. */
function differences(ours: StoredSettings, theirs: StoredSettings): number {
  const inForce = (chosen: StoredSettings) =>
    [{ ...settingsFrom(chosen), hintsSeen: null }, ...Object.values(choicesFrom(chosen))]
      .flatMap(Object.values)
      .map(asJson);
  const before = inForce(ours);
  return inForce(theirs).filter((value, index) => value !== before[index]).length;
}

const BACKUP = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  records: v.record(v.string(), v.unknown()),
});

async function readBackup(file: Blob): Promise<Part[] | BackupRefusal> {
  const json = await readJson(file);
  if (typeof json === 'string') return json;
  if (Number(json.version) > VERSION) return 'newer';
  const { success, output } = v.safeParse(BACKUP, json);
  if (!success) return 'damaged';

  const { records } = output;
  const stored = [
    ...KEYS.filter((key) => key in records).map((key) => [key, records[key]] as const),
    ...convertLegacy(records),
  ];
  if (stored.some(([key, record]) => isNewer(record, RECORDS[key].format))) return 'newer';
  const parts: Part[] = [];
  for (const [key, record] of stored) {
    const { format }: RecordSpec = RECORDS[key];
    const read = readEnvelope(record, format, await loadParse(format));
    if (!read) return 'damaged';
    parts.push([key, read]);
  }
  return parts;
}

async function readJson(file: Blob): Promise<Record<string, unknown> | BackupRefusal> {
  let bytes: ArrayBuffer;
  try {
    if (file.size > LARGE_BYTES && !(await file.slice(0, BEGINNING_BYTES).text()).includes(KIND)) return 'notBackup';
    if (file.size > MAX_BACKUP_BYTES) return 'tooLarge';
    bytes = await file.arrayBuffer();
  } catch {
    return 'unreadable';
  }

  let text: string;
  try {
    // As a stream, so that a file cut off inside a character is called damaged like any other.
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch (error) {
    return error instanceof TypeError ? 'notUtf8' : 'tooLarge';
  }

  try {
    const json: unknown = JSON.parse(text);
    return v.is(v.looseObject({ kind: v.literal(KIND) }), json) ? json : 'notBackup';
  } catch {
    return text.includes(KIND) ? 'damaged' : 'notBackup';
  }
}
