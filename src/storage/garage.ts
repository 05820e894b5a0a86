import * as v from 'valibot';
import { exactly, whole } from '../formats/schema.ts';
import { UPGRADE_NAMES, type UpgradeName } from '../game/upgrades/catalogue.ts';
import { watchAchievements, type AchievementName } from '../play/garage/achievements.ts';
import { EMPTY_GARAGE, mergeGarages, recordOfBattle, reviewBattle, type GarageRecord } from '../play/garage/record.ts';
import { partsEarned, partsNeeded } from '../play/garage/unlocks.ts';
import type { LocalMatch, SavedBattle } from '../play/local-match.ts';
import type { BattleWatcher } from '../play/session.ts';
import { BATTLE } from './battle-schema.ts';
import type { Format } from './record-format.ts';
import { validItems } from './lists.ts';
import type { Saves } from './saves.ts';
import { waitBriefly, type Store } from './store.ts';
import { UNREVIEWED_FORMAT } from './unreviewed.ts';

const GARAGE = exactly<GarageRecord>({
  battles: v.record(v.pipe(v.string(), v.digits()), v.array(whole())),
  achievements: v.array(v.string()),
  seen: v.object({ parts: whole(), achievements: v.array(v.string()) }),
});

export const GARAGE_FORMAT: Format<GarageRecord, 'garage'> = {
  key: 'garage',
  migrations: [],
  parse: v.parser(GARAGE),
  empty: EMPTY_GARAGE,
};

/** Brings the record into memory, with whatever other tabs and unreviewed battles add to it. It never hangs. */
export const openGarage = ({ store }: Saves) => waitBriefly(reviewPending(store));

// These are backed by signals, and are whole once the Garage is open.
export const garageIn = ({ store }: Saves) => store.record(GARAGE_FORMAT).data;
export const partsIn = (saves: Saves) => partsEarned(garageIn(saves), saves.records.campaign);

/** Those that a new Expedition may offer. */
export function unlockedUpgrades(saves: Saves): UpgradeName[] {
  const parts = partsIn(saves);
  return UPGRADE_NAMES.filter((name) => partsNeeded({ kind: 'upgrade', name }) <= parts);
}

const add = (store: Store, more: Partial<GarageRecord>) =>
  store.record(GARAGE_FORMAT).change((garage) => mergeGarages(garage, more));

export function markSeen(saves: Saves): void {
  const { achievements, seen } = garageIn(saves);
  const parts = partsIn(saves);
  if (parts > seen.parts) void add(saves.store, { seen: { parts, achievements } });
}

async function reviewPending(store: Store): Promise<void> {
  const unreviewed = store.record(UNREVIEWED_FORMAT);
  await Promise.all([store.record(GARAGE_FORMAT).sync(), unreviewed.sync()]);
  const battles = validItems(store, UNREVIEWED_FORMAT, BATTLE);
  if (battles.length === 0) return;
  const written = await add(store, battles.map(reviewBattle).reduce<GarageRecord>(mergeGarages, EMPTY_GARAGE));
  // Another tab may have stored a later moment of one meanwhile.
  const isReviewed = (item: unknown) => {
    const { id, snapshot } = (item ?? {}) as Partial<SavedBattle>;
    return battles.some((battle) => battle.id === id && battle.snapshot.tick === snapshot?.tick);
  };
  if (written) await unreviewed.change((items) => items.filter((item) => !isReviewed(item)));
}

/** Records a battle's achievements as they are earned, and its figures whenever it is saved. */
export function watchForGarage(saves: Saves, match: LocalMatch): BattleWatcher {
  const achievedIn = watchAchievements(match.state, match.localSeats);
  const record = (achieved: AchievementName[]) => void add(saves.store, recordOfBattle(match.save(), achieved));
  return {
    onTick(events) {
      const achieved = achievedIn(events).filter((name) => !garageIn(saves).achievements.includes(name));
      if (achieved.length > 0) record(achieved);
    },
    onSave: () => match.state.tick > 0 && record([]),
  };
}
