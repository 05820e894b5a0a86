import { fiercer, type Script } from './bosses/scripts.ts';
import { asOf, LATEST_EDITION, scriptsOf, type Edition } from './editions.ts';
import { cornerOf, type Point, type Spot } from './geometry.ts';
import {
  ENEMY_KINDS,
  FAST_BULLET_SPEED,
  isBossKind,
  isEnemyKind,
  isHull,
  TANK_KINDS,
  TANKS,
  type BossKind,
  type EnemyKind,
  type TankKind,
} from './kinds.ts';
import {
  DIFFICULTIES,
  RULE_SETS,
  type Difficulty,
  type GoalName,
  type ObjectiveName,
  type RuleSet,
} from './rule-sets.ts';
import {
  MAX_ENEMIES_AT_ONCE,
  MAX_SEATS,
  type Level,
  type RuleOverrides,
  type Setup,
  type EnemyGroup,
} from './setup.ts';
import { withSharedShape } from './shapes.ts';
import { filledStarts } from './starts.ts';
import { HIT_GRACE, type TankSpec } from './tank-spec.ts';
import { buildFrom, NO_BUILD, type Build } from './upgrades/builds.ts';
import { catalogueOf, type Catalogue } from './upgrades/catalogue.ts';
import { TRAIT_NAMES, type TraitName } from './upgrades/data/traits.ts';

const MOST_PACE = 35;

/**
 * A rule set with one setup's edition, level, difficulty and overrides worked in. `step` replaces it if the base moves,
 * and never changes it.
 */
export interface Rules extends Omit<RuleSet, 'goal'> {
  goal: GoalName | ObjectiveName;
  tanks: Record<TankKind, TankSpec>;
  seats: { team: number; spec: TankSpec; build: Build }[];
  elites: Record<TraitName, { specs: Record<EnemyKind, TankSpec>; build: Build }>;
  bosses: Record<BossKind, Script>;
  fastBulletSpeed: number;
  /** In order of arrival. */
  enemies: EnemyKind[];
  /** The trait of each of those that is an elite. */
  enemyTraits: (TraitName | undefined)[];
  enemyFireOdds: number;
  arrivalGap: number;
  /** The ticks at which enemies begin to hunt players, and then to go for the base. */
  huntFrom: number;
  siegeFrom: number;
  base: Spot | null;
  /** Within its wall, out of it, or on a tank. */
  baseStance: 'walled' | 'loose' | 'carried';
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
  const catalogue = catalogueOf({ edition });
  const builds = seats.map(({ upgrades, hull }) =>
    buildFrom(catalogue, upgrades, run && catalogue.hulls[hull] && hull),
  );
  const arrivals = hasBase ? level.enemies.flatMap((group) => Array<EnemyGroup>(group.count).fill(group)) : [];

  return withSharedShape<Rules>({
    ...ruleSet,
    // Side guns and rebounds cannot be aimed, so with upgrades there is no friendly fire.
    ...(builds.some((build) => build !== NO_BUILD) && { playersHarmBase: false, partnerStun: 0 }),
    baseHits: builds.reduce((sum, build) => sum + build.baseHits, ruleSet.baseHits),
    goal: run?.objective ?? goalOf(level),
    atOnce: Math.min(atOnce, MAX_ENEMIES_AT_ONCE),
    tanks,
    seats: seats.map(({ hull, team }, seat) => ({
      team: team ?? seat % ruleSet.teams,
      spec: withGrace(upgraded(tanks[hull], builds[seat]!), builds[seat]!),
      build: builds[seat]!,
    })),
    elites: elitesFrom(catalogue, tanks),
    bosses: ruleSet.fierceBosses ? fiercer(scriptsOf(edition)) : scriptsOf(edition),
    fastBulletSpeed: scaled(FAST_BULLET_SPEED, tuning.bulletSpeed),
    enemies: arrivals.map(({ kind }) => kind),
    enemyTraits: arrivals.map(({ trait }) => trait),
    enemyFireOdds: fireOddsByPace[Math.floor(((level.pace - 1) * fireOddsByPace.length) / MOST_PACE)]!,
    arrivalGap: paced ? gap : 0,
    huntFrom: run?.waves ? 0 : paced ? (Math.floor(gap / 8) + 1) * 64 : Infinity,
    // Beside a boss they keep after the players, so that the fight stays about the boss. Waves have raiders for the base.
    siegeFrom: paced && !level.boss && !run?.waves ? (Math.floor(gap / 4) + 1) * 64 : Infinity,
    base: hasBase ? level.base : null,
    baseStance: builds.some(({ carriesBase }) => carriesBase) ? 'carried' : 'walled',
    starts: filledStarts(level, ruleSet.respawnsFarthest ? MAX_SEATS : seats.length),
    gates: hasBase ? level.gates.map(cornerOf) : [],
    provisional: false,
  });
}

