import type { ModeName, Plan } from '../modes/mode.ts';
import { compareProgress, type Run } from '../modes/runs/run.ts';
import { listFormat } from './record-format.ts';
import type { Store } from './store.ts';

// The runs under way. A saved battle holds its run as it entered, and this record holds all that has happened since.
// So a page that is killed between the two writes loses nothing: the later of the two moments counts.

export const RUNS_FORMAT = listFormat('runs');

export interface SavedRun {
  mode: ModeName;
  run: Run;
}

/** The run that a battle is part of, as it entered that battle. */
export function runEntering(battle: Pick<Plan, 'data'> | null): Run | null {
  const run = battle?.data as Run | undefined;
  return run?.route ? run : null;
}

/** Enough to compare it by. Another tab's write is checked in full only at the next load. */
function isSavedRun(item: unknown): item is SavedRun {
  const run = (item as SavedRun | null)?.run;
  return [run?.path, run?.results, run?.members].every(Array.isArray) && run!.members.every(Boolean);
}

const isCopyOf = (item: unknown, { mode, run }: SavedRun): item is SavedRun =>
  isSavedRun(item) && item.mode === mode && item.run.id === run.id;

/** The later of this moment of a run and the list's. */
export function latestIn(items: readonly unknown[], saved: SavedRun): Run {
  const stored = items.find((item) => isCopyOf(item, saved))?.run;
  return stored && compareProgress(stored, saved.run) >= 0 ? stored : saved.run;
}

/** The list with these runs in it, each at its later moment. */
export const withRuns = (items: unknown[], incoming: SavedRun[]): unknown[] => [
  ...items.map((item) => {
    const copy = incoming.find((saved) => isCopyOf(item, saved));
    return copy ? { ...copy, run: latestIn([item], copy) } : item;
  }),
  ...incoming.filter((saved) => !items.some((item) => isCopyOf(item, saved))),
];

export function createRuns(store: Store) {
  const list = store.record(RUNS_FORMAT);
  const listed = (mode: ModeName) =>
    list.data.filter(isSavedRun).flatMap((item) => (item.mode === mode ? [item.run] : []));
  const latest = (mode: ModeName, run: Run) => latestIn(list.data, { mode, run });

  const change = (mode: ModeName, run: Run, edit: (latest: Run) => Run | null) =>
    list.change((items) => {
      const changed = edit(latestIn(items, { mode, run }));
      const others = items.filter((item) => !isCopyOf(item, { mode, run }));
      return changed ? [{ mode, run: changed }, ...others] : others;
    });

  return {
    latest,
    change,
    /** The run of the mode's saved battle, or else one that has no battle. */
    current(mode: ModeName, battle: Pick<Plan, 'data'> | null): Run | null {
      const run = runEntering(battle);
      return run ? latest(mode, run) : (listed(mode)[0] ?? null);
    },
    /** Stores the run that is being played. It takes the place of its mode's others, but for those with a battle. */
    keep(mode: ModeName, run: Run, battles: readonly unknown[]) {
      const inPlay = new Set([run, ...battles.map((battle) => runEntering(battle as Plan))].map((each) => each?.id));
      for (const other of listed(mode)) if (!inPlay.has(other.id)) void change(mode, other, () => null);
      if (!listed(mode).includes(latest(mode, run))) void change(mode, run, (kept) => kept);
    },
    async load() {
      await list.sync();
      if (list.data.length > 0) (await import('./run-schemas.ts')).checkRuns(store);
    },
  };
}

export type Runs = ReturnType<typeof createRuns>;
