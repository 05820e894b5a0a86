import * as v from 'valibot';
import type { Schema } from '../formats/schema.ts';
import { readLevelText } from '../levels/text.ts';
import { campaign } from '../modes/campaign.ts';
import { daily } from '../modes/daily/daily.ts';
import { expedition } from '../modes/expedition/expedition.ts';
import { NO_RECORDS } from '../modes/mode.ts';
import { skirmish } from '../modes/skirmish.ts';
import { mergeGarages } from '../play/garage/record.ts';
import { withEntries } from '../modes/challenge/rivals.ts';
import { BATTLE } from './battle-schema.ts';
import { BATTLES_FORMAT, missingFrom, withNewerSaves } from './battle-list.ts';
import { CHALLENGE_ENTRY, CHALLENGES_FORMAT, editEntries } from './challenges.ts';
import { DRAFT, DRAFTS_FORMAT } from './drafts.ts';
import {
  asJson,
  loadParse,
  readEnvelope,
  versionOf,
  type Envelope,
  type Format,
  type RecordKey,
} from './record-format.ts';
import { GARAGE_FORMAT } from './garage.ts';
import { KEPT_REPLAY, REPLAYS_FORMAT } from './kept-replays.ts';
import { idOf } from './lists.ts';
import { recordsFormat } from './mode-formats.ts';
import { LEVELS_FORMAT, OWN_LEVEL, withLevels } from './own-levels.ts';
import { HISTORY_FORMAT, PAST_RUN, withPastRuns } from './run-history.ts';
import { SAVED_RUN } from './run-schemas.ts';
import { RUNS_FORMAT, withRuns } from './runs.ts';
import { SETTINGS_FORMAT } from './settings.ts';
import type { Store } from './store.ts';

/** A record, and how another copy of it joins this device's: from a backup, an older release, or what was set aside. */
export interface RecordSpec<T = any, Key extends string = string> {
  format: Format<T, Key>;
  /** Loses nothing of either. Merging the same data again must add nothing. */
  merge(ours: T, theirs: T): T;
  /** For a list: what each item from elsewhere must be. */
  item?: Schema<unknown>;
}

const row = <T, Key extends string>(format: Format<T, Key>, merge: RecordSpec<T>['merge']): RecordSpec<T, Key> => ({
  format,
  merge,
});

const listRow = <Item, Key extends string>(
  format: Format<unknown[], Key>,
  item: Schema<Item>,
  add: (ours: unknown[], theirs: Item[]) => unknown[],
): RecordSpec<unknown[], Key> => ({ format, item, merge: add as RecordSpec<unknown[]>['merge'] });

function withNewIds(items: unknown[], incoming: unknown[]): unknown[] {
  const ids = new Set(items.map(idOf));
  return [...items, ...incoming.filter((item) => !ids.has(idOf(item)))];
}

function isLevelText(text: string): boolean {
  try {
    readLevelText(text);
    return true;
  } catch {
    return false;
  }
}

const PLAYABLE_LEVEL = v.pipe(
  OWN_LEVEL,
  v.check(({ text }) => isLevelText(text)),
);

