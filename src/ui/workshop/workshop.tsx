import './workshop.css';
import { decodeLevelLink } from '../../formats/level-link.ts';
import { Refusal } from '../../levels/refusal.ts';
import { openDrafts, type Draft } from '../../storage/drafts.ts';
import { openOwnLevels, type OwnLevel } from '../../storage/own-levels.ts';
import type { App } from '../app/app.ts';
import { useWindowEvent } from '../app/hooks.ts';
import { nameOf } from '../text/language.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { Icon, IconButton } from '../widgets/icon.tsx';
import { DOWNLOAD, PENCIL } from '../widgets/icons.ts';
import { Page } from '../widgets/page.tsx';
import { openEditor } from './editor.tsx';
import { BIN, PLUS } from './icons.ts';
import { openImport } from './import-screen.tsx';
import { useImports } from './importing.ts';
import { LevelTile } from './level-tile.tsx';
import { openNewLevel } from './new-level.tsx';
import { editOwnLevel, openOwnLevel, readOwnLevel } from './own-level.tsx';
import { createSession, resumeDraft, type Library } from '../../editor/session.ts';
import { EDITOR_TEXT } from './editor-text.ts';
import { WORKSHOP_TEXT } from './workshop-text.ts';

/** With more levels than this, the list can be searched. */
const FEW_LEVELS = 12;

/** What the player sought in the list, for when they come back to it. */
interface Place {
  search: string;
}

/**
 * `editor` is the Workshop. `editor=draft` goes on to the latest draft and `editor=own=ID` to a saved level.
 * `editor=level=…` edits a link's level, above whatever screen is on show.
 */
export async function enter(app: App, argument: string): Promise<void> {
  const [levels, drafts] = await Promise.all([openOwnLevels(app.saves), openDrafts(app.saves)]);
  const library = { levels, drafts };
  if (argument.startsWith('level=')) {
    return explainingRefusals(app, async () =>
      openEditor(app, createSession(library, await decodeLevelLink(`#${argument}`))),
    );
  }

  const place = { search: '' };
  app.open({ name: 'workshop', hash: '#editor', view: () => <Workshop app={app} library={library} place={place} /> });
  const draft = argument === 'draft' && drafts.list()[0];
  if (draft) return openEditor(app, resumeDraft(library, draft));
  const own = levels.list().find(({ id }) => argument === `own=${encodeURIComponent(id)}`);
  const level = own && readOwnLevel(own);
  if (level && !(level instanceof Refusal)) editOwnLevel(app, library, own, level);
}

/** Without reading the map, which is slow for hundreds of levels. */
const namesIn = ({ text }: OwnLevel) => ({
  name: /^name:(.*)/m.exec(text)?.[1]?.trim() ?? '',
  nameZh: /^name-zh:(.*)/m.exec(text)?.[1]?.trim() ?? '',
});

function Workshop({ app, library, place }: { app: App; library: Library; place: Place }) {
  const text = WORKSHOP_TEXT[app.language];
  const { untitled } = EDITOR_TEXT[app.language];
  const drafts = library.drafts.list();
  const levels = library.levels.list().map((own) => ({ own, name: nameOf(namesIn(own), app.language) || untitled }));
  const searchable = levels.length > FEW_LEVELS;
  const sought = searchable ? place.search.trim().toLowerCase() : '';
  const found = levels.filter(({ name }) => name.toLowerCase().includes(sought));

  useImports(app);
  // Another tab may have saved a level meanwhile.
  useWindowEvent('focus', () => Promise.all([library.levels.refresh(), library.drafts.refresh()]).then(app.redraw));

  function search(words: string) {
    place.search = words;
    app.redraw();
  }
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
    <Page app={app} title={app.text.workshop} class="workshop" footer={footer}>
      {drafts.length > 0 && (
        <section class="level-tiles drafts">
          <h2 class="label">{text.drafts}</h2>
          {drafts.map((draft) => (
            <DraftTile key={draft.id} app={app} library={library} draft={draft} />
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
            value={place.search}
            onInput={({ currentTarget }) => search(currentTarget.value)}
          />
        )}
        {found.length === 0 && (
          <p class="no-levels">
            <Icon path={PENCIL} />
            {sought ? text.noneFound : text.noLevels}
          </p>
        )}
        {found.map(({ own, name }) => (
          <LevelTile
            key={own.id}
            name={name}
            level={() => readOwnLevel(own)}
            subject={own.text}
            onClick={() => openOwnLevel(app, library, own)}
          />
        ))}
      </section>
    </Page>
  );
}

function DraftTile({ app, library, draft }: { app: App; library: Library; draft: Draft }) {
  const text = WORKSHOP_TEXT[app.language];
  const name = nameOf(draft.level, app.language) || EDITOR_TEXT[app.language].untitled;
  function discard() {
    void library.drafts.discard(draft);
    const run = () => library.drafts.keep(draft, null).written.then(app.redraw);
    app.notify(text.discarded, 'status', { label: text.undo, run });
  }
  return (
    <div class="draft">
      <LevelTile
        name={name}
        level={() => draft.level}
        subject={draft.id}
        onClick={() => openEditor(app, resumeDraft(library, draft))}
      />
      <IconButton icon={BIN} label={text.discard(name)} onClick={discard} />
    </div>
  );
}
