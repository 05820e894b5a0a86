/** Stored in this order, so it is only ever added to. */
export const STATS = ['ticks', 'wins', 'kills', 'bosses', 'pickUps', 'deaths', 'dashHits', 'setsWonWith'] as const;
export type Stats = Record<(typeof STATS)[number], number>;

/**
 * Nothing in it is a running total. Each battle is kept under its serial, and its stats only grow as it goes on,
 * so it counts once however often it is recorded, resumed or restored.
 */
export interface GarageRecord {
  /** The latest battles' `STATS`. */
  battles: Record<number, number[]>;
  /**
   * Earlier battles, each as `serial,stats;`. One string is read and written in a moment, however many years it holds.
   * A later entry for a serial, here or in `battles`, takes an earlier one's place.
   */
  packed: string;
  achievements: string[];
  /** The highest that each of the feats' measures has been. */
  bests: Record<string, number>;
  /** The collection, such as `relics prism`. */
  found: string[];
  /** Such as `hare 3`, for a rank won with a tank. */
  wins: string[];
  /** The unlocks and ranks that have been announced, such as `hull hare`. */
  told: string[];
  /** What a result or the Garage has shown, so that the next result shows something else. */
  seen: { parts: number; achievements: string[] };
}

export const EMPTY_GARAGE: GarageRecord = {
  battles: {},
  packed: '',
  achievements: [],
  bests: {},
  found: [],
  wins: [],
  told: [],
  seen: { parts: 0, achievements: [] },
};

const union = (ours: string[], theirs: string[]) => [...new Set([...ours, ...theirs])];

const MOST_UNPACKED = 200;

let lastUnpacked = { packed: '', battles: new Map<number, number[]>() };

function unpack(packed: string): ReadonlyMap<number, number[]> {
  if (!packed) return new Map();
  if (packed !== lastUnpacked.packed) {
    const rows: number[][] = JSON.parse(`[[${packed.slice(0, -1).replaceAll(';', '],[')}]]`);
    lastUnpacked = { packed, battles: new Map(rows.map((row) => [row.shift()!, row])) };
  }
  return lastUnpacked.battles;
}

/** Whether `unpack` can read it. */
export function isPacked(packed: string): boolean {
  try {
    return !/[^\d,;]/.test(packed) && Boolean(unpack(packed));
  } catch {
    return false;
  }
}

/** A record from before a statistic was added has a shorter row. */
const greaterOf = (ours: number[], theirs: number[]) =>
  (ours.length > theirs.length ? ours : theirs).map((_, index) => Math.max(ours[index] ?? 0, theirs[index] ?? 0));

function mergeBattles(ours: GarageRecord, theirs: GarageRecord): Pick<GarageRecord, 'battles' | 'packed'> {
  const incoming = [...unpack(theirs.packed), ...Object.entries(theirs.battles)];
  const earlier = unpack(ours.packed);
  const battles = { ...ours.battles };
  for (const [serial, stats] of incoming) {
    const known = battles[+serial] ?? earlier.get(+serial);
    if (!known) battles[+serial] = stats;
    else if (stats.some((stat, index) => stat > (known[index] ?? -1))) battles[+serial] = greaterOf(known, stats);
  }
  const rows = Object.entries(battles);
  if (rows.length <= MOST_UNPACKED) return { battles, packed: ours.packed };
  return { battles: {}, packed: ours.packed + rows.map((row) => `${row};`).join('') };
}

export function mergeGarages(ours: GarageRecord, more: Partial<GarageRecord>): GarageRecord {
  const theirs = { ...EMPTY_GARAGE, ...more };
  const bests = { ...ours.bests };
  for (const [name, best] of Object.entries(theirs.bests)) bests[name] = Math.max(bests[name] ?? 0, best);
  return {
    ...mergeBattles(ours, theirs),
    achievements: union(ours.achievements, theirs.achievements),
    bests,
    found: union(ours.found, theirs.found).sort(),
    wins: union(ours.wins, theirs.wins).sort(),
    told: union(ours.told, theirs.told).sort(),
    seen: {
      parts: Math.max(ours.seen.parts, theirs.seen.parts),
      achievements: union(ours.seen.achievements, theirs.seen.achievements),
    },
  };
}

const histograms = new WeakMap<object, Map<number, number>[]>();

/** How many of these battles have each figure, so that a total walks through the packed ones only once. */
function histogramOf(battles: ReadonlyMap<number, number[]>, index: number): Map<number, number> {
  const known = histograms.get(battles) ?? [];
  histograms.set(battles, known);
  if (known[index]) return known[index];
  const counts = new Map<number, number>();
  for (const { [index]: figure = 0 } of battles.values()) counts.set(figure, (counts.get(figure) ?? 0) + 1);
  return (known[index] = counts);
}

/** Adds up `worth` over every battle. It is handed the battle's figure for `stat`. */
export function totalOf({ battles, packed }: GarageRecord, stat: keyof Stats, worth = (figure: number) => figure) {
  const earlier = unpack(packed);
  const index = STATS.indexOf(stat);
  const worthOf = (stats: number[] | undefined) => (stats ? worth(stats[index] ?? 0) : 0);
  let total = 0;
  for (const [figure, count] of histogramOf(earlier, index)) total += count * worth(figure);
  for (const [serial, stats] of Object.entries(battles)) total += worthOf(stats) - worthOf(earlier.get(+serial));
  return total;
}

export function lifetimeStats(garage: GarageRecord): Omit<Stats, 'setsWonWith'> & { battles: number } {
  const totals = STATS.filter((name) => name !== 'setsWonWith').map((name) => [name, totalOf(garage, name)]);
  return { ...(Object.fromEntries(totals) as Stats), battles: totalOf(garage, 'ticks', () => 1) };
}
