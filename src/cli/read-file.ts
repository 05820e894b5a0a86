import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { refuse } from '../levels/refusal.ts';

/** Reads at most one byte past `limit`: enough to tell that a file, or an endless pipe, is too large. */
export async function readFileUpTo(path: string, limit: number): Promise<Blob> {
  try {
    return new Blob([new Uint8Array(await buffer(createReadStream(path, { end: limit })))]);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EISDIR') refuse({ code: 'folder', path });
    return refuse({ code: code === 'ENOENT' || code === 'ENOTDIR' ? 'missingFile' : 'unreadableFile', path });
  }
}
