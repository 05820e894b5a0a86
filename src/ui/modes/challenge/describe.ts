import { ARENA_MATCH } from '../../../game/rule-sets.ts';
import type { Score } from '../../../modes/challenge/contest.ts';
import type { Messages } from '../../../text/messages.ts';
import { formatScore, formatTicks } from '../../text/format.ts';

/** Keeps a name in a right-to-left script from reordering the words round it. */
const isolated = (name: string) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/** Such as "1,600" or "7 kills". */
export const describeScore = ({ points, unit }: Score, text: Messages) =>
  unit === 'kills' ? text.challenge.kills(points) : formatScore(points);

/** What there is to beat. Ten kills end a free-for-all, so there the time decides. In teams, so would an eleventh. */
export const describeTarget = (score: Score, text: Messages) =>
  score.unit === 'kills' && score.points === ARENA_MATCH.kills && score.winTicks !== null
    ? text.challenge.killsIn({ count: score.points, time: formatTicks(score.winTicks) })
    : describeScore(score, text);

/** Such as "Bo", or "Bo (2)" for the second of that name. */
export function nameOfPlayer({ name, namesake = 1 }: { name: string; namesake?: number }, text: Messages): string {
  return `${isolated(name) || text.challenge.someone}${namesake > 1 ? ` (${namesake})` : ''}`;
}
