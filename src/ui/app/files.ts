/** Hands the player a file. */
export function downloadFile(file: File): void {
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
