import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { compareProgress, isAtVictory, type Run } from '../../../src/modes/runs/run.ts';
import { load } from '../../e2e/support/challenges.ts';

interface Battle {
  mode: string;
  seed: number;
  tick: number;
  hasProgress: boolean;
  /** In a run, which goes from battle to battle under one id. */
  run?: { id: string; battle: number };
}

/** What is stored at one moment. */
export interface Stored {
  /** Whatever may only grow, by its path: best scores, each day of the Daily, and the Garage's figures and finds. */
  scores: Record<string, number>;
  /** The ids of the challenges and of the kept replays. */
  challenges: string[];
  replays: string[];
  /** How many the history holds. */
  pastRuns: number;
  /** Each own level, by its id. */
  levels: Record<string, { updatedAt: number; text: string }>;
  /** The ids of the levels in the bin. */
  binned: string[];
  battles: Battle[];
  /** Each run under way, at its latest moment, by its mode and id. */
  runs: Record<string, Run>;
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

function dailyFigures(daily: any): [string, number][] {
  return Object.entries<any>(daily?.attempts ?? {}).flatMap(([day, { results, ended }]): [string, number][] => [
    [`the battles of day ${day}`, results.length],
    [`the end of day ${day}`, Number(ended)],
  ]);
}

function garageFigures({ battles = {}, packed = '', achievements = [], bests = {}, found = [], wins = [] }: any = {}): [
  string,
  number,
][] {
  const earlier = packed.split(';').map((row: string) => row.split(',').map(Number));
  const rows = [...earlier, ...Object.entries<number[]>(battles).map(([serial, all]) => [serial, ...all])];
  const figures = rows.flatMap(([serial, ...all]) =>
    all.map((figure, index) => [`the Garage's figure ${index} of battle ${serial}`, figure]),
  );
  const marks = [...achievements, ...found, ...wins].map((name) => [name, 1]);
  return [
    ...figures,
    ...[...marks, ...Object.entries(bests)].map(([name, figure]) => [`the Garage's ${name}`, figure]),
  ];
}

/** A saved battle holds its run as it entered, and the `runs` record all that has happened since. */
function latestRuns(battles: any[], runs: any[]): Stored['runs'] {
  const moments = [...battles.map(({ mode, data }) => ({ mode, run: data })).filter(({ run }) => run?.route), ...runs];
  moments.sort((one, other) => compareProgress(one.run, other.run));
  return Object.fromEntries(moments.map(({ mode, run }) => [`${mode} ${run.id}`, run]));
}

let localMatch: Promise<typeof import('../../../src/play/local-match.ts')>;

/** Reads the database itself, behind any writes that the game has begun. */
export async function readStored(page: Page): Promise<Stored> {
  const { hasProgress } = await (localMatch ??= load('play/local-match.ts'));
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
    scores: Object.fromEntries([
      ...modeRecords.flatMap((key) => scoresIn(records[key].data, key)),
      ...dailyFigures(records['daily-records']?.data),
      ...garageFigures(records.garage?.data),
    ]),
    challenges: list('challenges').map(({ id }) => id),
    replays: list('replays').map(({ id }) => id),
    pastRuns: list('history').length,
    levels: Object.fromEntries(list('levels').map(({ id, updatedAt, text }) => [id, { updatedAt, text }])),
    binned: list('deleted-levels').flatMap(({ level }) => level?.id ?? []),
    battles: list('battles').map(({ mode, data, snapshot }) => ({
      mode,
      seed: snapshot.setup.seed,
      tick: snapshot.tick,
      hasProgress: hasProgress(snapshot),
      run: data?.route && { id: data.id, battle: snapshot.setup.run.battle },
    })),
    runs: latestRuns(list('battles'), list('runs')),
    settings,
    setAside: Object.values<any>(records).flatMap((record) => record?.setAside ?? []).length,
  };
}

/** Whether `later` is the same battle or further on. A run's may have given way to its next. */
function follows({ mode, seed, tick, run }: Battle, later: Battle): boolean {
  if (later.mode !== mode) return false;
  if (later.seed === seed && later.tick >= tick && isDeepStrictEqual(later.run, run)) return true;
  return run !== undefined && isDeepStrictEqual(later.run, { ...run, battle: run.battle + 1 });
}

/** A run never goes back, and changes only as it goes on: by a press, or by taking in a decided battle. */
function goesOn(run: Run, later: Run, asked: Asked): boolean {
  const progress = compareProgress(later, run);
  if (progress <= 0) return isDeepStrictEqual(later, run);
  return asked.change || (later.path.length === run.path.length && later.results.length > run.results.length);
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

  // A run that has just been won gives way to a new one with no question.
  const mayGo = (run?: Run) => asked.removal || (asked.change && run !== undefined && isAtVictory(run));
  for (const battle of before.battles.filter((each) => each.hasProgress)) {
    const { mode, seed, tick, run } = battle;
    if (mayGo(before.runs[`${mode} ${run?.id}`])) continue;
    if (!now.battles.some((later) => follows(battle, later))) {
      found.push(`the ${mode} battle ${seed} at tick ${tick} went`);
    }
  }

  for (const [name, run] of Object.entries(before.runs)) {
    const later = now.runs[name];
    const isSafe = later ? goesOn(run, later, asked) : mayGo(run) || run.results.length === 0;
    if (!isSafe) found.push(`the run ${name} ${later ? 'changed' : 'went'}`);
  }

  if (now.pastRuns < before.pastRuns) found.push('a past run went');
  for (const id of asked.removal ? [] : before.challenges) {
    if (!now.challenges.includes(id)) found.push(`the challenge ${id} went`);
  }
  for (const id of asked.change ? [] : before.replays) {
    if (!now.replays.includes(id)) found.push(`the kept replay ${id} went`);
  }

  for (const name of asked.change ? [] : Object.keys({ ...before.settings, ...now.settings })) {
    if (!isDeepStrictEqual(before.settings[name], now.settings[name])) found.push(`the setting ${name} changed`);
  }
  return found;
}
