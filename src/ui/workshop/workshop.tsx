import './workshop.css';
import { signal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { openLibrary, readOwnLevel, type Library } from '../../editor/library.ts';
import { createSession, resumeDraft, type Session } from '../../editor/session.ts';
import { decodeLevelLink } from '../../formats/level-link.ts';
import { Refusal } from '../../levels/refusal.ts';
import type { App } from '../app/app.ts';
import { useWindowEvent } from '../app/hooks.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { Icon, IconButton } from '../widgets/icon.tsx';
import { DOWNLOAD, PENCIL } from '../widgets/icons.ts';
import { Page } from '../widgets/page.tsx';
import { deleteWork, openBinScreen } from './bin.tsx';
import { openEditor, reopenAboveEditor } from './editor.tsx';
import { BIN, PLUS } from './icons.ts';
import { openImport } from './import-screen.tsx';
import { useImports } from './importing.ts';
import { titleOf, useNearView, WorkTile } from './level-tile.tsx';
import { openNewLevel } from './new-level.tsx';
import { openOwnLevel, sessionFor } from './own-level.tsx';

/** With more levels than this, the list can be searched. */
const FEW_LEVELS = 12;
/** The list grows by this many as its end comes into view, so that it opens as fast with thousands. */
const BATCH = 120;

/** How the player left the list, for when they come back to it. */
interface ListState {
  search: Signal<string>;
  shown: Signal<number>;
}

/**
 * `editor` is the Workshop, and `editor=show=ID` a saved level's page. The editor is at `editor=draft` for the latest
 * draft, `editor=own=ID` for a saved level and `editor=from=…` for a link's, and a screen above it adds `/setup` or
 * the like. `editor=level=…` edits a link's level above whatever screen is on show.
 */
export async function enter(app: App, argument: string): Promise<void> {
  const library = await openLibrary(app.saves);
  const [, kind = '', value = '', above = ''] = /^(\w*)=?([^/]*)\/?(.*)/.exec(argument)!;
  if (kind !== 'level') {
    const list = { search: signal(''), shown: signal(BATCH) };
    const view = () => <Workshop app={app} library={library} list={list} />;
    app.open({ name: 'workshop', hash: '#editor', sharesHash: true, view });
  }

  const own = () => library.levels.list().find(({ id }) => encodeURIComponent(id) === value);
  async function findSession(): Promise<Session | undefined> {
    if (kind === 'level' || kind === 'from') return createSession(library, await decodeLevelLink(`#level=${value}`));
    const draft = kind === 'draft' && library.drafts.list()[0];
    if (draft) return resumeDraft(library, draft);
    const saved = kind === 'own' && own();
    const level = saved && readOwnLevel(saved);
    return level && !(level instanceof Refusal) ? sessionFor(library, saved, level) : undefined;
  }

  const shown = kind === 'show' && own();
  if (shown) return openOwnLevel(app, library, shown);
  await explainingRefusals(app, async () => {
    const session = await findSession();
    if (!session) return;
    openEditor(app, session);
    await reopenAboveEditor(app, session, above);
  });
}

function Workshop({ app, library, list }: { app: App; library: Library; list: ListState }) {
  const text = app.text.workshop;
  const drafts = library.drafts.list();
  const levels = library.levels.list();
  const deleted = library.bin.list().length;
  const searchable = levels.length > FEW_LEVELS;
  const sought = searchable ? list.search.value.trim().toLowerCase() : '';
  const found = sought ? levels.filter((level) => titleOf({ level }, app.text).toLowerCase().includes(sought)) : levels;

  useImports(app);
  // Another tab may have saved a level meanwhile.
  useWindowEvent('focus', () => Object.values(library).forEach((stored) => stored.refresh()));

  function search(words: string) {
    list.search.value = words;
    list.shown.value = BATCH;
  }
  const tools = deleted > 0 && (
    <button data-testid="bin" onClick={() => openBinScreen(app, library)}>
      <Icon path={BIN} />
      {text.binOf(deleted)}
    </button>
  );
  const footer = (
    <>
      <button class="primary" onClick={() => openNewLevel(app, library)}>
        <Icon path={PLUS} />
        {text.newLevel}
      </button>
      <button onClick={() => openImport(app)}>
        <Icon path={DOWNLOAD} />
        {text.import}
      </button>
    </>
  );

  return (
    <Page app={app} title={app.text.workshop.title} class="workshop" tools={tools} footer={footer}>
      {drafts.length > 0 && (
        <section class="level-tiles drafts">
          <h2 class="label">{text.drafts}</h2>
          {drafts.map((draft) => (
            <div key={draft.id} class="draft">
              <WorkTile app={app} work={{ draft }} onClick={() => openEditor(app, resumeDraft(library, draft))} />
              <IconButton
                icon={BIN}
                label={text.discard(titleOf({ draft }, app.text))}
                onClick={() => deleteWork(app, library, { draft })}
              />
            </div>
          ))}
        </section>
      )}
      <section class="level-tiles" data-testid="own-levels">
        <h2 class="label">{text.myLevels(levels.length)}</h2>
        {searchable && (
          <input
            type="text"
            inputMode="search"
            aria-label={text.search}
            placeholder={text.search}
            value={list.search.value}
            onInput={({ currentTarget }) => search(currentTarget.value)}
          />
        )}
        {found.length === 0 && (
          <p class="no-levels">
            <Icon path={PENCIL} />
            {sought ? text.noneFound : text.noLevels}
          </p>
        )}
        {found.slice(0, list.shown.value).map((level) => (
          <WorkTile key={level.id} app={app} work={{ level }} onClick={() => openOwnLevel(app, library, level)} />
        ))}
        {found.length > list.shown.value && (
          <ListEnd key={list.shown.value} onReach={() => (list.shown.value += BATCH)} />
        )}
      </section>
    </Page>
  );
}

function ListEnd({ onReach }: { onReach(): void }) {
  const [end, near] = useNearView<HTMLSpanElement>();
  useLayoutEffect(() => void (near && onReach()), [near]);
  return <span ref={end} />;
}
