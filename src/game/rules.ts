import { EDITION_FIGURES, LATEST_EDITION, type Edition } from './editions.ts';
import { cornerOf, farthestFrom, nearestSpot, type Point, type Spot } from './geometry.ts';
import {
  FAST_BULLET_SPEED,
  isBossKind,
  isEnemyKind,
  isHull,
  TANK_KINDS,
  TANKS,
  type EnemyKind,
  type TankKind,
  type TankSpec,
} from './kinds.ts';
import { DIFFICULTIES, RULE_SETS, type Difficulty, type GoalName, type RuleSet } from './rule-sets.ts';
import { MAX_ENEMIES_AT_ONCE, MAX_SEATS, type Level, type RuleOverrides, type Setup } from './setup.ts';
import { cellAt, fitsTank, indexOf, reachableSpots } from './terrain.ts';
import { buildFrom, HIT_GRACE, NO_BUILD, type Build } from './upgrades/builds.ts';

const MOST_PACE = 35;

/** A rule set with one setup's edition, level, difficulty and overrides worked in. `step` never changes it. */
export interface Rules extends RuleSet {
  goal: GoalName;
  tanks: Record<TankKind, TankSpec>;
  seats: { team: number; spec: TankSpec; build: Build }[];
  fastBulletSpeed: number;
  /** In order of arrival. */
  enemies: EnemyKind[];
  enemyFireOdds: number;
  arrivalGap: number;
  /** The ticks at which enemies begin to hunt players, and then to go for the base. */
  huntFrom: number;
  siegeFrom: number;
  base: Spot | null;
  starts: Point[];
  gates: Point[];
  /** Set during prediction: only ordinary enemies are harmed, and nothing is picked up, won or lost. */
  provisional: boolean;
}

export function rulesFor({ edition, level, difficulty, overrides, run, seats }: Setup): Rules {
  const ruleSet = { ...ruleSetAt(edition, level, difficulty), ...run?.figures };
  const { hasBase, paced, fireOddsByPace } = ruleSet;
  const tuning = { ...level.overrides, ...overrides };
  const paired = seats.filter(({ wingman }) => ruleSet.wingmanCounts || !wingman).length > 1;
  const gap = 190 - 4 * level.pace - (paired ? 20 : 0);
  const atOnce = (tuning.atOnce ?? ruleSet.atOnce) + ruleSet.extraAtOnce + (paired ? ruleSet.partnerAtOnce : 0);
  const tanks = tunedTanks(edition, ruleSet, tuning);
  const builds = seats.map(({ upgrades }) => buildFrom(upgrades, EDITION_FIGURES[edition].builds));

  return {
    ...ruleSet,
    // Side guns and rebounds cannot be aimed, so with upgrades there is no friendly fire.
    ...(builds.some((build) => build !== NO_BUILD) && { playersHarmBase: false, partnerStun: 0 }),
    baseHits: builds.reduce((sum, build) => sum + build.baseHits, ruleSet.baseHits),
    goal: goalOf(level),
    atOnce: Math.min(atOnce, MAX_ENEMIES_AT_ONCE),
    tanks,
    seats: seats.map(({ hull, team }, seat) => ({
      team: team ?? seat % ruleSet.teams,
      spec: upgraded(tanks[hull], builds[seat]!),
      build: builds[seat]!,
    })),
    fastBulletSpeed: scaled(FAST_BULLET_SPEED, tuning.bulletSpeed),
    enemies: hasBase ? level.enemies.flatMap(({ kind, count }) => Array<EnemyKind>(count).fill(kind)) : [],
    enemyFireOdds: fireOddsByPace[Math.floor(((level.pace - 1) * fireOddsByPace.length) / MOST_PACE)]!,
    arrivalGap: paced ? gap : 0,
    huntFrom: paced ? (Math.floor(gap / 8) + 1) * 64 : Infinity,
    // Beside a boss they keep after the players, so that the fight stays about the boss.
    siegeFrom: paced && !level.boss ? (Math.floor(gap / 4) + 1) * 64 : Infinity,
    base: hasBase ? level.base : null,
    starts: filledStarts(level, ruleSet.respawnsFarthest ? MAX_SEATS : seats.length),
    gates: hasBase ? level.gates.map(cornerOf) : [],
    provisional: false,
  };
}

