import './challenge.css';
import { useLayoutEffect } from 'preact/hooks';
import { challengeId, type Challenge } from '../../../modes/challenge/link.ts';
import { compareScores, scoreIn } from '../../../modes/challenge/contest.ts';
import type { SavedBattle } from '../../../play/local-match.ts';
import { challengesIn } from '../../../storage/challenges.ts';
import type { App } from '../../app/app.ts';
import type { GoalView, ResultView, SessionProps } from '../../battle/views.ts';
import { LocalResult } from '../../result/result.tsx';
import { explainingRefusals } from '../../sharing/refusals.ts';
import { recordAnswer, type VerifiedContest } from './verify.ts';
import { describeScore, nameOfPlayer } from './describe.ts';
import { RivalTally, Versus } from './versus.tsx';
import { contestIn } from './battle.tsx';

export async function resultFor(battle: SavedBattle): Promise<ResultView> {
  const verified = await contestIn(battle);
  return verified ? (props) => <Result {...props} verified={verified} /> : LocalResult;
}

function opponentIn(app: App, challenge: Challenge | null) {
  const text = app.text.challenge;
  if (!challenge) return { name: text.ghost };
  const { isSelf, rivals, roundOf } = challengesIn(app.saves).rivalry();
  if (isSelf(challenge.sender)) return { name: text.ownGhost };
  const rival = rivals.find(({ id }) => id === challenge.sender.id);
  const best = roundOf(challengeId(challenge))?.answer;
  return { name: nameOfPlayer(rival ?? challenge.sender, app.text), isRival: true, rival, best };
}

function Result({ app, session, verified }: SessionProps & { verified: VerifiedContest }) {
  const { contest, challenge, score: theirs } = verified;
  const text = app.text.challenge;
  const ours = scoreIn(session.match.state, contest.seat);
  const result = compareScores(ours, theirs);
  const { name, isRival, rival, best } = opponentIn(app, challenge);
  useLayoutEffect(() => void explainingRefusals(app, () => recordAnswer(app, session.match, verified)), []);
  const sendBack = async () => (await import('./send.tsx')).sendChallenge(app, session.match);

  // The contest takes the place of the battle's own verdict and tally.
  const goalView: GoalView = {
    ...session.goalView,
    verdict: (...battle) => ({
      ...session.goalView.verdict(...battle),
      won: result > 0,
      title: [text.wins(name), text.draw, text.youWin][result + 1]!,
      again: app.text.result.retry,
      ...(ours.unit === 'kills' && { note: ours.winTicks === null ? text.matchLost : text.matchWon }),
    }),
    Standings: () => <Versus app={app} ours={ours} theirs={theirs} name={name} />,
  };
  const leadsWithSending = isRival && result > 0;
  const other = leadsWithSending ? (
    <button data-testid="retry" onClick={session.restart}>
      {app.text.result.retry}
    </button>
  ) : (
    <button data-testid="send-back" onClick={sendBack}>
      {text.sendBack}
    </button>
  );
  return (
    <LocalResult
      app={app}
      session={{ ...session, goalView }}
      next={leadsWithSending ? { label: text.sendBack, go: sendBack } : undefined}
      alternative={isRival && other}
    >
      {rival && <RivalTally app={app} rival={rival} />}
      {best && compareScores(best.score, ours) > 0 && (
        <p class="result-note">{text.bestCounts(describeScore(best.score, app.text))}</p>
      )}
    </LocalResult>
  );
}
