import type { App } from '../app/app.ts';
import { pickFile } from '../app/files.ts';
import { Icon } from '../widgets/icon.tsx';
import { Page } from '../widgets/page.tsx';
import { FOLDER, PASTE } from './icons.ts';
import { importFile, importText, useImports } from './importing.ts';
import { WORKSHOP_TEXT } from './workshop-text.ts';

export function openImport(app: App): void {
  const typed = { text: '' };
  app.open({ name: 'import', view: () => <ImportScreen app={app} typed={typed} /> });
}

function ImportScreen({ app, typed }: { app: App; typed: { text: string } }) {
  const text = WORKSHOP_TEXT[app.language];
  useImports(app);

  function type(words: string) {
    typed.text = words;
    app.redraw();
  }
  async function paste() {
    const words = await navigator.clipboard.readText().catch(() => '');
    if (!words.trim()) return app.notify(text.pasteByHand);
    // It stays in the field, so that a row which is refused can be mended there.
    type(words);
    await importText(app, words);
  }

  const footer = (
    <button class="primary" disabled={!typed.text.trim()} onClick={() => importText(app, typed.text)}>
      {text.open}
    </button>
  );
  return (
    <Page app={app} title={text.import} class="import" footer={footer}>
      <div class="buttons">
        <button onClick={() => pickFile((file) => importFile(app, file))}>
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
        value={typed.text}
        autocapitalize="off"
        autoCorrect="off" // In lower case it would set a boolean property, to which any word means yes.
        spellcheck={false}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      <p class="note">
        {text.formats} <span class="for-keys">{text.dropHint}</span>
      </p>
    </Page>
  );
}
