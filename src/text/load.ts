import type { Language } from './languages.ts';
import type { Messages } from './messages.ts';
import { PART_NAMES, type Part } from './parts.ts';

type Words = Partial<Messages>;

const FILES: Record<Part, Record<string, () => Promise<Words>>> = {
  title: import.meta.glob<Words>('./*.json', { query: '?messages=title', import: 'default' }),
  levels: import.meta.glob<Words>('./*.json', { query: '?messages=levels', import: 'default' }),
  runs: import.meta.glob<Words>('./*.json', { query: '?messages=runs', import: 'default' }),
  rooms: import.meta.glob<Words>('./*.json', { query: '?messages=rooms', import: 'default' }),
  rest: import.meta.glob<Words>('./*.json', { query: '?messages=rest', import: 'default' }),
};

/** These parts of a catalogue, and by default the whole. */
export async function loadMessages(language: Language, wanted = PART_NAMES): Promise<Messages> {
  const inOrder = PART_NAMES.filter((part) => wanted.includes(part));
  return Object.assign({}, ...(await Promise.all(inOrder.map((part) => FILES[part][`./${language}.json`]!()))));
}
