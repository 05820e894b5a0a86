/** How one battle of a run went for the people in it. */
export interface BattleResult {
  won: boolean;
  ticks: number;
  deaths: number;
  /** With that of the battles before it. */
  score: number;
}

export const totalScore = (results: readonly BattleResult[]) => results.at(-1)?.score ?? 0;
export const totalTicks = (results: readonly BattleResult[]) => results.reduce((sum, { ticks }) => sum + ticks, 0);
export const battlesWon = (results: readonly BattleResult[]) => results.filter(({ won }) => won).length;

/** The shorter of two times to a win. Null is no win. */
export const fasterWin = (one: number | null, other: number | null) =>
  one === null || other === null ? (one ?? other) : Math.min(one, other);

export type Mark = 'flawless' | 'won' | 'lost' | 'unfought';

export function markOf(result: BattleResult | undefined): Mark {
  if (!result) return 'unfought';
  if (!result.won) return 'lost';
  return result.deaths === 0 ? 'flawless' : 'won';
}
