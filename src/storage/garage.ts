import * as v from 'valibot';
import { exactly, whole } from '../formats/schema.ts';
import { copyState } from '../game/battle.ts';
import type { State } from '../game/state.ts';
import { highestOpenRank } from '../modes/expedition/records.ts';
import type { ModeRecords } from '../modes/modes.ts';
import type { Run } from '../modes/runs/run.ts';
import { watchAchievements } from '../play/garage/achievements.ts';
import { ranksWonIn } from '../play/garage/collection.ts';
import { keyOf } from '../play/garage/news.ts';
import { recordOfRun, type Progress } from '../play/garage/progress.ts';
import { recordOfBattle } from '../play/garage/battle-stats.ts';
import { EMPTY_GARAGE, isPacked, mergeGarages, type GarageRecord } from '../play/garage/record.ts';
import { partsEarned } from '../play/garage/unlocks.ts';
import type { LocalMatch } from '../play/local-match.ts';
import type { BattleWatcher } from '../play/session.ts';
import type { Format } from './record-format.ts';
import { runEntering } from './runs.ts';
import type { Store } from './store.ts';

const GARAGE = exactly<GarageRecord>({
  battles: v.record(v.pipe(v.string(), v.digits()), v.array(whole())),
  packed: v.pipe(v.string(), v.check(isPacked)),
  achievements: v.array(v.string()),
  bests: v.record(v.string(), whole()),
  found: v.array(v.string()),
  wins: v.array(v.pipe(v.string(), v.regex(/^\w+ \d+$/))),
  told: v.array(v.string()),
  seen: v.object({ parts: whole(), achievements: v.array(v.string()) }),
});

export const GARAGE_FORMAT: Format<GarageRecord, 'garage'> = {
  key: 'garage',
  migrations: [(garage) => ({ ...garage, packed: '', bests: {}, found: [], wins: [], told: [] })],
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

export function progressIn(saves: GarageSaves): Progress {
  const garage = garageIn(saves);
  const won = ranksWonIn(garage).map(({ rank }) => rank);
  return { garage, parts: partsIn(saves), rank: highestOpenRank(saves.records.expedition, won) };
}

export const addToGarage = (store: Store, more: Partial<GarageRecord>) =>
  store.record(GARAGE_FORMAT).change((garage) => mergeGarages(garage, more));

/** Records a battle's achievements as they are earned, and the rest whenever it is saved. */
export function watchForGarage(saves: GarageSaves, match: LocalMatch): BattleWatcher {
  const { state, plan } = match;
  const run = runEntering(plan);
  const { onTick, onSave } = watchSeats(saves, match.save().serial ?? 0, state, match.localSeats, () => run);
  async function addToHistory(decided: State) {
    (await import('./run-history.ts')).recordBattle(saves.store, plan.mode, run!, decided);
  }
  return {
    onTick,
    onSave() {
      onSave();
      if (run && state.outcome) void addToHistory(copyState(state));
    },
  };
}

/** The same for these seats of any battle, such as a room's. `runOf` gives its run as it entered, if it has one. */
export function watchSeats(
  saves: GarageSaves,
  serial: number,
  state: State,
  seats: readonly number[],
  runOf: () => Run | null,
) {
  const achievedIn = watchAchievements(state, seats);
  const record = (more: Partial<GarageRecord>) => void addToGarage(saves.store, more);
  // A rank that is open as a battle begins is no news, even if an earlier release opened it.
  if (state.setup.run && !state.outcome) record({ told: [keyOf({ kind: 'rank', name: progressIn(saves).rank })] });
  return {
    onTick(events) {
      const achieved = achievedIn(events).filter((name) => !garageIn(saves).achievements.includes(name));
      if (achieved.length > 0) record(recordOfBattle(serial, state, seats, achieved));
    },
    onSave() {
      if (state.tick === 0) return;
      const battle = recordOfBattle(serial, state, seats, []);
      record({ ...battle, ...recordOfRun(mergeGarages(garageIn(saves), battle), state, seats, runOf()) });
    },
  } satisfies BattleWatcher;
}
