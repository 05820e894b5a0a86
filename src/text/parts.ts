/**
 * A catalogue loads in these parts, each with those that it lists: what the title and a campaign's battle say, what
 * the links to a level, a run and a room add, and the rest. `scripts/divide-words.ts` fills them.
 */
export const PARTS = {
  title: [],
  levels: ['title'],
  runs: ['title'],
  rooms: ['title', 'levels'],
  rest: ['title', 'levels', 'runs', 'rooms'],
} as const;

export type Part = keyof typeof PARTS;

export const PART_NAMES = Object.keys(PARTS) as Part[];

export const partsFor = (part: Part): Part[] => [...PARTS[part], part];
