import { clamp } from '../../game/geometry.ts';
import { pick, shuffled } from '../../game/random.ts';
import { OBJECTIVE_NAMES } from '../../game/rule-sets.ts';
import { MAX_WAVE_ENEMIES } from '../../game/setup.ts';
import { TRAIT_NAMES } from '../../game/upgrades/data/traits.ts';
import { dealThemes } from '../../levels/generator/generate.ts';
import { RANGES } from '../../levels/limits.ts';
import type { Briefing } from '../runs/briefing.ts';
import { streamFor } from '../runs/streams.ts';
import { plus, rowOf } from '../runs/course.ts';
import type { Run } from '../runs/run.ts';
import type { Joining } from './course.ts';
import { actOf, rulesOf, type Ruled } from './rules.ts';
import { waveCourse } from './wave-course.ts';

/** Which of a row's battles is meant. */
interface BattleChoice {
  elite?: boolean;
  /** Each has a map, an objective and specialists of its own. */
  variant?: number;
}

/** What no rank or endless play goes past. */
const LIMITS = { gap: 180, fireOdds: 6, extraHits: 99, bossHits: [25, 500] } as const;
/** The length of a battle's list of enemies, which its waves go round. */
const LISTED = 120;
const SPECIALIST_EVERY = 8;

/** Battles count from 1. After each lap the sceneries and bosses come round again, on new maps. */
export function waveBriefing(
  run: Pick<Run, 'edition' | 'seed'> & Ruled,
  battle: number,
  { elite = false, variant = 0 }: BattleChoice = {},
): Briefing {
  const { edition, seed } = run;
  const course = waveCourse(edition);
  const { sceneries, bosses, strays } = course;
  const { adds, grows, lead, figures, terrain, baseHits, playerHits, elitePack, skippedActs, playerSpeed } =
    rulesOf(run);
  const grown = plus(rowOf(course, battle), grows, actOf(battle));
  const row = plus(plus(grown, adds), elite ? course.elite.adds : {});
  const lap = Math.floor((battle - 1) / sceneries.length);
  const actLength = sceneries.length / bosses.length;
  const place = (battle - 1 + skippedActs * actLength) % sceneries.length;
  const act = Math.floor(place / actLength);
  const isBoss = place % actLength === actLength - 1;
  const stream = streamFor(seed, 'course', lap, place, variant);
  const actStream = streamFor(seed, 'course', lap, sceneries.length + act);
  const boss = pick(actStream, bosses[act]!);
  // An act deals the objectives in turn, so that none comes twice on a straight way through it.
  const objective = shuffled(actStream, OBJECTIVE_NAMES)[(place + 2 * variant) % OBJECTIVE_NAMES.length]!;
  const joined = (kinds: Joining) => kinds.filter(([, from]) => from <= battle + lead).map(([kind]) => kind);
  const traits = shuffled(stream, TRAIT_NAMES).slice(0, elite ? course.elite.traits : 1);

  return {
    shape: 'tall',
    variant,
    terrain,
    scenery: sceneries[place]!,
    theme: dealThemes(streamFor(seed, 'course', lap).random + variant, sceneries)[place]!,
    barrels: isBoss ? 0 : pick(stream, battle === 1 ? [2] : [0, 1, 2]),
    ...(isBoss ? { goal: boss } : { objective }),
    waves: {
      size: clamp(row.size, 1, MAX_WAVE_ENEMIES),
      gap: Math.max(row.gap, LIMITS.gap),
      hunters: Math.min(row.hunters, 100),
      raiders: isBoss ? 0 : Math.min(row.raiders, MAX_WAVE_ENEMIES),
    },
    ...((elite || (!isBoss && battle >= strays.from)) && {
      elites: { traits, every: (elite ? course.elite : strays).every, pack: elitePack },
    }),
    count: LISTED,
    troops: joined(course.troops),
    // Two kinds give a battle a character. All seven would make every battle the same.
    specialists: isBoss ? [] : shuffled(stream, joined(course.specialists)).slice(0, 2),
    specialistEvery: SPECIALIST_EVERY,
    pace: 1,
    overrides: {
      ...(playerSpeed !== 100 && { playerSpeed }),
      enemySpeed: Math.min(row.speed, RANGES['enemy-speed'][1]),
      bulletSpeed: Math.min(row.shots, RANGES['bullet-speed'][1]),
    },
    figures: {
      ...course.figures,
      ...figures,
      baseHits,
      extraPlayerHits: playerHits,
      fireOddsByPace: [Math.max(row.fireOdds, LIMITS.fireOdds)],
      extraEnemyHits: Math.min(row.extraHits, LIMITS.extraHits),
      ...(isBoss && { bossHits: clamp(row.bossHits, ...LIMITS.bossHits) }),
    },
  };
}
