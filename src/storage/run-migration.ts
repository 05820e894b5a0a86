import { withBattles } from '../modes/runs/route.ts';

/**
 * A battle of 2.1.0 held a run with no route, whose place was the number of its results. That becomes a straight
 * route: 5 battles for a Daily, and laps of 15 for an Expedition. Anything else is left for the schema to judge.
 */
export function withRoute(battle: any): unknown {
  const run = battle?.data;
  if (!Array.isArray(run?.results) || !Array.isArray(run.members) || run.route) return battle;
  const fought: number = run.results.length;
  const isEndless = run.day === undefined;
  const length = isEndless ? 15 : 5;
  const route = withBattles([], isEndless ? length * Math.ceil((fought + 1) / length) : length);
  const stays = run.results.at(-1)?.won === false || run.members.some((member: any) => member?.offer?.length > 0);
  const path = [...route.keys()].slice(0, stays ? fought : fought + 1);
  // The same on every device, so that a backup's copy is known for the same run.
  const id = `${run.started?.time ?? run.seed}`;
  const members = run.members.map((member: object) => ({ ...member, turn: 0 }));
  return { ...battle, data: { ...run, id, length, isEndless, route, path, members } };
}
