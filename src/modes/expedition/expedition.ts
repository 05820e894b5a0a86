import { LATEST_EDITION, type Edition } from '../../game/editions.ts';
import { TANKS, type ExpeditionHull } from '../../game/kinds.ts';
import type { SeatSetup } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { OPEN_UPGRADES, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { pick } from '../../game/random.ts';
import { partnerIn, type Partner } from '../defence.ts';
import type { ModeRules } from '../mode.ts';
import { streamFor } from '../runs/streams.ts';
import { battlesWon, totalScore, totalTicks } from '../runs/results.ts';
import { afterBattle } from '../runs/advance.ts';
import { planOf, runGoingOn } from '../runs/battles.ts';
import { isWon, type Member, type Run } from '../runs/run.ts';
import type { TwistName } from './changes.ts';
import { withAct } from './map.ts';
import type { Rank } from './ranks.ts';
import { bestKey, mergeBests, type ExpeditionBest, type ExpeditionRecords } from './records.ts';
import { BATTLES_AN_ACT, rulesOf, type Ruled } from './rules.ts';

const ACTS = 3;

export interface ExpeditionChoices {
  partner: Partner;
  rank: Rank;
  hull: ExpeditionHull;
}

/** Everyone sets out with one of these, so that the first shot already shows what upgrades are. */
const FIRST_GUNS = ['twin', 'rebound', 'blast', 'chain', 'carom'] as const;
/** In their place, for a tank that has no gun. */
const FIRST_RAMS = ['ram', 'napalm', 'coldSnap', 'coil', 'afterburner'] as const;

export type Crew = Partial<Pick<SeatSetup, 'hull' | 'name' | 'colour' | 'wingman'>>;

/** A seat as it sets out. */
export function newMember(run: Pick<Run, 'seed'> & Ruled, seat: number, crew: Crew): Member {
  const { lives, rerolls, scrap } = rulesOf(run);
  const firsts = crew.hull && TANKS[crew.hull].bullets === 0 ? FIRST_RAMS : FIRST_GUNS;
  const upgrades = [pick<UpgradeName>(streamFor(run.seed, 'offer', 0, seat), firsts)];
  const usual = { hull: 'player', name: '', colour: seat, wingman: false } as const;
  return {
    seat: { ...usual, ...crew, lives, stars: 1, score: 0, scrap: crew.wingman ? 0 : scrap, upgrades },
    rerolls,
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
  twists?: readonly TwistName[];
  /** A run of fewer than three has no endless play. */
  acts?: number;
  /** By default, the latest. */
  edition?: Edition;
  /** A Daily's date. */
  day?: number;
}

export function startExpedition(request: ExpeditionRequest): Run {
  const { seed, rank, crews, pool = OPEN_UPGRADES, twists = [], acts = ACTS, edition = LATEST_EDITION, day } = request;
  const run: Run = {
    id: `${seed}`,
    edition,
    ...(day !== undefined && { day }),
    seed,
    rank,
    twists: [...twists],
    pool: [...pool],
    length: acts * BATTLES_AN_ACT,
    isEndless: acts === ACTS,
    route: [],
    path: [0],
    members: crews.map((crew, seat) => newMember({ seed, rank, day, twists: [...twists] }, seat, crew)),
    results: [],
  };
  for (let act = 0; act < acts; act++) run.route = withAct(run);
  return run;
}

/** The first battle of a run on one device. Two people drive the same hull, and a wingman the usual one. */
export function expeditionPlan(options: ExpeditionChoices & Pick<ExpeditionRequest, 'seed' | 'pool' | 'edition'>) {
  const { hull, partner } = options;
  const partners = { none: [], wingman: [{ wingman: true }], person: [{ hull }] };
  return planOf('expedition', startExpedition({ ...options, crews: [{ hull }, ...partners[partner]] }));
}

/** What a run has come to, with the battle just decided in it. */
export function runBest(run: Run, decided: State): ExpeditionBest {
  const { results, length } = run;
  return {
    score: totalScore(results),
    upgrades: decided.setup.seats[0]!.upgrades!,
    battles: battlesWon(results),
    ticks: isWon(run) ? totalTicks(results.slice(0, length)) : null,
  };
}

export const expedition: ModeRules<ExpeditionChoices, ExpeditionRecords, Run> = {
  runAfter: runGoingOn,
  record(records, decided, { data }) {
    const run = afterBattle(data!, decided);
    return mergeBests(records, { [bestKey(partnerIn(decided.setup), run.rank)]: runBest(run, decided) });
  },
  merge: mergeBests,
  // A new run: no battle of this one can be fought twice.
  restart: async ({ data }, options) => expeditionPlan({ ...options, rank: data!.rank, pool: data!.pool }),
};
