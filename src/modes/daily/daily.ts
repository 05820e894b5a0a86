import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import { pick } from '../../game/random.ts';
import { NO_RECORDS, type ModeRules, type Plan } from '../mode.ts';
import { streamFor } from '../runs/briefing.ts';
import { afterBattle } from '../runs/advance.ts';
import { planOf, runGoingOn } from '../runs/battles.ts';
import { atStartOf, hasEnded, type Run } from '../runs/run.ts';
import { DAILY_BATTLES, seedOn } from './course.ts';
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
  const member = { seat: { ...seat, lives, upgrades: [...upgrades] }, rerolls: REROLLS, offer: [], turn: 0 };
  const edition = day < FIRST_DAY_OF_EDITION_3 ? 2 : 3;
  const start = { ...atStartOf(DAILY_BATTLES), isEndless: false };
  return { ...start, id: `${seed}`, edition, seed, rank: 1, day, pool: POOL, members: [member] };
}

export const attemptPlan = (started: ClockReading): Plan<DailyRun> =>
  planOf('daily', { ...startDaily(dayAt(started)), id: `${started.time}`, started });

/** `serial` tells one try at a day from another. */
export const practicePlan = (day: number, serial: number): Plan<DailyRun> =>
  planOf('practice', { ...startDaily(day), id: `${serial}` });

/** Any day, unscored. It is a mode of its own so that it never takes the place of a scored attempt. */
export const practice: ModeRules<object, null, Run> = {
  ...NO_RECORDS,
  runAfter: runGoingOn,
  restart: async ({ data }, { seed }) => practicePlan(data!.day!, seed),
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
