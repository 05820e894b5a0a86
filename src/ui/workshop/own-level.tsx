import { useMemo, useState } from 'preact/hooks';
import { draftOf, duplicate, readOwnLevel, rename, type Library } from '../../editor/library.ts';
import { validated } from '../../editor/reshaping.ts';
import { createSession, resumeDraft, save, type Session } from '../../editor/session.ts';
import { explain } from '../../formats/explain.ts';
import type { Level } from '../../game/setup.ts';
import { Refusal } from '../../levels/refusal.ts';
import type { OwnLevel } from '../../storage/own-levels.ts';
import type { App, Screen } from '../app/app.ts';
import { downloadFile } from '../app/files.ts';
import { useBackStep } from '../app/hooks.ts';
import { LevelPreview } from '../modes/level/level-preview.tsx';
import { COPY, SHARE } from '../sharing/icons.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { shareLevel } from '../sharing/share-level.tsx';
import { fileNameOf } from '../sharing/shareable.ts';
import { nameOf } from '../text/names.ts';
import { Action } from '../widgets/actions.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { PENCIL } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';
import { deleteWork } from './bin.tsx';
import { openEditor } from './editor.tsx';
import { BIN, RENAME } from './icons.ts';
import { titleOf } from './level-tile.tsx';
import { NameField } from './name-field.tsx';

/** Unsaved changes to it, if there are any, are taken up again. */
export function sessionFor(library: Library, own: OwnLevel, level: Level): Session {
  const draft = draftOf(library, own);
  return draft ? resumeDraft(library, draft) : createSession(library, level, own);
}

interface OwnLevelProps {
  app: App;
  library: Library;
  own: OwnLevel;
  /** Does the work, and leaves the page if it succeeds. A second press meanwhile does nothing. */
  leaveAfter(work: () => Promise<boolean>): void;
}

export function openOwnLevel(app: App, library: Library, opened: OwnLevel): void {
  const present = () => library.levels.list().find(({ id }) => id === opened.id) ?? opened;
  let busy = false;
  async function leaveAfter(work: () => Promise<boolean>) {
    if (busy) return;
    busy = true;
    if (await work()) app.closeFrom(screen);
    busy = false;
  }
  const screen: Screen = {
    name: 'own level',
    hash: `#editor=show=${encodeURIComponent(opened.id)}`,
    view: () => <OwnLevelScreen app={app} library={library} own={present()} leaveAfter={leaveAfter} />,
  };
  app.open(screen);
}

const remove = ({ app, library, own, leaveAfter }: OwnLevelProps) =>
  leaveAfter(() => deleteWork(app, library, { level: own }));

function OwnLevelScreen(props: OwnLevelProps) {
  const level = useMemo(() => readOwnLevel(props.own), [props.own.text]);
  return level instanceof Refusal ? <Unreadable {...props} refusal={level} /> : <Readable {...props} level={level} />;
}

function Readable(props: OwnLevelProps & { level: Level }) {
  const { app, library, own, level, leaveAfter } = props;
  const text = app.text.workshop;
  const common = app.text.preview;
  const [asking, setAsking] = useState<'name' | 'save first' | null>(null);
  const name = nameOf(level, app.text);
  const draft = draftOf(library, own);
  useBackStep(app, asking ? () => setAsking(null) : null);

  async function renameTo(typed: string) {
    setAsking(null);
    if (typed !== name && !(await rename(library, own, level, typed))) app.notify(text.notRenamed, 'alert');
  }
  async function copy() {
    const copied = await duplicate(library, level, titleOf({ level: own }, app.text));
    if (!copied) app.notify(text.notCopied, 'alert');
    return copied !== null;
  }
  function share(shared: Level) {
    setAsking(null);
    return shareLevel(app, shared);
  }
  async function saveAndShare() {
    const session = sessionFor(library, own, level);
    const saved = await save(session);
    await share(validated(session.level));
    if (!saved) app.notify(common.notSaved, 'alert');
  }

  const dialogs = {
    name: <RenameDialog app={app} name={name} onDone={renameTo} />,
    'save first': (
      <Dialog title={text.saveFirst}>
        <button class="primary" onClick={() => explainingRefusals(app, saveAndShare)}>
          {text.saveAndShare}
        </button>
        <button onClick={() => share(level)}>{text.shareSaved}</button>
        <button onClick={app.back}>{app.text.cancel}</button>
      </Dialog>
    ),
  };
  return (
    <LevelPreview app={app} level={level} notes={draft && [text.hasDraft]} dialog={asking && dialogs[asking]}>
      <Action icon={PENCIL} label={common.edit} onClick={() => openEditor(app, sessionFor(library, own, level))} />
      <Action icon={SHARE} label={app.text.share} onClick={() => (draft ? setAsking('save first') : share(level))} />
      <Action icon={RENAME} label={text.rename} onClick={() => setAsking('name')} />
      <Action icon={COPY} label={text.duplicate} onClick={() => leaveAfter(copy)} />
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
  const text = app.text.workshop;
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
            {app.text.cancel}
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
  const text = app.text.workshop;
  const file = new File([own.text], fileNameOf('', '.txt'), { type: 'text/plain' });
  return (
    <Page app={app} title={text.unreadable}>
      <Card>
        <p role="alert">{explain(refusal.reason, app.text)}</p>
        <div class="buttons">
          <button onClick={() => downloadFile(app, file)}>{app.text.sharing.saveFile}</button>
          <button onClick={() => remove(props)}>{text.delete}</button>
        </div>
      </Card>
    </Page>
  );
}
