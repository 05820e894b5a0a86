import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { ModeName } from '../modes/mode.ts';
import type { SavedBattle } from '../play/local-match.ts';
import { copyRecording } from '../replay/recording.ts';
import { readLog, startLog, type AutosaveLog } from './autosave.ts';
import { listFormat, soundItems } from './lists.ts';
import { byMode } from './mode-formats.ts';
import type { Store } from './store.ts';

/** Every mode's battles. Continue offers the first of each mode. */
export const BATTLES_FORMAT = listFormat('battles');

/** Two modes may use one id, as when a Skirmish is played again as a challenge. */
type BattleName = Pick<SavedBattle, 'mode' | 'id'>;

const keyOf = (item: unknown) => `${(item as BattleName | null)?.mode} ${(item as BattleName | null)?.id}`;
const withoutBattle = (items: unknown[], battle: BattleName) => items.filter((item) => keyOf(item) !== keyOf(battle));

/** Whether `item` is an earlier moment of `battle`. */
const isBehind = (item: unknown, battle: SavedBattle) =>
  keyOf(item) === keyOf(battle) && (item as SavedBattle).snapshot?.tick < battle.snapshot.tick;

/** The list with later moments in the place of earlier ones. */
export const withLaterMoments = (items: unknown[], moments: SavedBattle[]) =>
  items.map((item) => moments.find((moment) => isBehind(item, moment)) ?? item);

export function missingFrom(items: unknown[], battles: SavedBattle[]): SavedBattle[] {
  const keys = new Set(items.map(keyOf));
  return battles.filter((battle) => !keys.has(keyOf(battle)));
}

export function createBattles(store: Store) {
  const list = store.record(BATTLES_FORMAT);
  const offers = signal(byMode<SavedBattle | null>(() => null));
  // A new battle replaces only the one the player knew of. One from another tab, or read too late, waits beneath it.
  let known = { ...offers.peek() };
  /** Of the battle in play, for as long as its writes succeed. */
  let log: AutosaveLog | null = null;

  function offer(mode: ModeName, battle: SavedBattle | null) {
    known[mode] = battle;
    offers.value = { ...offers.peek(), [mode]: battle };
  }

  function appendTo(open: AutosaveLog, battle: SavedBattle) {
    const { saved, written } = open.append(battle);
    offer(battle.mode, saved);
    written.catch(() => {
      if (log === open) log = null;
      store.report('cannotSave');
    });
  }

  const remove = (battle: BattleName) => list.change((items) => withoutBattle(items, battle), keyOf(battle));

  async function keep(live: SavedBattle): Promise<boolean> {
    // The recording goes on growing while the write waits its turn.
    const battle = { ...live, recording: copyRecording(live.recording) };
    const replaced = known[battle.mode];
    const open = (log = startLog(store, battle));
    appendTo(open, battle);
    if (replaced && replaced.id !== battle.id) void remove(replaced);
    const written = await list.change((items) => [battle, ...withoutBattle(items, battle)], keyOf(battle));
    // An autosave counts only for a battle that is in the list.
    if (!written && log === open) log = null;
    return written;
  }

  /** The sound battles, at their latest moments. */
  async function readBattles(): Promise<SavedBattle[]> {
    const { BATTLE } = await import('./battle-schema.ts');
    const modes = new Set(soundItems(store, BATTLES_FORMAT, BATTLE).map(({ mode }) => mode));
    const logged = await Promise.all([...modes].map((mode) => readLog(store, mode).catch(() => null)));
    const moments = logged
      .map((battle) => v.safeParse(BATTLE, battle))
      .flatMap((read) => (read.success ? [read.output] : []));
    if (moments.some((moment) => list.data.some((item) => isBehind(item, moment)))) {
      void list.change((items) => withLaterMoments(items, moments));
    }
    return soundItems(store, BATTLES_FORMAT, BATTLE);
  }

  return {
    offers,
    keep,
    autosave(battle: SavedBattle) {
      if (log && keyOf(log) === keyOf(battle)) appendTo(log, battle);
      else void keep(battle);
    },
    drop(mode: ModeName, id: string) {
      if (offers.peek()[mode]?.id === id) offer(mode, null);
      if (keyOf(log) === keyOf({ mode, id })) log = null;
      return remove({ mode, id });
    },
    async load() {
      await list.sync();
      const battles = list.data.length > 0 ? await readBattles() : [];
      offers.value = byMode((mode) => battles.find((battle) => battle.mode === mode) ?? null);
    },
    /** Notes that the player is about to be shown the present offers. */
    markSeen: () => void (known = { ...offers.peek() }),
  };
}
