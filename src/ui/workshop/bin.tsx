import { deleteForGood, emptyBin, moveToBin, restore, type Library, type Work } from '../../editor/library.ts';
import type { Deleted } from '../../storage/bin.ts';
import type { App } from '../app/app.ts';
import { Page } from '../widgets/page.tsx';
import { titleOf, WorkTile } from './level-tile.tsx';

/** Moves a level or draft to the bin, and says how that went. Tells whether it is gone. */
export async function deleteWork(app: App, library: Library, work: Work): Promise<boolean> {
  const text = app.text.workshop;
  const name = titleOf(work, app.text);
  const entry = await moveToBin(library, work);
  if (entry) {
    app.notify(text.deleted(name), 'status', { label: app.text.undo, run: () => void bringBack(app, library, entry) });
    return true;
  }
  // Deleting is how a player makes room, so it must work when the bin has none.
  if (!(await app.confirm({ title: text.deleteForGood(name), text: text.binFull, confirm: text.delete }))) return false;
  const deleted = await deleteForGood(library, work);
  if (!deleted) app.notify(text.notDeleted(name), 'alert');
  return deleted;
}

async function bringBack(app: App, library: Library, entry: Deleted): Promise<void> {
  const text = app.text.workshop;
  const name = titleOf(entry, app.text);
  if (await restore(library, entry)) app.notify(text.restored(name));
  else app.notify(text.notRestored(name), 'alert');
}

export function openBinScreen(app: App, library: Library): void {
  app.open({ name: 'bin', view: () => <BinScreen app={app} library={library} /> });
}

function BinScreen({ app, library }: { app: App; library: Library }) {
  const text = app.text.workshop;
  const entries = library.bin.list();
  async function empty() {
    const question = { title: text.emptyBinQuestion, text: text.emptyBinNote(entries.length), confirm: text.emptyBin };
    if ((await app.confirm(question)) && !(await emptyBin(library))) app.notify(text.notEmptied, 'alert');
  }
  const footer = entries.length > 0 && <button onClick={empty}>{text.emptyBin}</button>;

  return (
    <Page app={app} title={text.bin} footer={footer}>
      <section class="level-tiles">
        <p class="note">{entries.length > 0 ? text.binNote : text.binIsEmpty}</p>
        {entries.map((entry) => (
          <WorkTile key={entry.id} app={app} work={entry} onClick={() => bringBack(app, library, entry)} />
        ))}
      </section>
    </Page>
  );
}
