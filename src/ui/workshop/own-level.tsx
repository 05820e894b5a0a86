import { useMemo, useState } from 'preact/hooks';
import type { Level } from '../../game/setup.ts';
import { explain } from '../../formats/refusals/explain.ts';
import { MAX_LEVEL_NAME } from '../../levels/limits.ts';
import { shortLine } from '../../levels/sanitise.ts';
import { Refusal } from '../../levels/refusal.ts';
import { readLevelText } from '../../levels/text.ts';
import { writeLevelText } from '../../levels/write-text.ts';
import type { OwnLevel } from '../../storage/own-levels.ts';
import type { App } from '../app/app.ts';
import { downloadFile } from '../app/files.ts';
import { useBackStep } from '../app/hooks.ts';
import { nameOf } from '../text/language.ts';
import { LevelPreview, ShareAction } from '../modes/level/level-preview.tsx';
import { PREVIEW_TEXT } from '../modes/level/text.ts';
import { fileNameOf } from '../sharing/shareable.ts';
import { COPY } from '../sharing/icons.ts';
import { SHARING_TEXT } from '../sharing/text.ts';
import { Action } from '../widgets/actions.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { PENCIL } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';
import { openEditor } from './editor.tsx';
import { BIN, RENAME } from './icons.ts';
import { NameField } from './name-field.tsx';
import { renamed } from '../../editor/reshaping.ts';
import { createSession, draftOf, resumeDraft, type Library } from '../../editor/session.ts';
import { EDITOR_TEXT } from './editor-text.ts';
import { WORKSHOP_TEXT } from './workshop-text.ts';

/** A stored level may have come from a damaged backup. */
export function readOwnLevel({ text }: OwnLevel): Level | Refusal {
  try {
    return readLevelText(text);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Unsaved changes to it, if there are any, are taken up again. */
export function editOwnLevel(app: App, library: Library, own: OwnLevel, level: Level): void {
  const draft = draftOf(library, own);
  openEditor(app, draft ? resumeDraft(library, draft) : createSession(library, level, own));
}

export function openOwnLevel(app: App, library: Library, opened: OwnLevel): void {
  const present = () => library.levels.list().find(({ id }) => id === opened.id) ?? opened;
  app.open({ name: 'own level', view: () => <OwnLevelScreen app={app} library={library} own={present()} /> });
}

interface OwnLevelProps {
  app: App;
  library: Library;
  own: OwnLevel;
}

function remove({ app, library, own }: OwnLevelProps): void {
  const text = WORKSHOP_TEXT[app.language];
  void library.levels.remove(own).then(app.redraw);
  app.close();
  app.notify(text.deleted, 'status', { label: text.undo, run: () => library.levels.undoRemove(own).then(app.redraw) });
}

function OwnLevelScreen(props: OwnLevelProps) {
  const level = useMemo(() => readOwnLevel(props.own), [props.own.text]);
  return level instanceof Refusal ? <Unreadable {...props} refusal={level} /> : <Readable {...props} level={level} />;
}

function Readable(props: OwnLevelProps & { level: Level }) {
  const { app, library, own, level } = props;
  const text = WORKSHOP_TEXT[app.language];
  const [renaming, setRenaming] = useState(false);
  const name = nameOf(level, app.language);
  useBackStep(app, renaming ? () => setRenaming(false) : null);

  function rename(to: string) {
    setRenaming(false);
    if (to === name) return;
    const draft = draftOf(library, own);
    const saved = library.levels.save(writeLevelText(renamed(level, to)), own).level;
    // Its draft follows, or saving that would bring the old name back as a second level.
    if (draft?.editing?.updatedAt === own.updatedAt)
      library.drafts.keep({ level: renamed(draft.level, to), editing: saved }, draft);
    app.redraw();
  }
  function duplicate() {
    const stem = shortLine(name || EDITOR_TEXT[app.language].untitled, MAX_LEVEL_NAME - text.copySuffix.length);
    library.levels.save(writeLevelText(renamed(level, stem + text.copySuffix)));
    app.close();
  }

  return (
    <LevelPreview app={app} level={level} dialog={renaming && <RenameDialog app={app} name={name} onDone={rename} />}>
      <Action
        icon={PENCIL}
        label={PREVIEW_TEXT[app.language].edit}
        onClick={() => editOwnLevel(app, library, own, level)}
      />
      <ShareAction app={app} level={level} />
      <Action icon={RENAME} label={text.rename} onClick={() => setRenaming(true)} />
      <Action icon={COPY} label={text.duplicate} onClick={duplicate} />
      <Action icon={BIN} label={text.delete} onClick={() => remove(props)} />
    </LevelPreview>
  );
}

function selectOnShow(field: HTMLInputElement | null): void {
  queueMicrotask(() => {
    field?.focus();
    field?.select();
  });
}

function RenameDialog({ app, name, onDone }: { app: App; name: string; onDone(name: string): void }) {
  const text = WORKSHOP_TEXT[app.language];
  const [typed, setTyped] = useState(name);
  function submit(event: Event) {
    event.preventDefault();
    onDone(typed);
  }
  return (
    <Dialog title={text.rename} class="rename">
      <form onSubmit={submit}>
        <NameField app={app} value={typed} onInput={setTyped} onShow={selectOnShow} />
        <div class="buttons">
          <button type="button" onClick={app.back}>
            {text.cancel}
          </button>
          <button class="primary">{text.done}</button>
        </div>
      </form>
    </Dialog>
  );
}

/** Its text can still be taken out and mended. */
function Unreadable(props: OwnLevelProps & { refusal: Refusal }) {
  const { app, own, refusal } = props;
  const text = WORKSHOP_TEXT[app.language];
  const file = new File([own.text], fileNameOf('', '.txt'), { type: 'text/plain' });
  return (
    <Page app={app} title={text.unreadable}>
      <Card>
        <p role="alert">{explain(refusal.reason, app.language)}</p>
        <div class="buttons">
          <button onClick={() => downloadFile(file)}>{SHARING_TEXT[app.language].saveFile}</button>
          <button onClick={() => remove(props)}>{text.delete}</button>
        </div>
      </Card>
    </Page>
  );
}
