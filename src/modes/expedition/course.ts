// What the Expedition's battles hold. Saved runs are finished on it, so change it only through `CHANGES`.
import type { Edition } from '../../game/editions.ts';
import type { BossKind, EnemyKind, PickUpKind } from '../../game/kinds.ts';
import { courseIn, type Course, type CourseChanges } from '../runs/course.ts';

export const EXPEDITION_BATTLES = 15;

interface BattleRow {
  count: number;
  /** Enemies on the field together, before the goal, the rank and the engine's limit have their say. */
  atOnce: number;
  pace: number;
  /** Of enemies and of their shots, in per cent. */
  speed: number;
  shots: number;
  /** An enemy fires on one tick in so many. */
  fireOdds: number;
  extraHits: number;
  bossHits: number;
}

interface RankRow {
  /** Added to every battle's row. */
  adds: Partial<BattleRow>;
  /** By how many battles each kind of enemy joins sooner. */
  lead: number;
  baseHits: number;
}

/** Each kind joins with the battle given beside it. */
export type Joining = readonly (readonly [EnemyKind, number])[];

export interface ExpeditionCourse extends Course<BattleRow> {
  /** A battle past the last row is the one `every` battles before it, with these added. */
  endless: { every: number; adds: Partial<BattleRow> };
  /** From 1 to 5. */
  ranks: Record<number, RankRow>;
  /** For each battle of a lap. */
  sceneries: readonly number[];
  /** For each act of a lap, those that may end it. */
  bosses: readonly (readonly BossKind[])[];
  troops: Joining;
  specialists: Joining;
  drops: readonly PickUpKind[];
}

