// Apart from the course, so that what only names a rank does not load the map generator.

export const RANKS = [1, 2, 3, 4, 5] as const;
export type Rank = (typeof RANKS)[number];

/** The rank from which each hardship applies. */
export const HARDSHIPS = { crowds: 2, weakBase: 3, speed: 4, elites: 5 };
