import { signal } from '@preact/signals-core';
import type { Difficulty } from '../game/rule-sets.ts';
import type { SavedBattle } from '../play/local-match.ts';
import { withRecord, type Progress, type StageRecord } from '../modes/progress.ts';
import {
  battlesFormat,
  checkpointKey,
  PROGRESS_FORMAT,
  SETTINGS_FORMAT,
  SLOTS,
  without,
  type Slot,
} from './formats.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { askToPersist, createGameStore, waitBriefly, writeOutright, type Store } from './store.ts';

/** A change shows at once. Its promise never rejects, and tells whether it was written. */
export interface Saves {
  /** These three are backed by signals, and cheap enough to read every frame. */
  readonly settings: Settings;
  readonly progress: Progress;
  readonly battles: Record<Slot, SavedBattle | null>;
  /** For the parts of storage that load on demand. */
  readonly store: Store;
  changeSettings(changes: Partial<Settings>): Promise<boolean>;
  addRecord(difficulty: Difficulty, stage: number, record: StageRecord): Promise<boolean>;
  keepBattle(battle: SavedBattle): Promise<boolean>;
  /** Keeps a later moment of a battle at a fraction of the cost, for use in mid-play. It must be a copy. */
  keepMoment(battle: SavedBattle): void;
  dropBattle(id: string): Promise<boolean>;
  /** Takes in what another tab wrote. */
  refresh(): Promise<void>;
  /** Settles once the changes so far are written. Wait for it before leaving the page. */
  flush(): Promise<unknown>;
}

const slotOf = ({ mode }: SavedBattle): Slot => (mode === 'campaign' ? 'campaign' : 'other');

/** Never rejects and never hangs. `onTrouble` is called at most once, possibly before this resolves. */
export async function openSaves(onTrouble: () => void): Promise<Saves> {
  const store = createGameStore(onTrouble);
  const chosen = store.record(SETTINGS_FORMAT);
  const progress = store.record(PROGRESS_FORMAT);
  const battlesIn = (slot: Slot) => store.record(battlesFormat(slot));
  const offers = signal<Record<Slot, SavedBattle | null>>({ campaign: null, other: null });
  const offer = (slot: Slot, battle: SavedBattle | null) => (offers.value = { ...offers.peek(), [slot]: battle });
  // A new battle replaces only the one the player knew of. One from another tab, or read too late, waits beneath it.
  let known = { ...offers.peek() };
  /** The battle that this tab last wrote to a list. */
  let listedId: string | undefined;
  const settings = signal(DEFAULT_SETTINGS);

  async function loadSettings() {
    await chosen.sync();
    if (Object.keys(chosen.data).length === 0) return;
    const { settingsFrom } = await import('./settings-schema.ts');
    settings.value = settingsFrom(chosen.data);
  }

  async function loadBattle(slot: Slot) {
    const stored = battlesIn(slot);
    await stored.sync();
    if (stored.data.length > 0) await (await import('./battles.ts')).offerBattle(store, slot, offer);
    else offer(slot, null);
  }

  function checkpoint(battle: SavedBattle) {
    const slot = slotOf(battle);
    writeOutright(store, checkpointKey(slot), battle).catch(store.reportTrouble);
    known[slot] = battle;
    offer(slot, battle);
  }

  const remove = (slot: Slot, id: string) => battlesIn(slot).change((items) => without(items, id), id);

  const saves: Saves = {
    get settings() {
      return settings.value;
    },
    get progress() {
      return progress.data;
    },
    get battles() {
      return offers.value;
    },
    store,
    changeSettings(changes) {
      settings.value = { ...settings.peek(), ...changes };
      return chosen.change((fields) => ({ ...fields, ...changes }));
    },
    addRecord(difficulty, stage, record) {
      askToPersist();
      return progress.change((earlier) => withRecord(earlier, difficulty, stage, record));
    },
    async keepBattle(live) {
      // The recording goes on growing while the write waits its turn.
      const battle = structuredClone(live);
      const slot = slotOf(battle);
      const replaced = known[slot];
      checkpoint(battle);
      if (replaced && replaced.id !== battle.id) void remove(slot, replaced.id);
      const written = await battlesIn(slot).change((items) => [battle, ...without(items, battle.id)], battle.id);
      if (written) listedId = battle.id;
      return written;
    },
    keepMoment(battle) {
      // A checkpoint counts only for a battle that is in its list.
      if (battle.id === listedId) checkpoint(battle);
      else void saves.keepBattle(battle);
    },
    async dropBattle(id) {
      for (const slot of SLOTS) if (offers.peek()[slot]?.id === id) offer(slot, null);
      return (await Promise.all(SLOTS.map((slot) => remove(slot, id)))).every(Boolean);
    },
    // Transactions run in the order they were opened.
    flush: () => waitBriefly(chosen.sync()),
    async refresh() {
      await waitBriefly(Promise.allSettled([loadSettings(), progress.sync(), ...SLOTS.map(loadBattle)]));
      known = { ...offers.peek() };
    },
  };
  await saves.refresh();
  return saves;
}
