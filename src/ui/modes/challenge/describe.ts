import { ARENA_MATCH } from '../../../game/rule-sets.ts';
import type { Score } from '../../../modes/challenge/contest.ts';
import type { Messages } from '../../../text/messages.ts';
import { formatScore, formatTicks } from '../../text/format.ts';

/** Keeps a name in a right-to-left script from reordering the words round it. */
const isolated = (name: string) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/** Such as "1,600" or "7 kills". */
export const describeScore = ({ points, unit }: Score, text: Messages) =>
  unit === 'kills' ? text.challenge.kills(points) : formatScore(points);

/** Ten kills end a free-for-all, so there the time decides. In teams, so would an eleventh. */
const timeToBeat = ({ unit, points, winTicks }: Score) =>
  unit === 'kills' && points === ARENA_MATCH.kills && winTicks !== null
    ? { count: points, time: formatTicks(winTicks) }
    : null;

/** What there is to beat. */
export function describeTarget(score: Score, text: Messages): string {
  const timed = timeToBeat(score);
  return timed ? text.challenge.killsIn(timed) : describeScore(score, text);
}

/** The words of the button that starts an attempt at it. */
export function describeAttempt(score: Score, text: Messages, whose: 'yours' | 'theirs'): string {
  const [words, timed] = [text.challenge.toBeat[whose], timeToBeat(score)];
  return timed ? words.time(timed) : words[score.unit](score.points);
}

/** Such as "Bo", or "Bo (2)" for the second of that name. */
export function nameOfPlayer({ name, namesake = 1 }: { name: string; namesake?: number }, text: Messages): string {
  return `${isolated(name) || text.challenge.someone}${namesake > 1 ? ` (${namesake})` : ''}`;
}
