import { promisifyRequest } from 'idb-keyval';
import type { ModeName } from '../modes/mode.ts';
import type { SavedBattle } from '../play/local-match.ts';
import { newId } from './record-format.ts';
import type { Store } from './store.ts';

// A log of the battle in play, one for each mode: its latest snapshot, and its recording in pieces. A save adds only
// the inputs since the one before, so it costs the same after an hour. It reads nothing first, so unlike a record's
// write it gets through from a page that is closing.

/** For each seat, the runs from an index onwards. */
type Piece = { from: number; runs: number[] }[];

interface Head {
  /** Tells this log's pieces from those of another tab's. */
  log: string;
  battle: Omit<SavedBattle, 'recording'>;
}

export interface AutosaveLog extends Pick<SavedBattle, 'mode' | 'id'> {
  /** Returns the battle as it was written, which later play leaves alone until the next `append`. */
  append(battle: SavedBattle): { saved: SavedBattle; written: Promise<unknown> };
}

const headKey = (mode: ModeName) => `${mode}-autosave`;
/** An array sorts after every other kind of key. */
const keysUnder = (...prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

function addPiece(recorded: number[][], piece: Piece): void {
  piece.forEach(({ from, runs }, seat) => {
    const all = (recorded[seat] ??= []);
    all.splice(from);
    for (const number of runs) all.push(number);
  });
}

/** Its first `append` takes the place of the mode's earlier log. */
export function startLog({ transact }: Store, { id, mode }: SavedBattle): AutosaveLog {
  const log = newId();
  const recorded: number[][] = [];
  let pieces = 0;

  return {
    mode,
    id,
    append({ recording, ...battle }) {
      const number = pieces++;
      const piece = recording.runs.map((runs, seat) => {
        // The last run may have grown.
        const from = Math.max((recorded[seat]?.length ?? 0) - 2, 0);
        return { from, runs: runs.slice(from) };
      });
      addPiece(recorded, piece);
      const written = transact('readwrite', (table) => {
        if (number === 0) table.delete(keysUnder(mode));
        table.put(piece, [mode, log, number]);
        table.put({ log, battle } satisfies Head, headKey(mode));
        table.transaction.commit();
        return promisifyRequest(table.transaction);
      });
      return { saved: { ...battle, recording: { runs: recorded } }, written };
    },
  };
}

/** The mode's last autosave, unchecked. It rejects if there is none that can be put together. */
export function readLog({ transact }: Store, mode: ModeName): Promise<unknown> {
  return transact('readonly', async (table) => {
    const { log, battle } = await promisifyRequest<Head>(table.get(headKey(mode)));
    const runs: number[][] = [];
    for (const piece of await promisifyRequest<Piece[]>(table.getAll(keysUnder(mode, log)))) addPiece(runs, piece);
    return { ...battle, recording: { runs } };
  });
}

/** Deletes the mode's log, unless it is another battle's. */
export function dropLog({ transact }: Store, mode: ModeName, id: string): Promise<void> {
  return transact('readwrite', async (table) => {
    const head = await promisifyRequest<Head | undefined>(table.get(headKey(mode)));
    if (head?.battle.id !== id) return;
    table.delete(headKey(mode));
    table.delete(keysUnder(mode));
  });
}
