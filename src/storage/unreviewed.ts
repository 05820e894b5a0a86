import type { SavedBattle } from '../play/local-match.ts';
import { listFormat } from './record-format.ts';
import type { Store } from './store.ts';

/** Battles fought before the Garage's code had loaded. It takes them in when it does. */
export const UNREVIEWED_FORMAT = listFormat('unreviewed-battles');

/** Takes the place of an earlier moment of the same battle. */
export function keepForReview(store: Store, live: SavedBattle): void {
  const battle = structuredClone(live);
  const others = (items: unknown[]) => items.filter((item) => (item as SavedBattle | null)?.id !== battle.id);
  void store.record(UNREVIEWED_FORMAT).change((items) => [battle, ...others(items)], battle.id);
}
