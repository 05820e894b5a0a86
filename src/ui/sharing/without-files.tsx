import './sharing.css';
import { useRef, useState } from 'preact/hooks';
import type { App } from '../app/app.ts';
import { followDownloadLink } from '../app/files.ts';
import { Page } from '../widgets/page.tsx';

// Ways out of and into a browser that may have no downloads: text goes by the clipboard, and a picture by a long press.

/** An app's long press hands on the address, so it must hold the picture itself. */
const dataUrlOf = (file: File) =>
  new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(file);
  });

export async function offerWithoutDownload(app: App, file: File): Promise<void> {
  const picture = file.type.startsWith('image/') ? await dataUrlOf(file) : undefined;
  const words = /^text\/|json$/.test(file.type) ? await file.text() : undefined;
  app.open({ name: 'no downloads', view: () => <WithoutDownload {...{ app, file, picture, words }} /> });
}

function WithoutDownload({ app, file, picture, words }: { app: App; file: File; picture?: string; words?: string }) {
  const text = app.text.sharing;
  const [copying, setCopying] = useState<'textCopied' | 'copyTextByHand'>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(words!);
      setCopying('textCopied');
    } catch {
      setCopying('copyTextByHand');
    }
  }
  const footer = (
    <>
      {words && (
        <button class="primary" data-testid="copy-text" onClick={copy}>
          {text.copyText}
        </button>
      )}
      <button onClick={() => followDownloadLink(file)}>{text.downloadAnyway}</button>
    </>
  );
  return (
    <Page app={app} title={text.saveFile} class="without-files" footer={footer}>
      <p>
        {text.noDownloads} {picture ? text.holdPicture : words ? text.takeText : text.takeLink}
      </p>
      {picture && <img src={picture} alt={text.picture} />}
      <p role="status">{copying && text[copying]}</p>
      {copying === 'copyTextByHand' && (
        <textarea
          readOnly
          rows={6}
          value={words}
          aria-label={file.name}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </Page>
  );
}

/** Takes a backup that was copied as text, and hands it on as the file that it was. */
export function openPasteBackup(app: App, label: string, onPaste: (file: File) => void): void {
  app.open({ name: 'paste backup', view: () => <PasteBackup app={app} label={label} onPaste={onPaste} /> });
}

function PasteBackup({ app, label, onPaste }: { app: App; label: string; onPaste(file: File): void }) {
  const text = app.text.sharing;
  const field = useRef<HTMLTextAreaElement>(null);
  const footer = (
    <button class="primary" data-testid="restore-text" onClick={() => onPaste(new File([field.current!.value], ''))}>
      {label}
    </button>
  );
  return (
    <Page app={app} title={text.pasteBackup} class="without-files" footer={footer}>
      <textarea
        ref={field}
        rows={8}
        spellcheck={false}
        aria-label={text.pasteBackupHere}
        placeholder={text.pasteBackupHere}
      />
    </Page>
  );
}
