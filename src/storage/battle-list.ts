import type { SavedBattle } from '../play/local-match.ts';
import { listFormat } from './record-format.ts';
import { withRoute } from './run-migration.ts';

/** Every mode's battles. Continue offers the first of each mode. */
export const BATTLES_FORMAT = listFormat('battles', [(battles) => battles.map(withRoute)]);

/** Two modes may use one id, as when a Skirmish is played again as a challenge. */
export type BattleName = Pick<SavedBattle, 'mode' | 'id'>;

export const keyOf = (item: unknown) => `${(item as BattleName | null)?.mode} ${(item as BattleName | null)?.id}`;
export const withoutBattle = (items: unknown[], battle: BattleName) =>
  items.filter((item) => keyOf(item) !== keyOf(battle));

/** Whether `item` is an earlier moment of `battle`. */
export const isBehind = (item: unknown, battle: SavedBattle) =>
  keyOf(item) === keyOf(battle) && (item as SavedBattle).snapshot?.tick < battle.snapshot.tick;

/** The list with each battle replaced by any later save of it. */
export const withNewerSaves = (items: unknown[], saves: SavedBattle[]) =>
  items.map((item) => saves.find((moment) => isBehind(item, moment)) ?? item);

export function missingFrom(items: unknown[], battles: SavedBattle[]): SavedBattle[] {
  const keys = new Set(items.map(keyOf));
  return battles.filter((battle) => !keys.has(keyOf(battle)));
}
