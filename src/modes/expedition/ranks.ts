// Apart from the course, so that what only names a rank does not load it.

export const RANKS = [1, 2, 3, 4, 5] as const;
export type Rank = (typeof RANKS)[number];
