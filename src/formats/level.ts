import * as v from 'valibot';
import { ENEMY_KINDS } from '../game/kinds.ts';
import { RULE_SET_NAMES } from '../game/rule-sets.ts';
import { MAX_SEATS, type Level } from '../game/setup.ts';
import { TERRAINS, type Terrain } from '../game/terrain.ts';
import { MAX_SIDE } from '../levels/limits.ts';
import { whole } from './numbers.ts';

const side = whole(1, MAX_SIDE);
const spot = v.object({ column: whole(), row: whole() });
const speed = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1000)));

export const GRID = {
  columns: side,
  rows: side,
  cells: v.array(v.picklist([...TERRAINS.keys()] as Terrain[])),
};

export const OVERRIDES = v.object({
  playerSpeed: speed,
  enemySpeed: speed,
  bulletSpeed: speed,
  atOnce: v.optional(whole()),
  lives: v.optional(whole()),
});

/** The shape of a level, whether or not it is fit to play: a draft is often not. */
export const LEVEL: v.GenericSchema<Level> = v.pipe(
  v.object({
    ...GRID,
    name: v.string(),
    nameZh: v.string(),
    ruleSet: v.picklist(RULE_SET_NAMES),
    base: v.nullable(spot),
    starts: v.pipe(v.array(v.nullable(spot)), v.maxLength(MAX_SEATS)),
    gates: v.array(spot),
    enemies: v.array(v.object({ kind: v.picklist(ENEMY_KINDS), count: whole() })),
    pace: whole(),
    par: v.nullable(v.number()),
    overrides: OVERRIDES,
  }),
  v.check(({ columns, rows, cells }) => cells.length === columns * rows),
);
