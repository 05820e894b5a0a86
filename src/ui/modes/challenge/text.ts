import { ARENA_MATCH } from '../../../game/rule-sets.ts';
import type { Score } from '../../../modes/challenge/contest.ts';
import type { Rival } from '../../../modes/challenge/rivals.ts';
import { formatScore, formatTicks } from '../../text/format.ts';
import { translated, type Language } from '../../text/language.ts';

/** Keeps a name in a right-to-left script from reordering the words round it. */
const isolated = (name: string) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

export const CHALLENGE_TEXT = translated(
  {
    someone: 'A friend',
    ghost: 'The ghost',
    ownGhost: 'Your ghost',
    you: 'You',
    kills: (count: number) => `${count} ${count === 1 ? 'kill' : 'kills'}`,
    wonIn: (time: string) => `Won in ${time}`,
    lostAt: (time: string) => `Lasted ${time}`,
    slowed: (percent: number) => `Played at ${percent}% speed`,

    challengesYou: (name: string) => `${name} challenges you`,
    beatYou: (name: string) => `${name} beat you`,
    yourOwn: 'Your challenge',
    beatTheirs: (target: string) => `Beat their ${target}`,
    beatYours: (target: string) => `Beat your ${target}`,
    beat: (target: string) => `Beat ${target}`,
    beaten: 'Beaten!',
    rules: 'Same level, same luck, beside their ghost.',
    byKills: 'Your own kills count, whoever wins the match.',
    matchWon: 'You won the match. Kills decide the challenge.',
    matchLost: 'You lost the match. Kills decide the challenge.',
    killsIn: (count: number, time: string) => `${count} in ${time}`,
    tieBreak: 'Equal scores go to the faster win.',
    yourBest: (score: string) => `Your best: ${score}`,
    bestCounts: (score: string) => `Your best counts: ${score}`,

    youWin: 'You win!',
    wins: (name: string) => `${name} wins`,
    draw: 'A draw',
    tally: (name: string, { won, lost, drawn }: Rival) =>
      `You ${won}–${lost} ${name}${drawn > 0 ? ` · ${drawn} drawn` : ''}`,
    versus: (name: string) => `vs ${name || 'the ghost'}`,
    ahead: (gap: string) => `${gap} ahead`,
    behind: (gap: string) => `${gap} behind`,

    sendBack: 'Send it back',
    sendAgain: 'Send again',
    sendTitle: 'Challenge a friend',
    yourName: 'Your name',
    canYouBeat: 'Can you beat it?',
    against: (name: string, score: string) => `against ${score} by ${name}`,
    dare: (score: string, battle: string) => `I got ${score} in Tank Battle (${battle}). Can you beat it?`,
    reply: (score: string, theirs: string) => `I got ${score} against your ${theirs} in Tank Battle.`,
  },
  {
    someone: '好友',
    ghost: '幻影',
    ownGhost: '你的幻影',
    you: '你',
    kills: (count) => `${count} 次击毁`,
    wonIn: (time) => `${time} 获胜`,
    lostAt: (time) => `坚持了 ${time}`,
    slowed: (percent) => `游戏速度 ${percent}%`,

    challengesYou: (name) => `${name} 向你发起挑战`,
    beatYou: (name) => `${name} 赢了你`,
    yourOwn: '你发起的挑战',
    beatTheirs: (target) => `超越对方的 ${target}`,
    beatYours: (target) => `超越自己的 ${target}`,
    beat: (target) => `目标 ${target}`,
    beaten: '已超越！',
    rules: '同样的关卡，同样的开局，与对方的幻影同场较量。',
    byKills: '只比你自己的击毁数，不论对局胜负。',
    matchWon: '你赢了对局。挑战只比击毁数。',
    matchLost: '你输了对局。挑战只比击毁数。',
    killsIn: (count, time) => `${time} 击毁 ${count}`,
    tieBreak: '成绩相同时，获胜更快的一方赢。',
    yourBest: (score) => `你的最好成绩：${score}`,
    bestCounts: (score) => `以最好成绩为准：${score}`,

    youWin: '你赢了！',
    wins: (name) => `${name} 获胜`,
    draw: '平局',
    tally: (name, { won, lost, drawn }) => `你 ${won}–${lost} ${name}${drawn > 0 ? ` · 平 ${drawn} 局` : ''}`,
    versus: (name) => `对战 ${name || '幻影'}`,
    ahead: (gap) => `领先 ${gap}`,
    behind: (gap) => `落后 ${gap}`,

    sendBack: '发回战果',
    sendAgain: '再发一次',
    sendTitle: '挑战好友',
    yourName: '你的名字',
    canYouBeat: '你能超过吗？',
    against: (name, score) => `${name} 的成绩是 ${score}`,
    dare: (score, battle) => `我在坦克大战（${battle}）打出了 ${score}，你能超过吗？`,
    reply: (score, theirs) => `坦克大战：你打出 ${theirs}，我打出了 ${score}。`,
  },
);

/** Such as "1,600" or "7 kills". */
export const describeScore = ({ points, unit }: Score, language: Language) =>
  unit === 'kills' ? CHALLENGE_TEXT[language].kills(points) : formatScore(points);

/** What there is to beat. Ten kills end a free-for-all, so there the time decides. In teams, so would an eleventh. */
export const describeTarget = (score: Score, language: Language) =>
  score.unit === 'kills' && score.points === ARENA_MATCH.kills && score.winTicks !== null
    ? CHALLENGE_TEXT[language].killsIn(score.points, formatTicks(score.winTicks))
    : describeScore(score, language);

/** Such as "Bo", or "Bo (2)" for the second of that name. */
export function nameOfPlayer({ name, namesake = 1 }: { name: string; namesake?: number }, language: Language): string {
  return `${isolated(name) || CHALLENGE_TEXT[language].someone}${namesake > 1 ? ` (${namesake})` : ''}`;
}
