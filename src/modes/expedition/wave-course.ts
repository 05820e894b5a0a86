// What the Expedition's battles hold from edition 4. Saved runs are finished on it, so change it only through `CHANGES`.
import type { Edition } from '../../game/editions.ts';
import type { BossKind } from '../../game/kinds.ts';
import type { RunFigures, WavePlan } from '../../game/setup.ts';
import { TICKS_PER_SECOND as SECOND } from '../../game/units.ts';
import { courseIn, type Course, type CourseChanges } from '../runs/course.ts';
import type { Joining } from './course.ts';

export interface WaveRow extends WavePlan {
  /** Of enemies and of their shots, in per cent. */
  speed: number;
  shots: number;
  /** An enemy with a shot on takes it on one tick in so many. */
  fireOdds: number;
  extraHits: number;
  /** A percentage of a boss's usual hits. Each act's last battle is a boss's. */
  bossHits: number;
}

export interface WaveCourse extends Course<WaveRow> {
  /** A battle past the last row is the one `every` battles before it, with these added. */
  endless: { every: number; adds: Partial<WaveRow> };
  /** An elite battle adds these to its row, and makes one enemy in `every` an elite, of so many `traits`. */
  elite: { adds: Partial<WaveRow>; every: number; traits: number };
  /** From this battle on, an ordinary one has an elite among `every` enemies. */
  strays: { from: number; every: number };
  /** For each battle of a lap. */
  sceneries: readonly number[];
  /** For each act of a lap, those that may end it. */
  bosses: readonly (readonly BossKind[])[];
  troops: Joining;
  specialists: Joining;
  figures: RunFigures;
}

const FIRST: WaveCourse = {
  // prettier-ignore
  battles: {
    1:  { size: 6,  gap: 540, hunters: 30,  raiders: 0, speed: 100, shots: 100, fireOdds: 36, extraHits: 0, bossHits: 0 },
    2:  { size: 8,  gap: 510, hunters: 40,  raiders: 1, speed: 100, shots: 100, fireOdds: 36, extraHits: 0, bossHits: 0 },
    3:  { size: 9,  gap: 480, hunters: 50,  raiders: 1, speed: 100, shots: 100, fireOdds: 36, extraHits: 0, bossHits: 0 },
    4:  { size: 11, gap: 480, hunters: 60,  raiders: 1, speed: 100, shots: 100, fireOdds: 36, extraHits: 0, bossHits: 0 },
    5:  { size: 3,  gap: 660, hunters: 50,  raiders: 0, speed: 100, shots: 100, fireOdds: 36, extraHits: 0, bossHits: 110 },
    6:  { size: 11, gap: 450, hunters: 70,  raiders: 1, speed: 100, shots: 100, fireOdds: 28, extraHits: 1, bossHits: 0 },
    7:  { size: 12, gap: 450, hunters: 80,  raiders: 2, speed: 100, shots: 110, fireOdds: 22, extraHits: 1, bossHits: 0 },
    8:  { size: 12, gap: 450, hunters: 90,  raiders: 2, speed: 100, shots: 125, fireOdds: 16, extraHits: 1, bossHits: 0 },
    9:  { size: 13, gap: 420, hunters: 100, raiders: 2, speed: 125, shots: 125, fireOdds: 12, extraHits: 1, bossHits: 0 },
    10: { size: 7,  gap: 540, hunters: 100, raiders: 0, speed: 125, shots: 125, fireOdds: 10, extraHits: 1, bossHits: 135 },
    11: { size: 15, gap: 420, hunters: 100, raiders: 2, speed: 125, shots: 150, fireOdds: 6,  extraHits: 2, bossHits: 0 },
    12: { size: 15, gap: 420, hunters: 100, raiders: 2, speed: 125, shots: 150, fireOdds: 6,  extraHits: 2, bossHits: 0 },
    13: { size: 16, gap: 390, hunters: 100, raiders: 2, speed: 125, shots: 175, fireOdds: 6,  extraHits: 3, bossHits: 0 },
    14: { size: 17, gap: 390, hunters: 100, raiders: 2, speed: 125, shots: 175, fireOdds: 6,  extraHits: 3, bossHits: 0 },
    15: { size: 12, gap: 480, hunters: 100, raiders: 0, speed: 125, shots: 175, fireOdds: 6,  extraHits: 3, bossHits: 210 },
  },
  endless: {
    every: 5,
    adds: { size: 3, gap: -45, raiders: 1, speed: 20, shots: 15, fireOdds: -3, extraHits: 8, bossHits: 40 },
  },
  elite: { adds: { size: 1, hunters: 10 }, every: 5, traits: 2 },
  strays: { from: 6, every: 24 },
  sceneries: [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4],
  bosses: [['harvester', 'gunboat'], ['burrower', 'icebreaker'], ['king']],
  troops: [
    ['basic', 1],
    ['basic', 1],
    ['basic', 1],
    ['basic', 1],
    ['fast', 2],
    ['basic', 3],
    ['power', 4],
    ['basic', 6],
    ['fast', 8],
    ['armour', 9],
  ],
  specialists: [
    ['hover', 2],
    ['shield', 3],
    ['miner', 4],
    ['mortar', 6],
    ['sniper', 8],
    ['commander', 11],
  ],
  figures: {
    comboTicks: 180,
    dashRecharge: 2.5 * SECOND,
    // No extra life: a run would gather more than it could lose.
    drops: ['star', 'star', 'grenade', 'helmet', 'clock', 'shovel'],
    scrapTicks: 6 * SECOND,
    spotterTicks: 3 * SECOND,
  },
};

const CHANGES: CourseChanges<WaveCourse> = {};

export const waveCourse = (edition: Edition) => courseIn(edition, FIRST, CHANGES);
