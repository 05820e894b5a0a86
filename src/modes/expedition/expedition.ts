import { LATEST_EDITION } from '../../game/editions.ts';
import type { ExpeditionHull } from '../../game/kinds.ts';
import type { SeatSetup } from '../../game/setup.ts';
import { OPEN_UPGRADES, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { pick } from '../../game/random.ts';
import { partnerIn, type Partner } from '../defence.ts';
import type { ModeRules } from '../mode.ts';
import { streamFor } from '../runs/briefing.ts';
import { battlesWon, totalScore, totalTicks } from '../runs/results.ts';
import { afterBattle } from '../runs/advance.ts';
import { planOf, runGoingOn } from '../runs/battles.ts';
import { atStartOf, isWon, type Member, type Run } from '../runs/run.ts';
import { EXPEDITION_BATTLES } from './course.ts';
import type { Rank } from './ranks.ts';
import { bestKey, mergeBests, type ExpeditionRecords } from './records.ts';

export interface ExpeditionChoices {
  partner: Partner;
  rank: Rank;
  hull: ExpeditionHull;
}

const LIVES = 3;
const REROLLS = 3;

/** Everyone sets out with one of these, so that the first shot already shows what upgrades are. */
const FIRST_GUNS = ['twin', 'rebound', 'blast', 'chain', 'sides'] as const;

export type Crew = Partial<Pick<SeatSetup, 'hull' | 'name' | 'colour' | 'wingman'>>;

/** A seat as it sets out. */
export function newMember(seed: number, seat: number, crew: Crew): Member {
  const upgrades = [pick(streamFor(seed, 'offer', 0, seat), FIRST_GUNS)];
  const usual = { hull: 'player', name: '', colour: seat, wingman: false } as const;
  return {
    seat: { ...usual, ...crew, lives: LIVES, stars: 1, score: 0, upgrades },
    rerolls: REROLLS,
    offer: [],
    turn: 0,
  };
}

export interface ExpeditionRequest {
  seed: number;
  rank: Rank;
  /** One for each seat. */
  crews: readonly Crew[];
  /** By default, the upgrades that need no unlocking. */
  pool?: readonly UpgradeName[];
}

export function startExpedition({ seed, rank, crews, pool = OPEN_UPGRADES }: ExpeditionRequest): Run {
  const members = crews.map((crew, seat) => newMember(seed, seat, crew));
  const start = { ...atStartOf(EXPEDITION_BATTLES), isEndless: true };
  return { ...start, id: `${seed}`, edition: LATEST_EDITION, seed, rank, pool: [...pool], members };
}

/** The first battle of a run on one device. Two people drive the same hull, and a wingman the usual one. */
export function expeditionPlan(options: ExpeditionChoices & Pick<ExpeditionRequest, 'seed' | 'pool'>) {
  const { hull, partner } = options;
  const partners = { none: [], wingman: [{ wingman: true }], person: [{ hull }] };
  return planOf('expedition', startExpedition({ ...options, crews: [{ hull }, ...partners[partner]] }));
}

export const expedition: ModeRules<ExpeditionChoices, ExpeditionRecords, Run> = {
  runAfter: runGoingOn,
  record(records, decided, { data }) {
    const run = afterBattle(data!, decided);
    const { results, rank } = run;
    const best = {
      score: totalScore(results),
      upgrades: decided.setup.seats[0]!.upgrades!,
      battles: battlesWon(results),
      ticks: isWon(run) ? totalTicks(results.slice(0, run.length)) : null,
    };
    return mergeBests(records, { [bestKey(partnerIn(decided.setup), rank)]: best });
  },
  merge: mergeBests,
  // A new run: no battle of this one can be fought twice.
  restart: async ({ data }, options) => expeditionPlan({ ...options, rank: data!.rank, pool: data!.pool }),
};
