import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { hasProgress } from '../../../src/play/local-match.ts';

interface Battle {
  mode: string;
  seed: number;
  tick: number;
  hasProgress: boolean;
}

/** What is stored at one moment. */
export interface Stored {
  /** Every mode's best scores, by their path in its records. */
  scores: Record<string, number>;
  /** Each own level, by its id. */
  levels: Record<string, { updatedAt: number; text: string }>;
  /** The ids of the levels in the bin. */
  binned: string[];
  battles: Battle[];
  settings: Record<string, unknown>;
  /** How much the game has found unreadable. */
  setAside: number;
}

/** What the player has just asked for. */
export interface Asked {
  /** They pressed or typed something, which may change a setting or save a level. */
  change: boolean;
  /** They said yes to a question or pressed Restart, or a battle ended. */
  removal: boolean;
}

function scoresIn(value: unknown, path: string): [string, number][] {
  if (typeof value === 'number') return /score$/i.test(path) ? [[path, value]] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => scoresIn(inner, `${path} ${key}`));
}

/** Reads the database itself, behind any writes that the game has begun. */
export async function readStored(page: Page): Promise<Stored> {
  const records = await page
    .evaluate(async () => {
      const answer = (request: IDBRequest): Promise<any> =>
        new Promise((resolve, reject) =>
          Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
        );
      const database = await answer(indexedDB.open('tank-battle'));
      const table = database.transaction('records').objectStore('records');
      const [keys, values] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
      database.close();
      // Maps and recordings are long, and the audit has no use for them.
      const brief = (key, value) => (['terrain', 'recording', 'cells'].includes(key) ? undefined : value);
      return JSON.stringify(Object.fromEntries(keys.map((key, index) => [key, values[index]])), brief);
    })
    .then(JSON.parse);

  const list = (key: string) => records[key]?.data ?? [];
  const modeRecords = Object.keys(records).filter((key) => key.endsWith('-records'));
  // Hints tick themselves off as they are shown.
  const { hintsSeen: _, ...settings } = records.settings?.data ?? {};
  return {
    scores: Object.fromEntries(modeRecords.flatMap((key) => scoresIn(records[key].data, key))),
    levels: Object.fromEntries(list('levels').map(({ id, updatedAt, text }) => [id, { updatedAt, text }])),
    binned: list('deleted-levels').flatMap(({ level }) => level?.id ?? []),
    battles: list('battles').map(({ mode, snapshot }) => ({
      mode,
      seed: snapshot.setup.seed,
      tick: snapshot.tick,
      hasProgress: hasProgress(snapshot),
    })),
    settings,
    setAside: Object.values<any>(records).flatMap((record) => record?.setAside ?? []).length,
  };
}

/** Names whatever was lost or changed between two readings without being asked for. */
export function unaskedChanges(before: Stored, now: Stored, asked: Asked): string[] {
  const found: string[] = [];
  if (now.setAside > before.setAside) found.push('a record was set aside as unreadable');
  for (const [path, score] of Object.entries(before.scores)) {
    if (!(now.scores[path]! >= score)) found.push(`${path} fell`);
  }

  for (const [id, level] of Object.entries(before.levels)) {
    const kept = now.levels[id];
    if (isDeepStrictEqual(kept, level)) continue;
    const isSafe = kept ? kept.updatedAt >= level.updatedAt : now.binned.includes(id);
    if (!isSafe || !asked.change) found.push(`the level ${id} ${kept ? 'changed' : 'went'}`);
  }
  for (const id of asked.removal ? [] : before.binned) {
    if (!now.binned.includes(id) && !(id in now.levels)) found.push(`the level ${id} left the bin`);
  }

  for (const { mode, seed, tick } of asked.removal ? [] : before.battles.filter((battle) => battle.hasProgress)) {
    const isKept = now.battles.some((battle) => battle.mode === mode && battle.seed === seed && battle.tick >= tick);
    if (!isKept) found.push(`the ${mode} battle ${seed} at tick ${tick} went`);
  }

  for (const name of asked.change ? [] : Object.keys({ ...before.settings, ...now.settings })) {
    if (!isDeepStrictEqual(before.settings[name], now.settings[name])) found.push(`the setting ${name} changed`);
  }
  return found;
}
