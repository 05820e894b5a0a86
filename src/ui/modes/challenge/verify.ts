import { linkSubject } from '../../../formats/link.ts';
import type { State } from '../../../game/state.ts';
import {
  challengeId,
  decodeChallengeLink,
  encodeChallengeLink,
  type Challenge,
} from '../../../modes/challenge/link.ts';
import { contestOf, scoreIn, scoringSeats, type Contest, type Score } from '../../../modes/challenge/contest.ts';
import type { FinishedBattle } from '../../../play/local-match.ts';
import { decodeReplayLink, encodeReplayLink } from '../../../replay/encoding.ts';
import { traceGhost, type Ghost } from '../../../replay/ghost.ts';
import type { Pause } from '../../../replay/playback.ts';
import { createReplay } from '../../../replay/replay.ts';
import { challengesIn } from '../../../storage/challenges.ts';
import type { App } from '../../app/app.ts';
import { pauseByTime } from '../../replay/pause.ts';

/** A contest whose replay has been rerun. A score is shown, stored or raced only from one of these. */
export interface VerifiedContest {
  contest: Contest;
  /** The contest again, unless it is a bare replay. */
  challenge: Challenge | null;
  link: string;
  score: Score;
  ghost: Ghost;
  final: State;
}

/** The preview, the battle and each further attempt all want the same one. */
let latest: VerifiedContest | undefined;

/** Rejects with a `Refusal` unless the replay ends as it says. */
export async function verifyContest(
  contest: Contest | Challenge,
  link: string,
  pause: Pause,
): Promise<VerifiedContest> {
  if (latest?.link === link) return latest;
  const { replay, seat } = contest;
  const challenge = 'sender' in contest ? contest : null;
  const driver = { name: challenge?.sender.name ?? '', seats: scoringSeats(contest) };
  const { ghost, final } = await traceGhost(replay, driver, (state) => scoreIn(state, seat).points, pause);
  return (latest = { contest, challenge, link, score: scoreIn(final, seat), ghost, final });
}

/** The same from a stored link, to a challenge or a replay. */
export async function verifyLink(link: string): Promise<VerifiedContest> {
  const contest =
    linkSubject(link) === 'challenge' ? await decodeChallengeLink(link) : contestOf(await decodeReplayLink(link));
  return verifyContest(contest, link, pauseByTime());
}

/** A stored link as it would be written today. An earlier release wrote the same contest in other bytes. */
export const rewriteLink = async (link: string) =>
  linkSubject(link) === 'challenge'
    ? encodeChallengeLink(await decodeChallengeLink(link))
    : encodeReplayLink(await decodeReplayLink(link));

/** A battle that is over, as a challenge that has no sender yet. */
export function attemptIn({ saves }: App, { state, recording, localSeats, plan }: FinishedBattle) {
  const bots = plan?.drivers.find((driver) => driver !== 'person');
  const contest = contestOf(createReplay(state, recording), localSeats[0], bots);
  // A room's battle runs at full speed whatever the setting.
  const speed = plan ? Math.round(100 * saves.settings.gameSpeed) : 100;
  return { attempt: { ...contest, speed }, score: scoreIn(state, contest.seat) };
}

/**
 * Stores the battle if it is the best attempt at a rival's challenge, and returns that best. Undefined if the contest is
 * no rival's. Running it again changes nothing.
 */
export async function recordAnswer(app: App, battle: FinishedBattle, { challenge, score: theirs }: VerifiedContest) {
  if (!challenge) return undefined;
  const challenges = challengesIn(app.saves);
  const { attempt, score } = attemptIn(app, battle);
  // The rival may have been removed since the battle began.
  await challenges.receive(challenge, theirs);
  if (challenges.rivalry().isSelf(challenge.sender)) return undefined;
  await challenges.answer(challengeId(challenge), attempt, score);
  return challenges.rivalry().roundOf(challengeId(challenge))?.answer;
}
