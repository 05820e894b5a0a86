import './sharing.css';
import type { RenderableProps } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { App } from '../app/app.ts';
import { downloadFile, isDismissal, sendFile } from '../app/files.ts';
import { Action } from '../widgets/actions.tsx';
import { Icon } from '../widgets/icon.tsx';
import { CHECK, DOWNLOAD } from '../widgets/icons.ts';
import { COPY, PICTURE, SHARE } from './icons.ts';
import { fileInPlaceOfLink, linkData, type Shareable } from './shareable.ts';

/** The best way that this browser has to pass a link on, then the others. Its children are further actions. */
export function ShareLink({ app, children, ...shareable }: RenderableProps<Shareable & { app: App }>) {
  const text = app.text.sharing;
  const { link, message, file, makePicture, onShared } = shareable;
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  // A page on plain http has neither.
  const [canSend, canCopy] = ['share' in navigator, 'clipboard' in navigator];
  const [copyIcon, copyLabel] = copied === link ? [CHECK, text.copied] : [COPY, text.copy];

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
      app.announce(text.copied);
      onShared?.();
    } catch {
      field.current?.focus();
      app.notify(text.copyByHand);
    }
  }
  const send = () =>
    navigator
      .share(linkData(shareable, navigator.vendor.startsWith('Apple')))
      .then(onShared, (error) => (isDismissal(error) ? undefined : copy()));
  function save(saved: File) {
    downloadFile(app, saved);
    onShared?.();
  }
  async function share(sent: File, words?: string) {
    if (await sendFile(app, sent, words)) onShared?.();
  }
  // An app that is handed a file may drop the link beside it, so the picture has a button of its own.
  async function sendPicture() {
    const picture = await makePicture!();
    if (picture) await share(picture, `${message} ${link}`);
    else app.notify(text.noPicture, 'alert');
  }
  const selectAll = () => field.current!.setSelectionRange(0, link.length, 'backward');
  const fileFirst = fileInPlaceOfLink(shareable);

  return (
    <div class="share-link">
      {fileFirst ? (
        <>
          <button class="primary" data-testid="send-file" onClick={() => share(fileFirst)}>
            <Icon path={canSend ? SHARE : DOWNLOAD} />
            {canSend ? text.sendFile : text.saveFile}
          </button>
          <p class="note">{text.longLink}</p>
        </>
      ) : canSend || canCopy ? (
        <button class="primary" data-testid="send" onClick={canSend ? send : copy}>
          <Icon path={canSend ? SHARE : copyIcon} />
          {canSend ? text.send : copyLabel}
        </button>
      ) : (
        <p>{text.copyByHand}</p>
      )}
      <div class="actions">
        {fileFirst && canSend && <Action icon={SHARE} label={text.send} data-testid="send" onClick={send} />}
        {(canSend || fileFirst) && canCopy && <Action icon={copyIcon} label={copyLabel} onClick={copy} />}
        {makePicture && <Action icon={PICTURE} label={text.picture} onClick={sendPicture} />}
        {children}
        {file && !fileFirst && <Action icon={DOWNLOAD} label={text.saveFile} onClick={() => save(file)} />}
      </div>
      <textarea
        ref={field}
        rows={2}
        readOnly
        value={link}
        aria-label={text.link}
        data-testid="share-link"
        onFocus={selectAll}
        onClick={selectAll}
        onCopy={onShared}
      />
    </div>
  );
}
