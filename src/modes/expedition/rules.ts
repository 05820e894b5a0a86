import type { Run } from '../runs/run.ts';
import { CURSES, dailyChange, OMENS, TWISTS, USUAL_RULES, type RuleChange } from './changes.ts';
import { RANK_CHANGES, RANKS } from './ranks.ts';

export const BATTLES_AN_ACT = 5;

/** From 0. */
export const actOf = (battle: number) => Math.floor((battle - 1) / BATTLES_AN_ACT);

export type Ruled = Pick<Run, 'rank' | 'day' | 'twists' | 'curses' | 'omens'>;

function sum<Numbers extends object>(one: Numbers, other: Partial<Numbers>): Numbers {
  const total = { ...one } as Record<string, number>;
  for (const [name, number] of Object.entries<number>(other as {})) total[name] = (total[name] ?? 0) + number;
  return total as Numbers;
}

/** The usual rules, with all that the run's rank, twists, curses and omens change. */
export function rulesOf({ rank, day, twists = [], curses = [], omens = [] }: Ruled): Required<RuleChange> {
  const changes: RuleChange[] = [
    ...RANKS.slice(0, rank).map((each) => RANK_CHANGES[each]),
    ...(day === undefined ? [] : [dailyChange(day)]),
    ...twists.map((name) => TWISTS[name]),
    ...curses.map((name) => CURSES[name]),
    ...omens.map((name) => OMENS[name]),
  ];
  return changes.reduce<Required<RuleChange>>(
    (rules, { adds = {}, grows = {}, figures, terrain, ...numbers }) => ({
      ...sum(rules, numbers),
      adds: sum(rules.adds, adds),
      grows: sum(rules.grows, grows),
      figures: { ...rules.figures, ...figures },
      terrain: { ...rules.terrain, ...terrain },
    }),
    { ...USUAL_RULES, adds: {}, grows: {}, figures: {}, terrain: {} },
  );
}

/** The hits of a whole base. Each boss beaten in endless play wears one away for good, so no build goes on for ever. */
export const baseHitsOf = (run: Run) =>
  rulesOf(run).baseHits - Math.max(Math.floor((run.results.length - run.length) / BATTLES_AN_ACT), 0);

export const baseHitsLeft = (run: Run) => baseHitsOf(run) - (run.baseDamage ?? 0);

/** Between battles a base neither falls nor grows. */
export const withBaseHits = <Data extends Run>(run: Data, gain: number): Data => ({
  ...run,
  baseDamage: Math.max(Math.min((run.baseDamage ?? 0) - gain, baseHitsOf(run) - 1), 0),
});
