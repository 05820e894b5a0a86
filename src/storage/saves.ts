import { computed, signal } from '@preact/signals-core';
import { get, getMany } from 'idb-keyval';
import { MODE_NAMES, type ModeName } from '../modes/mode.ts';
import { MODES, type ModeChoices, type ModeRecords } from '../modes/modes.ts';
import type { Run } from '../modes/runs/run.ts';
import type { SavedBattle } from '../play/local-match.ts';
import { BATTLES_FORMAT } from './battle-list.ts';
import { createBattles } from './battles.ts';
import { GARAGE_FORMAT } from './garage.ts';
import { asJson, LEGACY_KEYS, UNREVIEWED_KEY, type Format } from './record-format.ts';
import { prefixedWithMode, byMode, choicesFrom, recordsFormat } from './mode-formats.ts';
import { createRuns } from './runs.ts';
import { SETTINGS_FORMAT, settingsFrom, type StoredSettings, type Settings } from './settings.ts';
import { askToPersist, createGameStore, waitBriefly, waitPatiently, type StorageTrouble, type Store } from './store.ts';

/**
 * What it holds is backed by signals, and cheap enough to read every frame.
 * A change shows at once. Its promise never rejects, and tells whether it was written.
 */
export interface Saves {
  readonly settings: Settings;
  readonly choices: ModeChoices;
  readonly records: ModeRecords;
  /** What Continue offers in each mode. */
  readonly battles: Record<ModeName, SavedBattle | null>;
  /** The run that Continue offers in each mode, as it stands. It need not have a battle. */
  readonly runs: Record<ModeName, Run | null>;
  /** For the records that load on demand. */
  readonly store: Store;
  changeSettings(changes: Partial<Settings>): Promise<boolean>;
  changeChoices<Name extends ModeName>(mode: Name, changes: Partial<ModeChoices[Name]>): Promise<boolean>;
  /** `edit` runs on the copy in memory, and again on what is stored. */
  changeRecords<Name extends ModeName>(
    mode: Name,
    edit: (records: ModeRecords[Name]) => ModeRecords[Name],
  ): Promise<boolean>;
  /**
   * Makes it its mode's current battle, and deletes the one that it replaces. Any other, such as another tab's, waits
   * beneath it. The snapshot must be a copy; the recording need not.
   */
  saveBattle(battle: SavedBattle, replacedId?: string): Promise<boolean>;
  /** Keeps a later moment of the battle in play, at a cost that does not grow with its length. */
  autosave(battle: SavedBattle): void;
  deleteBattle(mode: ModeName, id: string): Promise<boolean>;
  /** The run as it stands, given any moment of it. */
  latestRun(mode: ModeName, run: Run): Run;
  /** `edit` runs on the latest moment in memory, and again on the latest that is stored. Null deletes the run. */
  changeRun(mode: ModeName, run: Run, edit: (latest: Run) => Run | null): Promise<boolean>;
  /** Gives storage a little longer, if the game had to start without it. */
  loaded(): Promise<void>;
  /** Takes in what another tab wrote. */
  refresh(): Promise<void>;
  /** Settles once the changes so far are written. Wait for it before leaving the page. */
  flush(): Promise<unknown>;
}

/** Never rejects and never hangs. `onTrouble` is called at most once for each kind, possibly before this resolves. */
export async function openSaves(onTrouble: (trouble: StorageTrouble) => void): Promise<Saves> {
  // What fails here is left as it is, for the next visit to try.
  const store = createGameStore({ onTrouble, onSetAside: (format) => void recover(format).catch(() => {}) });
  const chosen = store.record(SETTINGS_FORMAT);
  const recordsOf = <Name extends ModeName>(mode: Name) => store.record(recordsFormat(mode));
  const runs = createRuns(store);
  const battles = createBattles(store, runs);
  const currentRuns = computed(() => byMode((mode) => runs.current(mode, battles.current.value[mode])));
  // What was chosen on this page needs no checking, so the schemas load only once storage holds anything else.
  const chosenHere = signal<StoredSettings>({});
  const schemas = signal<typeof import('./settings-schema.ts')>();
  const valid = computed(() => schemas.value?.validFields(chosen.data) ?? chosenHere.value);
  const settings = computed(() => settingsFrom(valid.value));
  const choices = computed(() => choicesFrom(valid.value));
  const records = computed(() => byMode((mode) => recordsOf(mode).data) as ModeRecords);

  function choose(changes: StoredSettings) {
    chosenHere.value = { ...chosenHere.peek(), ...changes };
    return chosen.change((fields) => ({ ...fields, ...changes }));
  }

  async function loadSettings() {
    if (asJson(chosen.data) !== asJson(chosenHere.peek())) schemas.value = await import('./settings-schema.ts');
  }

  async function recover(format: Format<unknown>) {
    const found = await (await import('./records.ts')).retrySetAside(store, format.key);
    if (found && format.key === BATTLES_FORMAT.key) await battles.load();
  }

  async function migrateLegacy() {
    const stored = await getMany<unknown>([...LEGACY_KEYS], store.transact);
    if (stored.every((value) => value === undefined)) return;
    await (await import('./legacy.ts')).migrateLegacy(store, stored);
    await battles.load();
  }

  async function loadGarage() {
    const [unreviewed] = await Promise.all([get(UNREVIEWED_KEY, store.transact), store.record(GARAGE_FORMAT).sync()]);
    if (unreviewed !== undefined) await (await import('./unreviewed.ts')).migrateUnreviewed(store);
  }

  const migrating = migrateLegacy();

  /** Reads everything, and returns what waits for that. */
  function startLoading() {
    let hasAnswered = false;
    const syncs = MODE_NAMES.filter(keepsRecords).map((mode) => recordsOf(mode).sync());
    const settingsRead = chosen.sync().then((answered) => (hasAnswered = answered));
    const loading = Promise.allSettled([
      settingsRead.then(loadSettings),
      ...syncs,
      battles.load(),
      runs.load(),
      loadGarage(),
      migrating,
    ]);
    return async () => {
      await waitBriefly(loading);
      // Storage may never answer. Once it has, only the code that reads it is still to come.
      if (hasAnswered) await waitPatiently(loading);
    };
  }

  const saves: Saves = {
    get settings() {
      return settings.value;
    },
    get choices() {
      return choices.value;
    },
    get records() {
      return records.value;
    },
    get battles() {
      return battles.current.value;
    },
    get runs() {
      return currentRuns.value;
    },
    store,
    changeSettings: choose,
    changeChoices: (mode, changes) => choose(prefixedWithMode(mode, changes)),
    async changeRecords(mode, edit) {
      if (!keepsRecords(mode)) return true;
      askToPersist();
      return recordsOf(mode).change(edit);
    },
    saveBattle: battles.save,
    autosave: battles.autosave,
    deleteBattle: battles.remove,
    latestRun: runs.latest,
    changeRun: runs.change,
    // Transactions run in the order they were opened.
    flush: () => waitBriefly(chosen.sync()),
    refresh: () => startLoading()(),
    loaded: startLoading(),
  };
  await saves.loaded();
  return saves;
}

const keepsRecords = (mode: ModeName) => MODES[mode].records !== null;
