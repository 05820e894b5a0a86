import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import { pick } from '../../game/random.ts';
import { NO_RECORDS, type ModeRules, type Plan } from '../mode.ts';
import { streamFor } from '../runs/briefing.ts';
import { afterBattle, hasEnded, planOf, RUN_RULES, type Run } from '../runs/run.ts';
import { seedOn } from './course.ts';
import { dayAt, mergeHistories, withResults, type ClockReading, type DailyRecords } from './history.ts';
import { twistOn, TWISTS } from './twists.ts';

// These are frozen with the rest of a released day, so none of them follows the latest edition or the catalogue.
/** 1 February 2027: a month after its release, so that friends have had time to update. */
const FIRST_DAY_OF_EDITION_3 = 20_850;
const LIVES = 3;
const REROLLS = 1;
const FIRST_GUNS = ['twin', 'rebound', 'blast', 'chain', 'sides'] as const;
const POOL: UpgradeName[] = [
  ...(['twin', 'rear', 'sides', 'rapid', 'pierce', 'drill', 'rebound', 'blast', 'frost', 'chain', 'heavy'] as const),
  ...(['plating', 'ram', 'hover', 'mines', 'shield', 'magnet', 'turbo'] as const),
  ...(['sentry', 'mason', 'shock', 'bunker', 'steel', 'drone', 'airStrike', 'flak'] as const),
];

export interface DailyRun extends Run {
  day: number;
  /** Absent in practice. */
  started?: ClockReading;
}

/** It takes nothing from the player's settings or unlocks. */
export function startDaily(day: number): DailyRun {
  const seed = seedOn(day);
  const { lives = LIVES, upgrades = [pick(streamFor(seed, 'offer'), FIRST_GUNS)] } = TWISTS[twistOn(day)];
  const seat = { hull: 'player', stars: 1, score: 0, wingman: false, name: '', colour: 0 } as const;
  const member = { seat: { ...seat, lives, upgrades: [...upgrades] }, rerolls: REROLLS, offer: [] };
  const edition = day < FIRST_DAY_OF_EDITION_3 ? 2 : 3;
  return { edition, seed, rank: 1, day, pool: POOL, members: [member], results: [] };
}

export const attemptPlan = (started: ClockReading): Plan<DailyRun> =>
  planOf('daily', { ...startDaily(dayAt(started)), started });

export const practicePlan = (day: number): Plan<DailyRun> => planOf('practice', startDaily(day));

/** Any day, unscored. It is a mode of its own so that it never takes the place of a scored attempt. */
export const practice: ModeRules<object, null, Run> = {
  ...NO_RECORDS,
  ...RUN_RULES,
  restart: async ({ data }) => practicePlan(data!.day!),
};

export const daily: ModeRules<object, DailyRecords, Run> = {
  ...practice,
  record(records, decided, { data }) {
    const run = afterBattle(data as DailyRun, decided);
    return withResults(records, {
      started: run.started!,
      edition: run.edition,
      results: run.results,
      ended: hasEnded(run),
    });
  },
  merge: mergeHistories,
};
