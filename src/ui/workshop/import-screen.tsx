import { signal, type Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { App } from '../app/app.ts';
import { pickFile } from '../app/files.ts';
import { Icon } from '../widgets/icon.tsx';
import { Page } from '../widgets/page.tsx';
import { FOLDER, PASTE } from './icons.ts';
import { importFile, importText, useImports } from './importing.ts';

export function openImport(app: App): void {
  const typed = signal('');
  app.open({ name: 'import', view: () => <ImportScreen app={app} typed={typed} /> });
}

const scrollIntoView = (element: HTMLElement | null) =>
  queueMicrotask(() => element?.scrollIntoView({ block: 'nearest' }));

function ImportScreen({ app, typed }: { app: App; typed: Signal<string> }) {
  const text = app.text.workshop;
  // It stays beside the field, where it covers nothing and can be read while the text is mended.
  const [refusal, setRefusal] = useState('');
  useImports(app, setRefusal);

  async function paste() {
    // Firefox has `readText` only from version 125.
    const words = await navigator.clipboard.readText?.().catch(() => '');
    if (!words?.trim()) return setRefusal(text.pasteByHand);
    // It stays in the field, so that a row which is refused can be mended there.
    typed.value = words;
    await importText(app, words, setRefusal);
  }

  const footer = (
    <button class="primary" disabled={!typed.value.trim()} onClick={() => importText(app, typed.value, setRefusal)}>
      {text.open}
    </button>
  );
  return (
    <Page app={app} title={text.import} class="import" footer={footer}>
      <div class="buttons">
        <button onClick={() => pickFile((file) => importFile(app, file, setRefusal))}>
          <Icon path={FOLDER} />
          {text.chooseFile}
        </button>
        {'clipboard' in navigator && (
          <button onClick={paste}>
            <Icon path={PASTE} />
            {text.paste}
          </button>
        )}
      </div>
      <textarea
        aria-label={text.pasteHere}
        placeholder={text.pasteHere}
        value={typed.value}
        autocapitalize="off"
        autoCorrect="off" // In lower case it would set a boolean property, to which any word means yes.
        spellcheck={false}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
      {refusal ? (
        <p key={refusal} ref={scrollIntoView} role="alert" class="problem serious">
          {refusal}
        </p>
      ) : (
        <p class="note">
          {text.formats} <span class="for-keys">{text.dropHint}</span>
        </p>
      )}
    </Page>
  );
}
