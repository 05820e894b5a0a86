import { signal } from '@preact/signals-core';
import type { ModeName } from '../modes/mode.ts';
import type { SavedBattle } from '../play/local-match.ts';
import { copyRecording } from '../replay/recording.ts';
import { dropLog, startLog, type AutosaveLog } from './autosave.ts';
import { BATTLES_FORMAT, keyOf, withoutBattle, type BattleName } from './battle-list.ts';
import { byMode } from './mode-formats.ts';
import { runEntering, type Runs } from './runs.ts';
import type { Store } from './store.ts';

export function createBattles(store: Store, runs: Runs) {
  const list = store.record(BATTLES_FORMAT);
  const current = signal(byMode<SavedBattle | null>(() => null));
  /** Of the battle in play, for as long as its writes succeed. */
  let log: AutosaveLog | null = null;

  function setCurrent(mode: ModeName, battle: SavedBattle | null) {
    current.value = { ...current.peek(), [mode]: battle };
  }

  function appendTo(open: AutosaveLog, battle: SavedBattle) {
    const { saved, written } = open.append(battle);
    setCurrent(battle.mode, saved);
    written.catch(() => {
      if (log === open) log = null;
      store.report('cannotSave');
    });
  }

  const removeFromList = (battle: BattleName) => list.change((items) => withoutBattle(items, battle), keyOf(battle));

  async function save(live: SavedBattle, replacedId?: string): Promise<boolean> {
    // The recording goes on growing while the write waits its turn.
    const battle = { ...live, recording: copyRecording(live.recording) };
    const open = (log = startLog(store, battle));
    appendTo(open, battle);
    if (replacedId && replacedId !== battle.id) void removeFromList({ mode: battle.mode, id: replacedId });
    const writing = list.change((items) => [battle, ...withoutBattle(items, battle)], keyOf(battle));
    const run = runEntering(battle);
    if (run) runs.keep(battle.mode, run, list.data);
    const written = await writing;
    // An autosave counts only for a battle that is in the list.
    if (!written && log === open) log = null;
    return written;
  }

  return {
    current,
    save,
    autosave(battle: SavedBattle) {
      if (log && keyOf(log) === keyOf(battle)) appendTo(log, battle);
      else void save(battle);
    },
    remove(mode: ModeName, id: string) {
      if (current.peek()[mode]?.id === id) setCurrent(mode, null);
      if (keyOf(log) === keyOf({ mode, id })) log = null;
      // Otherwise a backup's earlier moment of it would be carried to its end. A failure is the list's to report.
      dropLog(store, mode, id).catch(() => {});
      return removeFromList({ mode, id });
    },
    async load() {
      await list.sync();
      const battles = list.data.length > 0 ? await (await import('./battle-schema.ts')).readBattles(store) : [];
      current.value = byMode((mode) => battles.find((battle) => battle.mode === mode) ?? null);
    },
  };
}
