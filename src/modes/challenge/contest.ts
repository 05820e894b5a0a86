import type { Skill } from '../../bot/skill.ts';
import { MOST_KILLS_BONUS } from '../../game/goals/goal.ts';
import { ARENA_MATCH, RULE_SETS } from '../../game/rule-sets.ts';
import type { SeatSetup, Setup } from '../../game/setup.ts';
import type { Snapshot, State } from '../../game/state.ts';
import type { Replay } from '../../replay/replay.ts';
import { distinctName, isNameFree } from '../arena/names.ts';
import { pointsEarned, WINGMAN_SKILL } from '../defence.ts';
import type { Plan } from '../mode.ts';

/** A recorded battle as a score to beat. */
export interface Contest {
  replay: Replay;
  /** The seat that set the score, and that a challenger takes. */
  seat: number;
  /** Who drives the other seats. */
  bots: Skill;
}

export interface Score {
  points: number;
  unit: 'points' | 'kills';
  /** How long the win took. Null after a loss. */
  winTicks: number | null;
}

/** Whether the seats fight each other, rather than the enemy. */
export const isMatch = ({ level }: Setup) => RULE_SETS[level.ruleSet].freeForAll;

/** Against the enemy a challenger always takes the first seat, with a wingman for any partner. */
export const contestOf = (replay: Replay, seat = 0, bots: Skill = WINGMAN_SKILL): Contest =>
  isMatch(replay.setup) ? { replay, seat, bots } : { replay, seat: 0, bots: WINGMAN_SKILL };

/** The seats that the score belongs to: one in a match, and otherwise every person. */
export const scoringSeats = ({ replay: { setup }, seat }: Contest) =>
  isMatch(setup) ? [seat] : [...setup.seats.keys()].filter((number) => !setup.seats[number]!.wingman);

/** A match always ends as won, by someone. */
export const hasWon = ({ outcome, setup }: Snapshot, seat: number) =>
  outcome?.result === 'won' && (!isMatch(setup) || outcome.winners.includes(seat));

export function scoreIn(state: State, seat: number): Score {
  const { setup, outcome, rules } = state;
  const winTicks = hasWon(state, seat) ? outcome!.tick : null;
  // Only two people can earn this bonus, and their challenger is one.
  const bonus = rules.fairKillsBonus && outcome?.winners.length ? MOST_KILLS_BONUS : 0;
  if (!isMatch(setup)) return { points: pointsEarned(state) - bonus, unit: 'points', winTicks };
  // A kill after the winning one must not outweigh a faster win.
  const most = rules.goal === 'kills' ? ARENA_MATCH.kills : Infinity;
  return { points: Math.min(state.seats[seat]!.kills, most), unit: 'kills', winTicks };
}

/** 1 if the first is better, -1 if the second is, and 0 for a draw. Equal points go to a win, and to the faster of two. */
export function compareScores(first: Score, second: Score): number {
  const ticks = ({ winTicks }: Score) => winTicks ?? Number.MAX_SAFE_INTEGER;
  return Math.sign(first.points - second.points || ticks(second) - ticks(first));
}

const withScoreHidden = (seat: SeatSetup): SeatSetup =>
  seat.score > 0 ? { ...seat, score: 0, hiddenScore: seat.score } : seat;

/**
 * The recorded battle to fight for oneself, with the same level, seed, edition, lives and upgrades. Points that were
 * carried in are hidden, so that the score on screen is the one compared, and the extra life comes when the sender's did.
 * It is no part of the campaign or a run.
 */
export function challengePlan({ replay: { setup }, seat, bots }: Contest, name: string, link?: string): Plan {
  // A bot gives up a name that the challenger has.
  const botName = (bot: SeatSetup) =>
    isMatch(setup) && !isNameFree(bot.name, [{ name }]) ? distinctName(bot.name, setup.seats) : bot.name;
  const takeOver = (taken: SeatSetup, number: number): SeatSetup =>
    number === seat
      ? { ...taken, name: isMatch(setup) ? name : '', wingman: false, lives: Math.max(taken.lives, 1) }
      : { ...taken, name: botName(taken), wingman: !isMatch(setup) };
  return {
    mode: 'challenge',
    setup: { ...setup, seats: setup.seats.map(withScoreHidden).map(takeOver) },
    drivers: setup.seats.map((_, number) => (number === seat ? 'person' : bots)),
    data: link,
  };
}

/** Names are for show, and an answer from release 2.1.0 or earlier has no hidden score. */
const battleOf = (contest: Contest) =>
  JSON.stringify(challengePlan(contest, ''), (key, value: unknown) =>
    key === 'seats' ? (value as SeatSetup[]).map((seat) => ({ ...seat, name: '', hiddenScore: undefined })) : value,
  );

/** Whether two scores were set in the same battle. Both must have been read from links, which fixes their keys' order. */
export const isSameBattle = (first: Contest, second: Contest) => battleOf(first) === battleOf(second);
