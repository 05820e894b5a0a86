import { cornerOf, farthestFrom, nearestSpot, type Point, type Spot } from './geometry.ts';
import {
  FAST_BULLET_SPEED,
  isEnemyKind,
  TANK_KINDS,
  TANKS,
  type EnemyKind,
  type TankKind,
  type TankSpec,
} from './kinds.ts';
import { DIFFICULTIES, RULE_SETS, type Difficulty, type RuleSet } from './rule-sets.ts';
import { MAX_ENEMIES_AT_ONCE, MAX_SEATS, type Level, type RuleOverrides, type Setup } from './setup.ts';
import { fitsTank, reachableSpots } from './terrain.ts';

/** A rule set with one setup's level, difficulty and overrides worked in. It never changes during a battle. */
export interface Rules extends RuleSet {
  tanks: Record<TankKind, TankSpec>;
  fastBulletSpeed: number;
  /** In order of arrival. */
  enemies: EnemyKind[];
  arrivalGap: number;
  /** The ticks at which enemies begin to hunt players, and then to go for the base. */
  huntFrom: number;
  siegeFrom: number;
  base: Spot | null;
  starts: Point[];
  gates: Point[];
}

export function rulesFor({ level, difficulty, overrides, seats }: Setup): Rules {
  const ruleSet = ruleSetAt(level, difficulty);
  const tuning = { ...level.overrides, ...overrides };
  const defending = ruleSet.goal === 'defend';
  const paired = seats.length > 1;
  const gap = 190 - 4 * level.pace - (paired ? 20 : 0);
  const atOnce =
    (tuning.atOnce ?? ruleSet.atOnce) +
    (paired ? ruleSet.partnerAtOnce : 0) +
    (ruleSet.usesDifficulty ? DIFFICULTIES[difficulty].moreAtOnce : 0);

  return {
    ...ruleSet,
    atOnce: Math.min(atOnce, MAX_ENEMIES_AT_ONCE),
    tanks: tunedTanks(tuning),
    fastBulletSpeed: scaled(FAST_BULLET_SPEED, tuning.bulletSpeed),
    enemies: defending ? level.enemies.flatMap(({ kind, count }) => Array<EnemyKind>(count).fill(kind)) : [],
    arrivalGap: ruleSet.paced ? gap : 0,
    huntFrom: ruleSet.paced ? (Math.floor(gap / 8) + 1) * 64 : Infinity,
    siegeFrom: ruleSet.paced ? (Math.floor(gap / 4) + 1) * 64 : Infinity,
    base: defending ? level.base : null,
    starts: filledStarts(level, defending ? seats.length : MAX_SEATS),
    gates: defending ? level.gates.map(cornerOf) : [],
  };
}

/** The lives a seat starts this level with, unless it carries some over. */
export function fullLives(level: Level, difficulty: Difficulty, overrides: RuleOverrides = {}): number {
  return overrides.lives ?? level.overrides.lives ?? ruleSetAt(level, difficulty).lives;
}

function ruleSetAt(level: Level, difficulty: Difficulty): RuleSet {
  const ruleSet = RULE_SETS[level.ruleSet];
  return ruleSet.usesDifficulty ? { ...ruleSet, ...DIFFICULTIES[difficulty].changes } : ruleSet;
}

const scaled = (speed: number, percent = 100) => Math.round((speed * percent) / 100);

function tunedTanks(tuning: RuleOverrides): Rules['tanks'] {
  const tuned = (kind: TankKind): TankSpec => ({
    ...TANKS[kind],
    speed: scaled(TANKS[kind].speed, isEnemyKind(kind) ? tuning.enemySpeed : tuning.playerSpeed),
    bulletSpeed: scaled(TANKS[kind].bulletSpeed, tuning.bulletSpeed),
  });
  return Object.fromEntries(TANK_KINDS.map((kind) => [kind, tuned(kind)])) as Rules['tanks'];
}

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
    const spot = { column: index % level.columns, row: Math.floor(index / level.columns) };
    if (seen.has(index) || !isFree(cornerOf(spot))) continue;
    const area = reachableSpots(level, spot);
    for (const { column, row } of area) seen.add(row * level.columns + column);
    const free = area.map(cornerOf).filter(isFree);
    if (free.length > largest.length) largest = free;
  }
  return largest;
}
