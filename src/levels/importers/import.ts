import type { Level } from '../../game/setup.ts';
import { convertBlocks } from './blocks.ts';
import { MAX_LEVEL_FILE } from '../limits.ts';
import { convertRectangles } from './rectangles.ts';
import { refuse, type Conversion, type Note } from '../refusal.ts';
import { readLevelText } from '../text.ts';
import { tidyLevelText } from './typed-text.ts';

export interface Imported {
  level: Level;
  /** What had to be changed or left out, each said once. */
  notes: Note[];
}

const LINE_END = /[\n\r\u0085\u2028\u2029]/;
const TERMINAL_COLOURS = /\p{Cc}\[[\d;]*m/gu;
const JSON_OPENING = /^[[{][[{\s]*("|$)/;

/** Reads level text as people save and type it, or another editor's JSON. Throws a `Refusal`. */
export function importLevel(source: string): Imported {
  checkLevelSize(source.length);
  checkLevelSize(new TextEncoder().encode(source).length);
  const lines = source.split(LINE_END).map((line) => line.replace(TERMINAL_COLOURS, '').trim());
  const opening = lines.findIndex((line) => JSON_OPENING.test(line));
  const { text, notes } = opening < 0 ? tidyLevelText(lines) : convertJson(lines.slice(opening).join('\n'));
  return {
    level: readLevelText(text),
    notes: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()],
  };
}

export function checkLevelSize(bytes: number): void {
  if (bytes > MAX_LEVEL_FILE) refuse({ code: 'fileTooLarge', subject: 'level', limit: MAX_LEVEL_FILE });
}

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse({ code: 'notUtf8' });
  }
}

function convertJson(source: string): Conversion {
  let json: object;
  try {
    // Only as far as the last bracket, since a code fence or a signature may follow.
    json = JSON.parse(source.slice(0, source.lastIndexOf(source.startsWith('[') ? ']' : '}') + 1)) as object;
  } catch {
    refuse({ code: 'brokenJson' });
  }
  if (Object.hasOwn(json, 'map')) return convertBlocks(json);
  return Object.hasOwn(json, 'terrain') ? convertRectangles(json) : refuse({ code: 'unknownJson' });
}
