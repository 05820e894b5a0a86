import * as v from 'valibot';
import { RULE_SETS } from '../../game/rule-sets.ts';
import type { Level } from '../../game/setup.ts';
import { convertBlocks } from './blocks.ts';
import { MAX_LEVEL_FILE } from '../limits.ts';
import { MARKERS } from '../markers.ts';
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
/** Source code has lines that open with a bracket too. */
const MEANT_AS_JSON = /^[[{\s]*"|\b(terrain|bots)\W?:/;

/** Other editors' files, each with the least that tells it from any other JSON. */
const JSON_FORMATS = [
  { shape: v.object({ map: v.looseTuple([v.string()]) }), convert: convertBlocks },
  { shape: v.object({ terrain: v.object({ regions: v.unknown() }) }), convert: convertRectangles },
];

/** Reads level text as people save and type it, or another editor's JSON. Throws a `Refusal`. */
export function importLevel(source: string): Imported {
  checkLevelSize(source.length);
  checkLevelSize(new TextEncoder().encode(source).length);
  const lines = source.split(LINE_END).map((line) => line.replace(TERMINAL_COLOURS, '').trim());
  const opening = lines.findIndex((line) => JSON_OPENING.test(line));
  const { header, rows, notes } = opening < 0 ? tidyLevelText(lines) : convertJson(lines.slice(opening).join('\n'));
  const level = readLevelText([...header, ...rows].join('\n'));
  const size = { columns: level.columns, rows: level.rows };
  if (!RULE_SETS[level.ruleSet].hasBase) {
    if (lacksStarts(level)) notes.push({ code: 'startsAdded', ...size });
  } else if (lacksBase(rows)) notes.push({ code: 'baseAdded', ...size });
  return { level, notes: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()] };
}

/** The base is usually in the last rows. A square map with no markers at all is plain terrain, and whole. */
function lacksBase(rows: readonly string[]): boolean {
  const written = [...MARKERS].filter((marker) => rows.some((row) => row.includes(marker)));
  return !written.includes('H') && (written.length > 0 || rows.length < rows[0]!.length);
}

/** Without a base, lost rows show as a gap in the starts' numbers, or as a wide map with no starts. */
const lacksStarts = ({ starts, columns, rows }: Level) => (starts.length > 0 ? starts.includes(null) : rows < columns);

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
  let json: unknown;
  try {
    // Only as far as the last bracket, since a code fence or a signature may follow.
    json = JSON.parse(source.slice(0, source.lastIndexOf(source.startsWith('[') ? ']' : '}') + 1));
  } catch {
    refuse({ code: MEANT_AS_JSON.test(source) ? 'brokenJson' : 'unknownFormat' });
  }
  return (JSON_FORMATS.find(({ shape }) => v.is(shape, json)) ?? refuse({ code: 'unknownFormat' })).convert(json);
}
