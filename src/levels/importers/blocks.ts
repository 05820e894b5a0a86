import * as v from 'valibot';
import { listEnemies, NAME, onlyBase, parseFields, WORD } from './json-fields.ts';
import { plainLine } from '../sanitise.ts';
import { refuse, type Conversion, type Note } from '../refusal.ts';

const BLOCKS_A_SIDE = 13;
const WHOLE_BLOCKS = new Map(Object.entries({ x: '....', r: '~~~~', s: '----', f: '%%%%', e: 'HHHH' }));

const GROUPS = v.nullish(v.array(WORD));
// Older files say `enemies` where newer ones say `bots`.
const FILE = v.object({ name: NAME, map: v.array(v.string()), bots: GROUPS, enemies: GROUPS });

/** Reads the stages of shinima's Battle City, whose terrain is 13 by 13 blocks of four cells. */
export function convertBlocks(json: unknown): Conversion {
  const { name, map, bots, enemies } = parseFields(FILE, json);
  const notes: Note[] = [];
  if (map.length !== BLOCKS_A_SIDE) refuse({ code: 'blockRows', rows: map.length, expected: BLOCKS_A_SIDE });

  const blockRows = map.map((line, index) => readRow(line, index + 1, notes));
  onlyBase(blockRows.flat().filter((block) => block === 'HHHH'));
  const rows = blockRows.flatMap((blocks) => [
    blocks.map((block) => block.slice(0, 2)).join(''),
    blocks.map((block) => block.slice(2)).join(''),
  ]);

  const list = listEnemies((bots ?? enemies ?? []).map(readGroup), notes);
  return { header: [`name: ${plainLine(name)}`, `enemies: ${list}`], rows, notes };
}

function readRow(line: string, row: number, notes: Note[]): string[] {
  const codes = line.normalize('NFKC').trim().split(/\s+/);
  const { length } = codes;
  if (length !== BLOCKS_A_SIDE) {
    refuse({ code: 'rowLength', length, expected: BLOCKS_A_SIDE, row, column: Math.min(length, BLOCKS_A_SIDE) + 1 });
  }
  return codes.map(
    (found, index) =>
      readBlock(found.toLowerCase(), notes) ?? refuse({ code: 'unknownBlock', found, row, column: index + 1 }),
  );
}

/** A block's four cells, in reading order. */
function readBlock(code: string, notes: Note[]): string | undefined {
  const digits = code.slice(1);
  if (/^[bt][\da-f]$/.test(code)) {
    const character = code.startsWith('b') ? '#' : '@';
    return [1, 2, 4, 8].map((bit) => (parseInt(digits, 16) & bit ? character : '.')).join('');
  }
  if (/^b[\da-f]{4}$/.test(code)) {
    if (/[^0f]/.test(digits)) notes.push({ code: 'partCells' });
    return [...digits].map((pieces) => (pieces === '0' ? '.' : '#')).join('');
  }
  // That game reads only the first letter of any other block.
  return WHOLE_BLOCKS.get(code.charAt(0));
}

function readGroup(group: string): { found: string; count: number } {
  const [, count, found] = /^(\d{1,9})\s*\*\s*(\S+)$/.exec(group) ?? [];
  return found ? { found, count: Number(count) } : refuse({ code: 'badEnemies', found: group });
}
