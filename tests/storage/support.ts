import { IDBFactory, IDBKeyRange, IDBObjectStore } from 'fake-indexeddb';
import { createStore, entries, get, set } from 'idb-keyval';
import { afterEach, beforeEach, vi } from 'vitest';
import { createBattle, freshSeat, snapshotOf } from '../../src/game/battle.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import { randomBelow } from '../../src/game/random.ts';
import { step } from '../../src/game/step.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { withRecord } from '../../src/modes/progress.ts';
import type { ModeName } from '../../src/modes/mode.ts';
import type { SavedBattle } from '../../src/play/local-match.ts';
import { createRecording, record } from '../../src/replay/recording.ts';
import { openSaves, type Saves } from '../../src/storage/saves.ts';

export const persist = vi.fn(async () => true);

export function useNewDevice() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('IDBKeyRange', IDBKeyRange);
  vi.stubGlobal('navigator', { storage: { persist } });
}

beforeEach(useNewDevice);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  persist.mockClear();
});

export async function openTab() {
  const onTrouble = vi.fn();
  return { saves: await openSaves(onTrouble), onTrouble };
}

export const reopen = async () => (await openTab()).saves;

const table = () => createStore('tank-battle', 'records');
export const readRaw = (key: string) => get(key, table());
export const writeRaw = (key: string, value: unknown) => set(key, value, table());
export const everythingStored = async () => Object.fromEntries(await entries(table()));

export const blockStorage = () => vi.stubGlobal('indexedDB', undefined);

/** Returns what frees the space again. */
export function fillStorage() {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore) {
    this.transaction.abort();
    // A full disk fails a transaction later, and never makes this throw.
    this.transaction.commit = () => {};
    return undefined as never;
  });
  return () => put.mockRestore();
}

/** Opens a tab whose database does not answer until `answer` is called. Timers are fake from here on. */
export async function openSlowTab() {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const open = indexedDB.open.bind(indexedDB);
  const waiting: { result?: IDBDatabase; onsuccess?: () => void } = {};
  vi.spyOn(indexedDB, 'open').mockReturnValueOnce(waiting as IDBOpenDBRequest);
  const opening = openTab();
  await vi.advanceTimersByTimeAsync(1500);
  function answer() {
    const request = open('tank-battle');
    request.onsuccess = () => Object.assign(waiting, { result: request.result }).onsuccess!();
  }
  return { ...(await opening), answer };
}

export function levelText(name: string, header = '') {
  const rows = Array.from({ length: 16 }, (_, row) => (row === 6 || row === 7 ? '..##@@--%%~~##..' : '.'.repeat(16)));
  return `name: ${name}\n${header}\n${rows.join('\n')}\n`;
}

/** A battle played with random inputs. `visit` sees it after every tick. */
export function battle(
  id: string,
  {
    mode = 'campaign' as ModeName,
    ticks = 0,
    seed = 1,
    header = '',
    seats = 1,
    visit = (_moment: SavedBattle) => {},
  } = {},
): SavedBattle {
  const level = readLevelText(levelText('Yard', header));
  const drivers = Array<'person'>(seats).fill('person');
  const setup = {
    edition: LATEST_EDITION,
    level,
    seed,
    overrides: {},
    stage: 1,
    seats: drivers.map(() => freshSeat(level, 'easy')),
  };
  const state = createBattle({ ...setup, difficulty: 'easy' });
  const recording = createRecording(seats);
  const thumbs = { random: seed };
  let inputs = drivers.map(() => 0);
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % 20 === 0) inputs = drivers.map(() => randomBelow(thumbs, 32));
    record(recording, inputs);
    step(state, inputs);
    visit({ id, mode, drivers, snapshot: snapshotOf(state), recording });
  }
  return { id, mode, drivers, snapshot: snapshotOf(state), recording };
}

export const win = (bestScore: number) => ({ bestScore, bestTicks: 3000, flawless: false, underPar: false });

export const addWin = (saves: Saves, difficulty: 'easy' | 'hard', stage: number, score: number) =>
  saves.changeRecords('campaign', (all) => ({ ...all, solo: withRecord(all.solo, difficulty, stage, win(score)) }));

export const envelope = (data: unknown, setAside: unknown[] = []) => ({ version: 1, data, setAside });
