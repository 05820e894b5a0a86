// 2.1.0 stored a first visit's stage 1 here until it had fetched the Garage's code. Nothing adds to the record now.
import { promisifyRequest } from 'idb-keyval';
import { reviewBattle } from '../play/garage/battle-stats.ts';
import { EMPTY_GARAGE, mergeGarages, type GarageRecord } from '../play/garage/record.ts';
import type { SavedBattle } from '../play/local-match.ts';
import { BATTLE } from './battle-schema.ts';
import { addToGarage } from './garage.ts';
import { validItems } from './lists.ts';
import { isEnvelope, listFormat, UNREVIEWED_KEY } from './record-format.ts';
import type { Store } from './store.ts';

const FORMAT = listFormat(UNREVIEWED_KEY);

/** Counts those battles in the Garage by rerunning them. The record goes once nothing is left in it. */
export async function migrateUnreviewed(store: Store): Promise<void> {
  const unreviewed = store.record(FORMAT);
  await unreviewed.sync();
  const battles = validItems(store, FORMAT, BATTLE);
  const earned = battles.map(reviewBattle).reduce<GarageRecord>(mergeGarages, EMPTY_GARAGE);
  if (!(await addToGarage(store, earned))) return;

  // A tab that still runs 2.1.0 may have stored a later moment of one meanwhile.
  const isCounted = (item: unknown) => {
    const { id, snapshot } = (item ?? {}) as Partial<SavedBattle>;
    return battles.some((battle) => battle.id === id && battle.snapshot.tick === snapshot?.tick);
  };
  await unreviewed.change((items) => items.filter((item) => !isCounted(item)));
  await store.transact('readwrite', async (table) => {
    const left = await promisifyRequest<unknown>(table.get(UNREVIEWED_KEY));
    if (isEnvelope(left) && [left.data, left.setAside].flat().length === 0) table.delete(UNREVIEWED_KEY);
    await promisifyRequest(table.transaction);
  });
}
