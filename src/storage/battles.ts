import { get } from 'idb-keyval';
import * as v from 'valibot';
import type { SavedBattle } from '../play/local-match.ts';
import { BATTLE } from './battle-schema.ts';
import { battlesFormat, checkpointKey, type Slot } from './formats.ts';
import { soundItems } from './lists.ts';
import { waitBriefly, type Store } from './store.ts';

/** Offers the slot's first sound battle, at its latest moment. */
export async function offerBattle(
  store: Store,
  slot: Slot,
  offer: (slot: Slot, battle: SavedBattle | null) => void,
): Promise<void> {
  const readCheckpoint = async () => get<unknown>(checkpointKey(slot), store.transact);
  const { success, output: checkpoint } = v.safeParse(BATTLE, await waitBriefly(readCheckpoint().catch(() => null)));
  // No waiting from here on, or a battle kept meanwhile would be overlooked.
  const [listed = null] = soundItems(store, battlesFormat(slot), BATTLE);
  const isAhead = success && checkpoint.id === listed?.id && checkpoint.snapshot.tick > listed.snapshot.tick;
  offer(slot, isAhead ? checkpoint : listed);
}