export const goalOf = ({ ruleSet, boss, goal = 'clear' }: Pick<Level, 'ruleSet' | 'boss' | 'goal'>): GoalName =>
  RULE_SETS[ruleSet].goal ?? (boss ? 'boss' : goal);

/** The lives a seat starts this level with, unless it carries some over. */
export function fullLives(level: Level, difficulty: Difficulty, overrides: RuleOverrides = {}): number {
  return overrides.lives ?? level.overrides.lives ?? ruleSetAt(LATEST_EDITION, level, difficulty).lives;
}

function ruleSetAt(edition: Edition, level: Level, difficulty: Difficulty): RuleSet {
  const ruleSet = asOf<RuleSet>(edition, RULE_SETS[level.ruleSet], ({ ruleSets }) => ruleSets?.[level.ruleSet]);
  if (!ruleSet.usesDifficulty) return ruleSet;
  return asOf(edition, { ...ruleSet, ...DIFFICULTIES[difficulty] }, ({ difficulties }) => difficulties?.[difficulty]);
}

const scaled = (figure: number, percent = 100) => Math.round((figure * percent) / 100);

function tunedTanks(edition: Edition, ruleSet: RuleSet, tuning: RuleOverrides): Rules['tanks'] {
  const speedOf = (kind: TankKind, speed: number) => {
    if (isEnemyKind(kind)) return scaled(speed + ruleSet.extraEnemySpeed, tuning.enemySpeed);
    return isHull(kind) ? scaled(speed, tuning.playerSpeed) : speed;
  };
  const tuned = (kind: TankKind): TankSpec => {
    const spec = asOf<TankSpec>(edition, TANKS[kind], ({ tanks }) => tanks?.[kind]);
    const usual = isBossKind(kind) ? scaled(spec.hits, ruleSet.bossHits) : spec.hits;
    const armour = isHull(kind) ? ruleSet.extraPlayerHits : 0;
    const hits = usual + (isEnemyKind(kind) ? ruleSet.extraEnemyHits : armour);
    return withSharedShape({
      ...spec,
      hits,
      grace: armour > 0 ? Math.max(spec.grace, HIT_GRACE) : spec.grace,
      speed: speedOf(kind, spec.speed),
      bulletSpeed: scaled(spec.bulletSpeed, tuning.bulletSpeed),
    });
  };
  return Object.fromEntries(TANK_KINDS.map((kind) => [kind, tuned(kind)])) as Rules['tanks'];
}

const upgraded = (hull: TankSpec, build: Build): TankSpec =>
  withSharedShape({
    ...hull,
    speed: hull.speed + build.speed,
    hits: hull.hits + build.hits,
    bullets: hull.bullets + build.bullets,
    reload: hull.reload + build.reload,
    hovers: hull.hovers || build.hovers > 0,
    drills: hull.drills || build.drills > 0,
  });

/** A player whose build can outlast a hit is safe for a moment after it. */
function withGrace(spec: TankSpec, { hits, devices }: Build): TankSpec {
  const isArmoured = hits > 0 || devices.some(({ does }) => does === 'armour');
  return isArmoured ? withSharedShape({ ...spec, grace: Math.max(spec.grace, HIT_GRACE) }) : spec;
}

function elitesFrom(catalogue: Catalogue, tanks: Rules['tanks']): Rules['elites'] {
  const elite = (build: Build) => ({
    build,
    specs: Object.fromEntries(ENEMY_KINDS.map((kind) => [kind, upgraded(tanks[kind], build)])),
  });
  return Object.fromEntries(
    TRAIT_NAMES.map((trait) => [trait, elite(buildFrom(catalogue, [], trait))]),
  ) as Rules['elites'];
}
