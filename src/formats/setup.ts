import * as v from 'valibot';
import { EDITIONS } from '../game/editions.ts';
import type { Spot } from '../game/geometry.ts';
import { BOSS_KINDS, ENEMY_KINDS, HULLS, MAX_STARS } from '../game/kinds.ts';
import { PICK_UP_KINDS } from '../game/pick-ups.ts';
import { DIFFICULTY_NAMES, LEVEL_GOALS, OBJECTIVE_NAMES, RULE_SET_NAMES } from '../game/rule-sets.ts';
import { MAX_PLAYER_NAME, MAX_SEATS, MAX_WAVE_ENEMIES } from '../game/setup.ts';
import type {
  Level,
  RuleOverrides,
  RunFigures,
  RunSetup,
  SeatSetup,
  Setup,
  EnemyGroup,
  WavePlan,
} from '../game/setup.ts';
import { TERRAINS, type Terrain } from '../game/terrain.ts';
import { catalogueOf, CATALOGUES, lastLevel, levelOf, UPGRADE_NAMES } from '../game/upgrades/catalogue.ts';
import type { Catalogue, UpgradeName } from '../game/upgrades/catalogue.ts';
import { TRAIT_NAMES } from '../game/upgrades/data/traits.ts';
import { HOLD_SECONDS, MAX_ENEMIES, MAX_LEVEL_NAME, MAX_SIDE, RANGES } from '../levels/limits.ts';
import { plainLine } from '../levels/sanitise.ts';
import { chapterOf, STAGE_COUNT } from '../levels/stages.ts';
import { exactly, listOf, nameUpTo, whole, type Schema } from './schema.ts';

// What a battle may be made from, whether it comes from storage, a backup, a replay or a room.

export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
/** Far more than a run can gather, and few enough to draw. */
export const MAX_LIVES = 9999;

const inRange = (key: keyof typeof RANGES) => whole(RANGES[key][0], RANGES[key][1]);
const side = whole(1, MAX_SIDE);
const spot = exactly<Spot>({ column: whole(0, MAX_SIDE), row: whole(0, MAX_SIDE) });

export const TERRAIN = v.picklist([...TERRAINS.keys()] as Terrain[]);

export const GRID = {
  columns: side,
  rows: side,
  cells: listOf(TERRAIN, MAX_CELLS),
};

const OVERRIDES = exactly<RuleOverrides>({
  playerSpeed: v.optional(inRange('player-speed')),
  enemySpeed: v.optional(inRange('enemy-speed')),
  bulletSpeed: v.optional(inRange('bullet-speed')),
  atOnce: v.optional(inRange('at-once')),
  lives: v.optional(inRange('lives')),
});

const ENEMY_GROUP = exactly<EnemyGroup>({
  kind: v.picklist(ENEMY_KINDS),
  count: whole(0, MAX_ENEMIES),
  trait: v.optional(v.picklist(TRAIT_NAMES)),
});

/** The shape of a level, whether or not it is fit to play: a draft is often not. */
export const LEVEL: Schema<Level> = v.pipe(
  exactly<Level>({
    ...GRID,
    name: nameUpTo(MAX_LEVEL_NAME),
    nameZh: nameUpTo(MAX_LEVEL_NAME),
    ruleSet: v.picklist(RULE_SET_NAMES),
    base: v.nullable(spot),
    starts: listOf(v.nullable(spot), MAX_SEATS),
    gates: listOf(spot, MAX_CELLS),
    enemies: listOf(ENEMY_GROUP, MAX_ENEMIES),
    pace: inRange('pace'),
    par: v.nullable(inRange('par')),
    overrides: OVERRIDES,
    goal: v.optional(v.picklist(LEVEL_GOALS)),
    holdSeconds: v.optional(whole(...HOLD_SECONDS)),
    lorry: v.optional(spot),
    depot: v.optional(spot),
    boss: v.optional(v.picklist(BOSS_KINDS)),
  }),
  v.check(({ columns, rows, cells }) => cells.length === columns * rows),
);