const FIRST: ExpeditionCourse = {
  // Every fifth is a boss's. Builds outgrow a steady climb, so battles 13 to 15 climb faster. Endless play begins at 16.
  battles: {
    1: { count: 10, atOnce: 3, pace: 12, speed: 100, shots: 100, fireOdds: 38, extraHits: 0, bossHits: 70 },
    2: { count: 12, atOnce: 4, pace: 14, speed: 100, shots: 100, fireOdds: 36, extraHits: 0, bossHits: 70 },
    3: { count: 15, atOnce: 5, pace: 16, speed: 100, shots: 100, fireOdds: 34, extraHits: 0, bossHits: 70 },
    4: { count: 18, atOnce: 6, pace: 18, speed: 100, shots: 100, fireOdds: 32, extraHits: 0, bossHits: 70 },
    5: { count: 6, atOnce: 1, pace: 20, speed: 100, shots: 100, fireOdds: 30, extraHits: 1, bossHits: 70 },
    6: { count: 26, atOnce: 7, pace: 22, speed: 107, shots: 106, fireOdds: 25, extraHits: 2, bossHits: 86 },
    7: { count: 30, atOnce: 8, pace: 24, speed: 114, shots: 112, fireOdds: 20, extraHits: 4, bossHits: 102 },
    8: { count: 34, atOnce: 9, pace: 26, speed: 121, shots: 118, fireOdds: 15, extraHits: 5, bossHits: 118 },
    9: { count: 39, atOnce: 9, pace: 28, speed: 128, shots: 124, fireOdds: 10, extraHits: 6, bossHits: 134 },
    10: { count: 31, atOnce: 3, pace: 30, speed: 135, shots: 130, fireOdds: 6, extraHits: 3, bossHits: 150 },
    11: { count: 50, atOnce: 11, pace: 32, speed: 142, shots: 136, fireOdds: 6, extraHits: 7, bossHits: 166 },
    12: { count: 56, atOnce: 12, pace: 34, speed: 149, shots: 142, fireOdds: 6, extraHits: 7, bossHits: 182 },
    13: { count: 62, atOnce: 12, pace: 35, speed: 156, shots: 160, fireOdds: 6, extraHits: 10, bossHits: 198 },
    14: { count: 68, atOnce: 13, pace: 35, speed: 163, shots: 178, fireOdds: 6, extraHits: 12, bossHits: 214 },
    15: { count: 56, atOnce: 5, pace: 35, speed: 170, shots: 196, fireOdds: 6, extraHits: 12, bossHits: 230 },
    16: { count: 82, atOnce: 15, pace: 35, speed: 177, shots: 200, fireOdds: 6, extraHits: 16, bossHits: 246 },
    17: { count: 90, atOnce: 15, pace: 35, speed: 184, shots: 200, fireOdds: 6, extraHits: 17, bossHits: 262 },
    18: { count: 98, atOnce: 16, pace: 35, speed: 191, shots: 200, fireOdds: 6, extraHits: 17, bossHits: 278 },
    19: { count: 106, atOnce: 17, pace: 35, speed: 198, shots: 200, fireOdds: 6, extraHits: 19, bossHits: 294 },
    20: { count: 81, atOnce: 7, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 16, bossHits: 310 },
    21: { count: 123, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 20, bossHits: 326 },
    22: { count: 132, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 21, bossHits: 342 },
    23: { count: 142, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 22, bossHits: 358 },
    24: { count: 152, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 22, bossHits: 374 },
    25: { count: 106, atOnce: 9, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 21, bossHits: 390 },
    26: { count: 172, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 24, bossHits: 406 },
    27: { count: 183, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 25, bossHits: 422 },
    28: { count: 194, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 26, bossHits: 438 },
    29: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 27, bossHits: 454 },
    30: { count: 131, atOnce: 11, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 24, bossHits: 470 },
    31: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 29, bossHits: 486 },
    32: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 29, bossHits: 500 },
    33: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 30, bossHits: 500 },
    34: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 31, bossHits: 500 },
    35: { count: 156, atOnce: 13, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 29, bossHits: 500 },
    36: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 32, bossHits: 500 },
    37: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 34, bossHits: 500 },
    38: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 34, bossHits: 500 },
    39: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 35, bossHits: 500 },
    40: { count: 181, atOnce: 15, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 33, bossHits: 500 },
    41: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 37, bossHits: 500 },
    42: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 37, bossHits: 500 },
    43: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 39, bossHits: 500 },
    44: { count: 200, atOnce: 18, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 39, bossHits: 500 },
    45: { count: 200, atOnce: 17, pace: 35, speed: 200, shots: 200, fireOdds: 6, extraHits: 37, bossHits: 500 },
  },
  endless: { every: 30, adds: { count: 150, atOnce: 12, speed: 100, extraHits: 25, bossHits: 480 } },
  ranks: {
    1: { baseHits: 4, lead: 0, adds: {} },
    2: { baseHits: 4, lead: 2, adds: { atOnce: 2 } },
    3: { baseHits: 2, lead: 2, adds: { atOnce: 2 } },
    4: { baseHits: 2, lead: 2, adds: { atOnce: 2, speed: 30, fireOdds: -10 } },
    5: { baseHits: 2, lead: 2, adds: { atOnce: 2, speed: 30, fireOdds: -10, extraHits: 1, bossHits: 50 } },
  },
  sceneries: [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4],
  bosses: [['harvester', 'gunboat'], ['burrower', 'icebreaker'], ['king']],
  troops: [
    ['basic', 1],
    ['basic', 1],
    ['fast', 1],
    ['basic', 1],
    ['power', 3],
    ['armour', 4],
    ['fast', 6],
    ['power', 8],
    ['armour', 9],
    ['armour', 12],
  ],
  specialists: [
    ['sapper', 2],
    ['shield', 3],
    ['hover', 4],
    ['miner', 6],
    ['mortar', 7],
    ['sniper', 9],
    ['commander', 11],
  ],
  // No extra life: with so many carriers, a run would gather more than it could lose.
  drops: ['star', 'star', 'grenade', 'helmet', 'clock', 'shovel'],
};

const CHANGES: CourseChanges<ExpeditionCourse> = {};

export const expeditionCourse = (edition: Edition) => courseIn(edition, FIRST, CHANGES);
