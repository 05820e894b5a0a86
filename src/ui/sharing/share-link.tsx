import './sharing.css';
import { useRef, useState } from 'preact/hooks';
import type { App } from '../app/app.ts';
import { downloadFile } from '../app/files.ts';
import { Icon } from '../widgets/icon.tsx';
import { CHECK, DOWNLOAD } from '../widgets/icons.ts';
import { COPY, SHARE } from './icons.ts';
import type { Shareable } from './shareable.ts';
import { SHARING_TEXT } from './text.ts';

/** A link as text to select, with a button for each way that this browser has to pass it on. */
export function ShareLink({ app, title, link, file }: Shareable & { app: App }) {
  const text = SHARING_TEXT[app.language];
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  // A page on plain http has neither.
  const [canSend, canCopy] = ['share' in navigator, 'clipboard' in navigator];

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
      app.announce(text.copied);
    } catch {
      field.current?.focus();
      app.notify(text.copyByHand);
    }
  }
  // Closing the sheet rejects too, and then nothing more is wanted.
  const send = () =>
    navigator.share({ title, url: link }).catch(({ name }: Error) => (name === 'AbortError' ? undefined : copy()));
  const selectAll = () => field.current!.setSelectionRange(0, link.length, 'backward');

  return (
    <div class="share-link">
      <textarea
        ref={field}
        rows={2}
        readOnly
        value={link}
        aria-label={text.link}
        data-testid="share-link"
        onFocus={selectAll}
        onClick={selectAll}
      />
      {!canSend && !canCopy && <p>{text.copyByHand}</p>}
      {canSend && (
        <button class="primary" onClick={send}>
          <Icon path={SHARE} />
          {text.send}
        </button>
      )}
      {canCopy && (
        <button class={canSend ? '' : 'primary'} onClick={copy}>
          <Icon path={copied === link ? CHECK : COPY} />
          {copied === link ? text.copied : text.copy}
        </button>
      )}
      {file && (
        <button onClick={() => downloadFile(app, file)}>
          <Icon path={DOWNLOAD} />
          {text.saveFile}
        </button>
      )}
    </div>
  );
}
