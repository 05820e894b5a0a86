import * as v from 'valibot';
import { exactly, listOf, nameUpTo, whole } from '../formats/schema.ts';
import { DAY, HELD_UPGRADES } from '../formats/setup.ts';
import { DAMAGE } from '../formats/snapshot.ts';
import { EXPEDITION_HULLS, MAX_STARS } from '../game/kinds.ts';
import { MAX_PLAYER_NAME, MAX_SEATS } from '../game/setup.ts';
import type { State } from '../game/state.ts';
import { catalogueOf } from '../game/upgrades/catalogue.ts';
import { writeSeed } from '../modes/expedition/seed-link.ts';
import { MODE_NAMES, type ModeName } from '../modes/mode.ts';
import { afterBattle } from '../modes/runs/advance.ts';
import { hasMap, type Run } from '../modes/runs/run.ts';
import { EDITION, RANK } from '../modes/runs/schema.ts';
import { summaryOf, type RunSummary, type TankSummary } from '../modes/runs/summary.ts';
import { validItems } from './lists.ts';
import { asJson, listFormat } from './record-format.ts';
import type { Store } from './store.ts';

export const HISTORY_FORMAT = listFormat('history');
export const MOST_PAST_RUNS = 50;

/** What a run can be played again from. */
export type Source = { link: string } | { day: number } | { week: number };

/** A run as of its latest battle, so one that was given up is there too. */
export interface PastRun {
  id: string;
  mode: ModeName;
  /** Milliseconds since 1970. */
  at: number;
  /** An Expedition on a straight route has none. */
  source: Source | null;
  summary: RunSummary;
}

const TANK = exactly<TankSummary>({
  hull: v.picklist(EXPEDITION_HULLS),
  colour: whole(0, MAX_SEATS - 1),
  stars: whole(0, MAX_STARS),
  name: nameUpTo(MAX_PLAYER_NAME),
  wingman: v.boolean(),
  upgrades: v.pipe(
    HELD_UPGRADES,
    v.transform((held) => [...held]),
  ),
  damage: DAMAGE,
});

const SUMMARY = exactly<RunSummary>({
  edition: EDITION,
  seed: v.pipe(v.number(), v.safeInteger()),
  rank: RANK,
  won: v.boolean(),
  battles: whole(),
  length: whole(1),
  score: whole(),
  ticks: whole(),
  tanks: v.pipe(listOf(TANK, MAX_SEATS), v.minLength(1)),
});

/** The last moment that a `Date` can hold. */
const LAST_TIME = 8.64e15;

export const PAST_RUN = exactly<PastRun>({
  id: v.string(),
  mode: v.picklist(MODE_NAMES),
  at: whole(0, LAST_TIME),
  source: v.nullable(
    v.union([v.strictObject({ link: v.string() }), v.strictObject({ day: DAY }), v.strictObject({ week: DAY })]),
  ),
  summary: v.pipe(
    SUMMARY,
    v.check((summary) =>
      summary.tanks.every(({ upgrades }) => upgrades.every((name) => name in catalogueOf(summary).upgrades)),
    ),
  ),
});

export const pastRunId = (mode: ModeName, { id }: Run) => `${mode} ${id}`;

function sourceOf(run: Run & { week?: number }): Source | null {
  if (run.week !== undefined) return { week: run.week };
  if (run.day !== undefined) return { day: run.day };
  return hasMap(run) ? { link: writeSeed(run) } : null;
}

/** Of two copies of one run the further on is kept, and of two as far on, the first made. */
function compareCopies(one: PastRun, other: PastRun): number {
  const further = one.summary.ticks - other.summary.ticks || one.summary.score - other.summary.score;
  return further || other.at - one.at || (asJson(one) > asJson(other) ? 1 : -1);
}

/** The latest runs of both, newest first, whichever is merged into which. Unreadable items wait to be set aside. */
export function withPastRuns(items: unknown[], incoming: PastRun[]): unknown[] {
  const [ours, unreadable] = [[] as PastRun[], [] as unknown[]];
  for (const item of items) (v.is(PAST_RUN, item) ? ours : unreadable).push(item as PastRun);
  const byId = new Map([...ours, ...incoming].sort(compareCopies).map((run) => [run.id, run]));
  const runs = [...byId.values()].sort((one, other) => other.at - one.at || (one.id > other.id ? 1 : -1));
  return [...runs.slice(0, MOST_PAST_RUNS), ...unreadable];
}

export function recordRun(store: Store, mode: ModeName, run: Run, summary: RunSummary): Promise<boolean> {
  const tanks = summary.tanks.map(({ hull, colour, stars, name, wingman, upgrades, damage }) => {
    return { hull, colour, stars, name, wingman, upgrades, damage };
  });
  const past = {
    id: pastRunId(mode, run),
    mode,
    at: Date.now(),
    source: sourceOf(run),
    summary: { ...summary, tanks },
  };
  return store.record(HISTORY_FORMAT).change((items) => withPastRuns(items, [past]));
}

/** `run` is as it entered the battle. */
export const recordBattle = (store: Store, mode: ModeName, run: Run, decided: State) =>
  recordRun(store, mode, run, summaryOf(afterBattle(run, decided)));

export async function loadPastRuns(store: Store): Promise<PastRun[]> {
  await store.record(HISTORY_FORMAT).sync();
  return validItems(store, HISTORY_FORMAT, PAST_RUN);
}
