import * as v from 'valibot';
import { exactly, whole } from '../formats/schema.ts';
import type { State } from '../game/state.ts';
import { UPGRADE_NAMES, type UpgradeName } from '../game/upgrades/catalogue.ts';
import type { ModeRecords } from '../modes/modes.ts';
import { watchAchievements, type AchievementName } from '../play/garage/achievements.ts';
import { EMPTY_GARAGE, isPacked, mergeGarages, recordOfBattle, type GarageRecord } from '../play/garage/record.ts';
import { partsEarned, partsNeeded } from '../play/garage/unlocks.ts';
import type { LocalMatch } from '../play/local-match.ts';
import type { BattleWatcher } from '../play/session.ts';
import type { Format } from './record-format.ts';
import type { Store } from './store.ts';

const GARAGE = exactly<GarageRecord>({
  battles: v.record(v.pipe(v.string(), v.digits()), v.array(whole())),
  packed: v.pipe(v.string(), v.check(isPacked)),
  achievements: v.array(v.string()),
  seen: v.object({ parts: whole(), achievements: v.array(v.string()) }),
});

export const GARAGE_FORMAT: Format<GarageRecord, 'garage'> = {
  key: 'garage',
  migrations: [(garage) => ({ ...garage, packed: '' })],
  parse: v.parser(GARAGE),
  empty: EMPTY_GARAGE,
};

/** What the Garage needs of the player's saves. */
interface GarageSaves {
  readonly store: Store;
  readonly records: ModeRecords;
}

// These are backed by signals.
export const garageIn = ({ store }: GarageSaves) => store.record(GARAGE_FORMAT).data;
export const partsIn = (saves: GarageSaves) => partsEarned(garageIn(saves), saves.records.campaign);

/** Those that a new Expedition may offer. */
export function unlockedUpgrades(saves: GarageSaves): UpgradeName[] {
  const parts = partsIn(saves);
  return UPGRADE_NAMES.filter((name) => partsNeeded({ kind: 'upgrade', name }) <= parts);
}

export const addToGarage = (store: Store, more: Partial<GarageRecord>) =>
  store.record(GARAGE_FORMAT).change((garage) => mergeGarages(garage, more));

export function markSeen(saves: GarageSaves): void {
  const { achievements, seen } = garageIn(saves);
  const parts = partsIn(saves);
  const isNew = parts > seen.parts || achievements.some((name) => !seen.achievements.includes(name));
  if (isNew) void addToGarage(saves.store, { seen: { parts, achievements } });
}

/** Records a battle's achievements as they are earned, and its stats whenever it is saved. */
export const watchForGarage = (saves: GarageSaves, match: LocalMatch) =>
  watchSeats(saves, match.save().serial ?? 0, match.state, match.localSeats);

/** The same for these seats of any battle, such as a room's. */
export function watchSeats(saves: GarageSaves, serial: number, state: State, seats: readonly number[]) {
  const achievedIn = watchAchievements(state, seats);
  const record = (achieved: AchievementName[]) =>
    void addToGarage(saves.store, recordOfBattle(serial, state, seats, achieved));
  return {
    onTick(events) {
      const achieved = achievedIn(events).filter((name) => !garageIn(saves).achievements.includes(name));
      if (achieved.length > 0) record(achieved);
    },
    onSave: () => state.tick > 0 && record([]),
  } satisfies BattleWatcher;
}
