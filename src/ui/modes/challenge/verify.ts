import { linkSubject } from '../../../formats/link.ts';
import type { State } from '../../../game/state.ts';
import { decodeChallengeLink, type Challenge } from '../../../modes/challenge/link.ts';
import { contestOf, scoreIn, scoringSeats, type Contest, type Score } from '../../../modes/challenge/contest.ts';
import type { FinishedBattle } from '../../../play/local-match.ts';
import { decodeReplayLink } from '../../../replay/encoding.ts';
import { traceGhost, type Ghost } from '../../../replay/ghost.ts';
import type { Pause } from '../../../replay/playback.ts';
import { createReplay } from '../../../replay/replay.ts';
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

/** A battle that is over, as a challenge that has no sender yet. */
export function attemptIn({ saves }: App, { state, recording, localSeats, plan }: FinishedBattle) {
  const bots = plan?.drivers.find((driver) => driver !== 'person');
  const contest = contestOf(createReplay(state, recording), localSeats[0], bots);
  // A room's battle runs at full speed whatever the setting.
  const speed = plan ? Math.round(100 * saves.settings.gameSpeed) : 100;
  return { attempt: { ...contest, speed }, score: scoreIn(state, contest.seat) };
}
