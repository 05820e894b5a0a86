// The course of a run, for the Expedition and the Daily alike: `afterBattle`, then `take` for each seat, then `setupOf`.
import type { Edition } from '../../game/editions.ts';
import { TANKS } from '../../game/kinds.ts';
import { shuffled, type RandomStream } from '../../game/random.ts';
import type { SeatSetup, Setup } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { offerable, UPGRADES, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { DAILY_BATTLES, dailyBriefing } from '../daily/course.ts';
import { defencePlan } from '../defence.ts';
import { EXPEDITION_BATTLES, expeditionBriefing } from '../expedition/course.ts';
import type { Rank } from '../expedition/ranks.ts';
import type { ModeName, ModeRules, Plan } from '../mode.ts';
import { levelFor, streamFor, type Briefing } from './briefing.ts';
import type { BattleResult } from './results.ts';

const CARDS = 3;

/** One seat's part in a run. */
export interface Member {
  /** As it will enter the next battle. */
  seat: SeatSetup & { upgrades: UpgradeName[] };
  rerolls: number;
  /** The cards that it has yet to choose from. Empty once it has chosen. */
  offer: UpgradeName[];
}

/** Plain data, never changed in place. */
export interface Run {
  edition: Edition;
  seed: number;
  rank: Rank;
  /** A Daily's date, in days since 1970. */
  day?: number;
  /** What it may offer. */
  pool: UpgradeName[];
  members: Member[];
  /** Of the battles decided so far. */
  results: BattleResult[];
}

/** The battles that win it. */
export const lengthOf = ({ day }: Run) => (day === undefined ? EXPEDITION_BATTLES : DAILY_BATTLES);

export const isLost = ({ results }: Run) => results.at(-1)?.won === false;
export const isWon = (run: Run) => run.results[lengthOf(run) - 1]?.won === true;
/** A won Expedition may go on without end. */
export const hasEnded = (run: Run) => isLost(run) || (run.day !== undefined && isWon(run));

export const isChoosing = ({ members }: Run) => members.some(({ offer }) => offer.length > 0);

export const briefingOf = ({ seed, rank, day }: Run, battle: number): Briefing =>
  day === undefined ? expeditionBriefing(seed, rank, battle) : dailyBriefing(day, battle);

/** By default, of the battle that is next. */
export function setupOf(run: Run, battle = run.results.length + 1): Setup {
  const { edition, seed, day, members } = run;
  const briefing = briefingOf(run, battle);
  const { scenery, figures } = briefing;
  return {
    edition,
    level: levelFor(briefing, seed, battle),
    seed: streamFor(seed, 'battle', battle).random,
    overrides: {},
    difficulty: 'normal',
    stage: 0,
    run: { battle, scenery, figures, ...(day !== undefined && { day }) },
    seats: members.map(({ seat }) => seat),
  };
}

export const planOf = <Data extends Run>(mode: ModeName, run: Data): Plan<Data> => ({
  ...defencePlan(mode, setupOf(run)),
  data: run,
});

/**
 * The run with this battle in it, and with cards dealt unless it has ended. A fallen partner returns with one life,
 * and destroying a boss earns everyone a reroll. A run that already holds the battle is returned as it is.
 */
export function afterBattle<Data extends Run>(run: Data, decided: State): Data {
  if (run.results.length >= decided.setup.run!.battle) return run;
  const { setup, outcome } = decided;
  const people = decided.seats.filter((_, seat) => !setup.seats[seat]!.wingman);
  const result: BattleResult = {
    won: outcome!.result === 'won',
    ticks: outcome!.tick,
    deaths: people.reduce((sum, { deaths }) => sum + deaths, 0),
    score: people.reduce((sum, { score }) => sum + score, 0),
  };
  const members = decided.seats.map(({ lives, stars, score }, seat): Member => {
    const member = run.members[seat]!;
    const rerolls = member.rerolls + (outcome!.cause === 'boss' ? 1 : 0);
    return { ...member, rerolls, seat: { ...member.seat, lives: Math.max(lives, 1), stars, score } };
  });
  const after = { ...run, members, results: [...run.results, result] };
  return hasEnded(after) ? after : [...members.keys()].reduce(deal, after);
}

/** Takes one of the seat's cards. Any other upgrade changes nothing. */
export function take<Data extends Run>(run: Data, seat: number, upgrade: UpgradeName): Data {
  const member = run.members[seat]!;
  if (!member.offer.includes(upgrade)) return run;
  return withMember(run, seat, { offer: [], seat: { ...member.seat, upgrades: [...member.seat.upgrades, upgrade] } });
}

/** Those that it may still take, and that its hull does not already do the work of. */
function usefulTo({ hull, upgrades }: Member['seat'], among: readonly UpgradeName[]): UpgradeName[] {
  const { hovers, drills } = TANKS[hull];
  return offerable(upgrades, among).filter((name) => !(name === 'hover' && hovers) && !(name === 'drill' && drills));
}

export function canReroll({ members, pool }: Run, seat: number): boolean {
  const { rerolls, offer, seat: own } = members[seat]!;
  return rerolls > 0 && offer.length > 0 && usefulTo(own, pool).length > offer.length;
}

/** Deals the seat other cards, if it may have them. */
export const reroll = <Data extends Run>(run: Data, seat: number): Data =>
  canReroll(run, seat) ? deal(withMember(run, seat, { rerolls: run.members[seat]!.rerolls - 1 }), seat) : run;

const withMember = <Data extends Run>(run: Data, seat: number, changes: Partial<Member>): Data => ({
  ...run,
  members: run.members.map((member, number) => (number === seat ? { ...member, ...changes } : member)),
});

/** A wingman takes its first card at once. */
function deal<Data extends Run>(run: Data, seat: number): Data {
  const member = run.members[seat]!;
  const stream = streamFor(run.seed, 'offer', run.results.length, seat, member.rerolls);
  const offer = draw(stream, run.pool, member);
  const dealt = withMember(run, seat, { offer });
  return member.seat.wingman && offer[0] ? take(dealt, seat, offer[0]) : dealt;
}

/** As far as the pool allows, the cards are of different groups, and none is one that has just been turned down. */
function draw(stream: RandomStream, pool: readonly UpgradeName[], { seat, offer: refused }: Member): UpgradeName[] {
  // The whole pool is shuffled, so that two players of one Daily see much the same cards whatever they hold.
  const deck = usefulTo(seat, shuffled(stream, pool));
  const unseen = deck.filter((name) => !refused.includes(name));
  const firstOfGroup = unseen.filter(
    (name) => name === unseen.find((other) => UPGRADES[other].group === UPGRADES[name].group),
  );
  return [...new Set([...firstOfGroup, ...unseen, ...deck])].slice(0, CARDS);
}

/** How any run goes on. Its saved battle stays the won one until everyone has chosen, and holds their cards meanwhile. */
export const RUN_RULES = {
  awaitsChoice: (decided, { data }) => isChoosing(afterBattle(data!, decided)),
  async next(decided, { mode, data }) {
    const run = afterBattle(data!, decided);
    return hasEnded(run) ? null : planOf(mode, run);
  },
} satisfies Pick<ModeRules<object, unknown, Run>, 'awaitsChoice' | 'next'>;
