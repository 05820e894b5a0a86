import type { Level } from '../game/setup.ts';
import { readLink, writeLink } from './link.ts';
import { decodeText, importLevel } from '../levels/importers/import.ts';
import { MAX_INFLATED_LINK } from '../levels/limits.ts';
import { deflate, inflate } from './bytes.ts';
import { writeLevelText } from '../levels/write-text.ts';

/** The hash, `#level=…`, to put after the game's address. */
export async function encodeLevelLink(level: Level): Promise<string> {
  return writeLink('level', await deflate([writeLevelText(level)], 'deflate-raw'));
}

/** Takes the hash, the whole address, or a message with the link in it. Rejects with a `Refusal`. */
export function decodeLevelLink(link: string): Promise<Level> {
  return readLink('level', link, MAX_INFLATED_LINK, async (packed) => {
    const bytes = await inflate(packed, 'deflate-raw', MAX_INFLATED_LINK, {
      tooLarge: { code: 'linkTooLarge', subject: 'level', limit: MAX_INFLATED_LINK },
      broken: { code: 'linkCutOff', subject: 'level' },
    });
    return importLevel(decodeText(bytes)).level;
  });
}
