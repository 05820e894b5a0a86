import type { Edition } from '../../game/editions.ts';
import { pick } from '../../game/random.ts';
import { catalogueOf, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { startExpedition } from '../expedition/expedition.ts';
import { NO_RECORDS, type ModeRules, type Plan } from '../mode.ts';
import { afterBattle } from '../runs/advance.ts';
import { planOf, runGoingOn } from '../runs/battles.ts';
import { atStartOf, FIRST_EDITION_WITH_MAPS, hasEnded, hasMap, type Run } from '../runs/run.ts';
import { streamFor } from '../runs/streams.ts';
import { DAILY_BATTLES } from '../runs/route.ts';
import { seedOn } from './course.ts';
import { dayAt, mergeHistories, withResults, type ClockReading, type DailyRecords } from './history.ts';
import { givenOn } from './rota.ts';
import { twistOn, TWISTS } from './twists.ts';

/** 2 January 2027, the day after edition 4's release. */
const FIRST_DAY_WITH_MAPS = 20_820;

// These are for the days before, and are frozen with them.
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

export const everyCard = (edition: Edition) => Object.keys(catalogueOf({ edition }).upgrades) as UpgradeName[];

const editionOn = (day: number): Edition => (day < FIRST_DAY_WITH_MAPS ? 2 : FIRST_EDITION_WITH_MAPS);

/** An attempt that was begun before an update keeps its edition, and so its twist. */
export const twistOfDay = (day: number, edition = editionOn(day)) =>
  hasMap({ edition }) ? givenOn(day).twists[0]! : twistOn(day);

/** It takes nothing from the player's settings or unlocks. */
export function startDaily(day: number, edition = editionOn(day)): DailyRun {
  if (!hasMap({ edition })) return startStraightDaily(day, edition);
  const { hull, twists } = givenOn(day);
  const given = { edition, seed: seedOn(day), day, twists, pool: everyCard(edition) };
  return { ...startExpedition({ ...given, rank: 1, acts: 1, crews: [{ hull }] }), day };
}

function startStraightDaily(day: number, edition: Edition): DailyRun {
  const seed = seedOn(day);
  const { lives = LIVES, upgrades = [pick(streamFor(seed, 'offer'), FIRST_GUNS)] } = TWISTS[twistOn(day)];
  const seat = { hull: 'player', stars: 1, score: 0, wingman: false, name: '', colour: 0 } as const;
  const member = { seat: { ...seat, lives, upgrades: [...upgrades] }, rerolls: REROLLS, offer: [], turn: 0 };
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