export const RECORDS: { [Key in RecordKey]: RecordSpec<any, Key> } = {
  settings: row(SETTINGS_FORMAT, (ours, theirs) => ({ ...theirs, ...ours })),
  'campaign-records': row(recordsFormat('campaign'), campaign.merge),
  'expedition-records': row(recordsFormat('expedition'), expedition.merge),
  'daily-records': row(recordsFormat('daily'), daily.merge),
  'practice-records': row(recordsFormat('practice'), NO_RECORDS.merge),
  'weekly-records': row(recordsFormat('weekly'), expedition.merge),
  'skirmish-records': row(recordsFormat('skirmish'), skirmish.merge),
  'arena-records': row(recordsFormat('arena'), NO_RECORDS.merge),
  'level-records': row(recordsFormat('level'), NO_RECORDS.merge),
  'draft-records': row(recordsFormat('draft'), NO_RECORDS.merge),
  'challenge-records': row(recordsFormat('challenge'), NO_RECORDS.merge),
  battles: listRow(BATTLES_FORMAT, BATTLE, (ours, theirs) => [
    ...withNewerSaves(ours, theirs),
    ...missingFrom(ours, theirs),
  ]),
  runs: listRow(RUNS_FORMAT, SAVED_RUN, withRuns),
  levels: listRow(LEVELS_FORMAT, PLAYABLE_LEVEL, withLevels),
  drafts: listRow(DRAFTS_FORMAT, DRAFT, withNewIds),
  challenges: listRow(CHALLENGES_FORMAT, CHALLENGE_ENTRY, (ours, theirs) =>
    editEntries(ours, (entries) => withEntries(entries, theirs)),
  ),
  replays: listRow(REPLAYS_FORMAT, KEPT_REPLAY, withNewIds),
  garage: row(GARAGE_FORMAT, mergeGarages),
  history: listRow(HISTORY_FORMAT, PAST_RUN, withPastRuns),
};

/** How long checking may hold the page before it lets it draw and answer. */
const SLICE_MS = 20;

/** Moves a list's unreadable items to `setAside`, a few at a time. `onChecked` is told how many are done. */
export async function checkItems<T>(
  { item }: RecordSpec<T>,
  incoming: Envelope<T>,
  onChecked = (_count: number) => {},
) {
  if (!item) return incoming;
  const [valid, setAside] = [[] as unknown[], [...incoming.setAside]];
  let pausedAt = performance.now();
  for (const [index, unchecked] of (incoming.data as unknown[]).entries()) {
    const { success, output } = v.safeParse(item, unchecked, { abortEarly: true });
    if (success) valid.push(output);
    else setAside.push(unchecked);
    if (performance.now() - pausedAt < SLICE_MS) continue;
    onChecked(index + 1);
    await new Promise((resume) => setTimeout(resume));
    pausedAt = performance.now();
  }
  return { ...incoming, data: valid as T, setAside };
}

/** Merges a checked copy into the stored record. Tells whether it was written. */
export function mergeInto<T>(store: Store, { format, merge }: RecordSpec<T>, incoming: Envelope<T>): Promise<boolean> {
  return store.record(format).change((ours, setAside) => {
    const present = new Set(setAside.map(asJson));
    for (const item of incoming.setAside) if (!present.has(asJson(item))) setAside.push(item);
    return merge(ours, incoming.data);
  });
}

/** What was set aside is a whole record, or a list's item whose version is not known. Null if it is still unreadable. */
async function readAgain<T>(from: RecordSpec<T>, value: unknown): Promise<Envelope<T> | null> {
  const latest = versionOf(from.format);
  const asItems = Array.from({ length: latest }, (_, age) => ({ version: latest - age, data: [value], setAside: [] }));
  const parse = await loadParse(from.format);
  const whole = readEnvelope(value, from.format, parse);
  if (whole) return checkItems(from, whole);
  for (const list of from.item ? asItems : []) {
    const read = readEnvelope(list, from.format, parse);
    const checked = read && (await checkItems(from, read));
    if (checked?.setAside.length === 0) return checked;
  }
  return null;
}

/** Takes back whatever this version can read and an earlier one could not. Tells whether there was any. */
export async function retrySetAside(store: Store, key: string): Promise<boolean> {
  const from = (RECORDS as Record<string, RecordSpec | undefined>)[key];
  if (!from) return false;
  const record = store.record(from.format);
  const found = new Map<string, Envelope<unknown>>();
  for (const value of record.setAside) {
    const read = await readAgain(from, value);
    if (read) found.set(asJson(value), read);
  }
  if (found.size === 0) return false;
  await record.change((ours, setAside) => {
    const taken = setAside.flatMap((value) => found.get(asJson(value)) ?? []);
    const left = setAside.filter((value) => !found.has(asJson(value)));
    setAside.splice(0, Infinity, ...left, ...taken.flatMap((read) => read.setAside));
    return taken.reduce((data, read) => from.merge(data, read.data), ours);
  });
  return true;
}