const MOST_UPGRADES = Math.max(
  ...CATALOGUES.map(({ upgrades }) => Object.values(upgrades).reduce((sum, { most }) => sum + most, 0)),
);

const allows = (catalogue: Catalogue, held: UpgradeName[] = []) =>
  held.every((name) => levelOf(held, name) <= lastLevel(catalogue, name));

/** What one seat may hold, under any edition. */
export const HELD_UPGRADES = v.pipe(
  listOf(v.picklist(UPGRADE_NAMES), MOST_UPGRADES),
  v.check((held) => CATALOGUES.some((catalogue) => allows(catalogue, held))),
);

export const SEAT = exactly<SeatSetup>({
  hull: v.picklist(HULLS),
  lives: whole(0, MAX_LIVES),
  stars: whole(0, MAX_STARS),
  score: whole(),
  hiddenScore: v.optional(whole()),
  scrap: v.optional(whole()),
  wingman: v.boolean(),
  team: v.optional(whole(0, MAX_SEATS - 1)),
  upgrades: v.optional(HELD_UPGRADES),
  name: v.pipe(nameUpTo(MAX_PLAYER_NAME), v.transform(plainLine)),
  colour: whole(0, MAX_SEATS - 1),
});

/** Whether its markers, which are two cells a side, lie on the map, and its enemies are within the limit. */
function canBeFought({ columns, rows, base, starts, gates, lorry, depot, enemies }: Level): boolean {
  return (
    [base, lorry, depot, ...starts, ...gates].every(
      (marker) => !marker || (marker.column < columns - 1 && marker.row < rows - 1),
    ) && enemies.reduce((sum, group) => sum + group.count, 0) <= MAX_ENEMIES
  );
}

/** The last day of the year 9999. */
export const DAY = whole(0, 2_932_896);

const RUN = exactly<RunSetup>({
  battle: whole(1),
  scenery: whole(0, chapterOf(STAGE_COUNT)),
  day: v.optional(DAY),
  figures: exactly<RunFigures>({
    baseHits: v.optional(whole(1, 9)),
    bossHits: v.optional(whole(25, 500)),
    comboTicks: v.optional(whole(0, 600)),
    dashRecharge: v.optional(whole(0, 3600)),
    drops: v.optional(listOf(v.picklist(PICK_UP_KINDS), 32)),
    extraEnemyHits: v.optional(whole(0, 99)),
    extraPlayerHits: v.optional(whole(0, 9)),
    fewestOnField: v.optional(inRange('at-once')),
    fierceBosses: v.optional(v.boolean()),
    fireOddsByPace: v.optional(v.pipe(listOf(whole(1, 999), 35), v.minLength(1))),
    iceLock: v.optional(whole(0, 999)),
    scrapTicks: v.optional(whole(0, 3600)),
    sight: v.optional(whole(0, MAX_SIDE)),
    spotterTicks: v.optional(whole(0, 3600)),
  }),
  waves: v.optional(
    exactly<WavePlan>({
      size: whole(1, MAX_WAVE_ENEMIES),
      gap: whole(1, 3600),
      hunters: whole(0, 100),
      raiders: whole(0, MAX_WAVE_ENEMIES),
    }),
  ),
  objective: v.optional(v.picklist(OBJECTIVE_NAMES)),
  baseDamage: v.optional(whole(0, 999)),
});

const SETUP_FIELDS = exactly<Setup>({
  edition: v.optional(v.picklist(EDITIONS), 1),
  level: v.pipe(LEVEL, v.check(canBeFought)),
  seed: v.pipe(v.number(), v.safeInteger()),
  overrides: OVERRIDES,
  difficulty: v.picklist(DIFFICULTY_NAMES),
  stage: whole(0, STAGE_COUNT),
  run: v.optional(RUN),
  seats: v.pipe(listOf(SEAT, MAX_SEATS), v.minLength(1)),
});

export const SETUP: Schema<Setup> = v.pipe(
  SETUP_FIELDS,
  v.check((setup) => setup.seats.every(({ upgrades }) => allows(catalogueOf(setup), upgrades))),
);
