/** Something to pass on to a friend. */
export interface Shareable {
  title: string;
  /** A whole address. */
  link: string;
  /** Goes with the link, to a share sheet. */
  message?: string;
  file?: File;
  makePicture?(): Promise<File>;
  /** Called once the link has left by any way that the page can tell. */
  onShared?(): void;
}

/** The game's own address with this hash, fit to send to someone. */
export const addressOf = (hash: string) => location.origin + location.pathname + hash;

/** A player's words as a name that every file system takes. */
export function fileNameOf(words: string, extension: string): string {
  const name = words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-');
  return `tank-battle${name ? `-${name}` : ''}${extension}`;
}
