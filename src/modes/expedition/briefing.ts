// The battles of a run on a straight route, whose enemies come through gates. Those of a map are in `wave-briefing.ts`.
import { pick, shuffled } from '../../game/random.ts';
import { MAX_ENEMIES_AT_ONCE } from '../../game/setup.ts';
import { dealThemes } from '../../levels/generator/generate.ts';
import { MAX_ENEMIES, RANGES } from '../../levels/limits.ts';
import type { Briefing } from '../runs/briefing.ts';
import { plus, rowOf } from '../runs/course.ts';
import type { Run } from '../runs/run.ts';
import { streamFor } from '../runs/streams.ts';
import { expeditionCourse, type ExpeditionCourse, type Joining } from './course.ts';

/** What no rank or endless play goes past. */
const LIMITS = { fireOdds: 6, extraHits: 99, bossHits: 500 };

/** Battles count from 1. After each lap the sceneries and bosses come round again, on new maps. */
export function expeditionBriefing(run: Pick<Run, 'edition' | 'seed' | 'rank'>, battle: number): Briefing {
  const { seed } = run;
  const course = expeditionCourse(run.edition);
  const { sceneries } = course;
  const { adds, lead, baseHits } = course.ranks[run.rank]!;
  const row = plus(rowOf(course, battle), adds);
  const lap = Math.floor((battle - 1) / sceneries.length);
  const place = (battle - 1) % sceneries.length;
  const stream = streamFor(seed, 'course', lap, place);
  const { goal, isBoss } = goalAt(course, seed, lap, place);
  const joined = (kinds: Joining) => kinds.filter(([, from]) => from <= battle + lead).map(([kind]) => kind);
  const atOnce = Math.min(row.atOnce - (goal === 'demolish' ? 2 : 0), MAX_ENEMIES_AT_ONCE);

  return {
    scenery: sceneries[place]!,
    theme: dealThemes(streamFor(seed, 'course', lap).random, sceneries)[place]!,
    barrels: isBoss ? 0 : pick(stream, battle === 1 ? [2] : [0, 1, 2]),
    goal,
    count: Math.min(row.count, MAX_ENEMIES),
    troops: joined(course.troops),
    // Two kinds give a battle a character. All seven would make every battle the same.
    specialists: isBoss ? [] : shuffled(stream, joined(course.specialists)).slice(0, 2),
    pace: row.pace,
    overrides: { atOnce, enemySpeed: Math.min(row.speed, RANGES['enemy-speed'][1]), bulletSpeed: row.shots },
    figures: {
      comboTicks: 180,
      drops: course.drops,
      // Upgraded guns destroy tanks faster than any pace brings them.
      fewestOnField: Math.max(atOnce - 1, 1),
      baseHits,
      fireOddsByPace: [Math.max(row.fireOdds, LIMITS.fireOdds)],
      bossHits: Math.min(row.bossHits, LIMITS.bossHits),
      extraEnemyHits: Math.min(row.extraHits, LIMITS.extraHits),
    },
  };
}

/** An act's last battle is a boss's, and its third or fourth has another goal than to clear the field. */
function goalAt({ sceneries, bosses }: ExpeditionCourse, seed: number, lap: number, place: number) {
  const actLength = sceneries.length / bosses.length;
  const act = Math.floor(place / actLength);
  const stream = streamFor(seed, 'course', lap, sceneries.length + act);
  const boss = pick(stream, bosses[act]!);
  if (place % actLength === actLength - 1) return { goal: boss, isBoss: true };
  const other: Briefing['goal'] = (act + streamFor(seed, 'course', lap).random) % 2 === 0 ? 'hold' : 'demolish';
  return { goal: place % actLength === pick(stream, [2, 3]) ? other : undefined, isBoss: false };
}
