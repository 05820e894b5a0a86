import { createStore, type UseStore } from 'idb-keyval';

/** For each transaction under way, what undoes it. */
const underWay = new Set<() => void>();
/** What waits for the page to be shown again. Null while it is. */
let waiting: (() => void)[] | null = null;

/**
 * For a page that is left but kept for the Back button. WebKit freezes its open transactions, which then block every
 * later visit, and of a new one it carries out the deletes but not the puts. So all wait until the page comes back.
 */
export function suspendTransactions(): void {
  waiting ??= [];
  for (const undo of underWay) undo();
}

export function resumeTransactions(): void {
  const held = waiting ?? [];
  waiting = null;
  for (const go of held) go();
}

const suspendable =
  (transact: UseStore): UseStore =>
  async (mode, work) => {
    if (waiting) await new Promise<void>((go) => waiting!.push(go));
    let transaction: IDBTransaction | undefined;
    let isUndone = false;
    function undo() {
      try {
        transaction?.abort();
        isUndone = transaction !== undefined;
      } catch {
        // It has committed, and needs no more of the page.
      }
    }
    underWay.add(undo);
    try {
      return await transact(mode, (table) => {
        ({ transaction } = table);
        return work(table);
      });
    } catch (error) {
      if (!isUndone) throw error;
      return suspendable(transact)(mode, work);
    } finally {
      underWay.delete(undo);
    }
  };

/** iOS closes a hidden page's connection, often without the event that would say so. */
export function connect(): UseStore {
  const open = () => suspendable(createStore('tank-battle', 'records'));
  let connection = open();
  return async (mode, work) => {
    const used = connection;
    try {
      return await used(mode, work);
    } catch (error) {
      if (!(error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name))) throw error;
      if (connection === used) connection = open();
      return connection(mode, work);
    }
  };
}
