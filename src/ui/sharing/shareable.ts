/** Something to pass on to a friend. */
export interface Shareable {
  title: string;
  /** A whole address. */
  link: string;
  /** Goes with the link, to a share sheet. */
  message?: string;
  file?: File;
  makePicture?(): Promise<File | null>;
  /** Called once the link has left by any way that the page can tell. */
  onShared?(): void;
}

/** Discord takes 2,000 characters, and the message needs some. */
const LONGEST_CHAT_LINK = 1900;

/** The file, if the link is so long that a chat app may cut it. */
export const fileInPlaceOfLink = ({ link, file }: Shareable) => (link.length > LONGEST_CHAT_LINK ? file : undefined);

/** What a share sheet is handed. Copy in Apple's takes the text and drops the link, so there the link goes alone. */
export const linkData = ({ title, message, link }: Shareable, isApple: boolean): ShareData =>
  isApple ? { title: message ?? title, url: link } : { title, text: message, url: link };

/** The game's own address with this hash, fit to send to someone. */
export const addressOf = (hash: string) => location.origin + location.pathname + hash;

/** A player's words as a name that every file system takes. */
export function fileNameOf(words: string, extension: string): string {
  const name = words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-');
  return `tank-battle${name ? `-${name}` : ''}${extension}`;
}
