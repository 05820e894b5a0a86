/** A player's words as a name that every file system takes. */
export function fileNameOf(words: string, extension: string): string {
  const name = words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-');
  return `tank-battle${name ? `-${name}` : ''}${extension}`;
}
