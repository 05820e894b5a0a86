import { isInstalledOnIos } from '../../pwa/install.ts';
import type { App } from './app.ts';
import { withWords } from './words.ts';

/** Hands the player a file, in a way that this browser has. */
export function downloadFile(app: App, file: File): void {
  // A chat app's browser drops a download without a word, and the page cannot tell.
  if (app.pwaStatus.install === 'in-app-browser')
    void withWords(import('../sharing/without-files.tsx')).then(({ offerWithoutDownload }) =>
      offerWithoutDownload(app, file),
    );
  else if (isInstalledOnIos()) shareFile(app, file);
  else followDownloadLink(file);
}

/** Closing the share sheet rejects, as does a second tap while it opens. Then nothing more is wanted. */
export const isDismissal = ({ name }: Error) => ['AbortError', 'InvalidStateError'].includes(name);

/** Through the share sheet where that takes the file, and otherwise as a download. Tells whether it left. */
export async function sendFile(app: App, file: File, text?: string): Promise<boolean> {
  const data = { files: [file], text };
  try {
    if (navigator.canShare?.(data)) await navigator.share(data);
    else downloadFile(app, file);
  } catch (error) {
    if (isDismissal(error as Error)) return false;
    downloadFile(app, file);
  }
  return true;
}

/** An installed iPhone app would open a download in a viewer with no way back. */
function shareFile(app: App, file: File): void {
  navigator.share({ files: [file] }).catch(({ name }: DOMException) => {
    // The sheet opens only just after a tap, and the file may have taken longer than that to make.
    if (name === 'NotAllowedError')
      app.notify(file.name, 'status', { label: app.text.save, run: () => downloadFile(app, file) });
    else if (name !== 'AbortError') app.notify(app.text.files.cannotSave, 'alert');
  });
}

export function followDownloadLink(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // Safari asks before it downloads, and reads the address only after the answer.
  addEventListener('pagehide', () => URL.revokeObjectURL(link.href), { once: true });
}

/** Asks the player for a file. `onPick` is not called if they cancel. */
export function pickFile(onPick: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Safari may drop an input that is not in the page before it reports.
  document.body.append(input);
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    if (input.files?.[0]) onPick(input.files[0]);
    input.remove();
  });
  input.click();
}