export const goalOf = ({ ruleSet, boss, goal = 'clear' }: Pick<Level, 'ruleSet' | 'boss' | 'goal'>): GoalName =>
  RULE_SETS[ruleSet].goal ?? (boss ? 'boss' : goal);

/** The lives a seat starts this level with, unless it carries some over. */
export function fullLives(level: Level, difficulty: Difficulty, overrides: RuleOverrides = {}): number {
  return overrides.lives ?? level.overrides.lives ?? ruleSetAt(LATEST_EDITION, level, difficulty).lives;
}

function ruleSetAt(edition: Edition, level: Level, difficulty: Difficulty): RuleSet {
  const { ruleSets, difficulties } = EDITION_FIGURES[edition];
  const ruleSet = { ...RULE_SETS[level.ruleSet], ...ruleSets?.[level.ruleSet] };
  return ruleSet.usesDifficulty ? { ...ruleSet, ...DIFFICULTIES[difficulty], ...difficulties?.[difficulty] } : ruleSet;
}

const scaled = (figure: number, percent = 100) => Math.round((figure * percent) / 100);

function tunedTanks(edition: Edition, ruleSet: RuleSet, tuning: RuleOverrides): Rules['tanks'] {
  const speedOf = (kind: TankKind, speed: number) => {
    if (isEnemyKind(kind)) return scaled(speed + ruleSet.extraEnemySpeed, tuning.enemySpeed);
    return isHull(kind) ? scaled(speed, tuning.playerSpeed) : speed;
  };
  const tuned = (kind: TankKind): TankSpec => {
    const spec = { ...TANKS[kind], ...EDITION_FIGURES[edition].tanks?.[kind] };
    const usual = isBossKind(kind) ? scaled(spec.hits, ruleSet.bossHits) : spec.hits;
    const hits = usual + (isEnemyKind(kind) ? ruleSet.extraEnemyHits : 0);
    return {
      ...spec,
      hits,
      speed: speedOf(kind, spec.speed),
      bulletSpeed: scaled(spec.bulletSpeed, tuning.bulletSpeed),
    };
  };
  return Object.fromEntries(TANK_KINDS.map((kind) => [kind, tuned(kind)])) as Rules['tanks'];
}

const upgraded = (hull: TankSpec, build: Build): TankSpec => ({
  ...hull,
  speed: hull.speed + build.speed,
  hits: hull.hits + build.hits,
  grace: Math.max(hull.grace, (build.hits || build.repairHits) && HIT_GRACE),
  bullets: hull.bullets + build.bullets,
  reload: hull.reload + build.reload,
  hovers: hull.hovers || build.hovers > 0,
  drills: hull.drills || build.drills > 0,
});

/** The level's starts, with each missing one at the free spot farthest from the others. */
function filledStarts(level: Level, count: number): Point[] {
  const placed = level.starts.flatMap((start) => (start ? [cornerOf(start)] : []));
  let free: Point[] | undefined;
  return Array.from({ length: count }, (_, seat) => {
    const written = level.starts[seat];
    if (written) return cornerOf(written);
    free ??= freeSpotsAround(level, placed[0]);
    const start = farthestFrom(free, placed) ?? { x: 0, y: 0 };
    placed.push(start);
    return start;
  });
}

/** Free spots that can reach each other: those around `anchor`, or else the level's largest such area. */
function freeSpotsAround(level: Level, anchor: Point | undefined): Point[] {
  const isFree = ({ x, y }: Point) => fitsTank(level, x, y);
  if (anchor) return reachableSpots(level, nearestSpot(anchor)).map(cornerOf).filter(isFree);

  const seen = new Set<number>();
  let largest: Point[] = [];
  for (let index = 0; index < level.cells.length; index++) {
    const spot = cellAt(level, index);
    if (seen.has(index) || !isFree(cornerOf(spot))) continue;
    const area = reachableSpots(level, spot);
    for (const reached of area) seen.add(indexOf(level, reached));
    const free = area.map(cornerOf).filter(isFree);
    if (free.length > largest.length) largest = free;
  }
  return largest;
}
