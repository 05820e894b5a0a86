import { delMany } from 'idb-keyval';
import * as v from 'valibot';
import { restoreBattle, snapshotOf } from '../game/battle.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';
import { NO_PROGRESS } from '../modes/progress.ts';
import { rerun } from '../replay/playback.ts';
import { createReplay } from '../replay/replay.ts';
import { BATTLE } from './battle-schema.ts';
import { BATTLES_FORMAT, withNewerSaves } from './battle-list.ts';
import { envelopeOf, isEnvelope, loadParse, readEnvelope, LEGACY_KEYS, type RecordKey } from './record-format.ts';
import { checkItems, mergeInto, RECORDS, type RecordSpec } from './records.ts';
import type { Store } from './store.ts';

// Release 1.0.0 had one record of progress, and two slots for battles.

/** A longer battle would hold up the start. */
const LONGEST_RERUN = 20 * 60 * TICKS_PER_SECOND;

/** A tally now counts what 1.0.0 did not, such as pick-ups. Playing the recording again finds those counts. */
function recounted(stored: unknown): unknown {
  try {
    const battle = v.parse(BATTLE, stored);
    if (battle.snapshot.tick > LONGEST_RERUN) return battle;
    return { ...battle, snapshot: snapshotOf(rerun(createReplay(restoreBattle(battle.snapshot), battle.recording))) };
  } catch {
    return stored;
  }
}

/** Only the first of a slot was on offer. */
function withFirstRecounted(slot: unknown): unknown {
  if (!isEnvelope(slot) || !Array.isArray(slot.data)) return slot;
  return { ...slot, data: slot.data.map((battle, place) => (place === 0 ? recounted(battle) : battle)) };
}

/** The records that the legacy ones among these become: each at version 1 of its new key, and not yet checked. */
export function convertLegacy(records: Record<string, unknown>): [RecordKey, unknown][] {
  const { progress, 'campaign-battles': campaign, 'other-battles': other } = records;
  const successors: [RecordKey, unknown][] = [
    [
      'campaign-records',
      isEnvelope(progress) ? { ...progress, data: { solo: progress.data, pair: NO_PROGRESS } } : progress,
    ],
    ['battles', withFirstRecounted(campaign)],
    ['battles', withFirstRecounted(other)],
  ];
  return successors.filter(([, record]) => record !== undefined);
}

/** `values` are what is stored under `LEGACY_KEYS`. They are deleted once their successors are written. */
export async function migrateLegacy(store: Store, values: unknown[]): Promise<void> {
  const records = Object.fromEntries(LEGACY_KEYS.map((key, index) => [key, values[index]]));
  const writes: Promise<boolean>[] = [];
  for (const [key, stored] of convertLegacy(records)) {
    const row: RecordSpec = RECORDS[key];
    const read = readEnvelope(stored, row.format, await loadParse(row.format));
    const checked = read ? await checkItems(row, read) : envelopeOf(row.format, row.format.empty, [stored]);
    if (checked.setAside.length > (read?.setAside.length ?? 0)) store.report('setAside');
    writes.push(mergeInto(store, row, checked));
  }
  const checkpoints = [records['campaign-checkpoint'], records['other-checkpoint']]
    .map((battle) => v.safeParse(BATTLE, recounted(battle)))
    .flatMap((read) => (read.success ? [read.output] : []));
  writes.push(store.record(BATTLES_FORMAT).change((items) => withNewerSaves(items, checkpoints)));
  if ((await Promise.all(writes)).every(Boolean)) await delMany([...LEGACY_KEYS], store.transact);
}
