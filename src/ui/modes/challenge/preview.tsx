import './challenge.css';
import {
  challengeId,
  decodeChallengeLink,
  encodeChallengeLink,
  type Challenge,
} from '../../../modes/challenge/link.ts';
import { compareScores } from '../../../modes/challenge/contest.ts';
import { paintTank } from '../../../render/portrait.ts';
import { challengesIn } from '../../../storage/challenges.ts';
import type { App } from '../../app/app.ts';
import { withWords } from '../../app/words.ts';
import { describeBattle } from '../../battle/heading.ts';
import { openChecked } from '../../replay/checking.tsx';
import { explainingRefusals } from '../../sharing/refusals.ts';
import { formatTicks } from '../../text/format.ts';
import { LevelMap } from '../../widgets/level-map.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { Picture } from '../../widgets/picture.tsx';
import { BeatButton } from './beat-button.tsx';
import { verifyContest, type VerifiedContest } from './verify.ts';
import { describeScore, nameOfPlayer } from './describe.ts';
import { RivalTally, Versus } from './versus.tsx';

export const enter = (app: App, packed: string) =>
  explainingRefusals(app, () => previewChallenge(app, `#challenge=${packed}`));

/** Takes the link, or a message with it in. Rejects with a `Refusal` if it cannot be read. */
export async function previewChallenge(app: App, text: string): Promise<void> {
  const challenge = await decodeChallengeLink(text);
  // However it was wrapped or escaped on the way, one challenge then has one link.
  const hash = await encodeChallengeLink(challenge);
  openChecked(app, { name: 'challenge', hash }, app.text.modes.challenge, async (pause) => {
    const verified = await verifyContest(challenge, hash, pause);
    await challengesIn(app.saves).receive(challenge, verified.score);
    return () => <ChallengePreview app={app} challenge={challenge} verified={verified} />;
  });
}

interface PreviewProps {
  app: App;
  challenge: Challenge;
  verified: VerifiedContest;
}

function ChallengePreview({ app, challenge, verified }: PreviewProps) {
  const text = app.text.challenge;
  const { replay, sender } = challenge;
  const id = challengeId(challenge);
  const { isSelf, entryOf, roundOf, rivals } = challengesIn(app.saves).rivalry();
  const isOwn = isSelf(sender);
  const rival = rivals.find((known) => known.id === sender.id);
  const name = nameOfPlayer(rival ?? sender, app.text);
  const best = isOwn ? undefined : roundOf(id)?.answer;
  const answered = isOwn ? undefined : entryOf(entryOf(id)?.answers ?? null);
  const theirResult = answered ? compareScores(verified.score, answered.score) : 1;
  // An answer that did not win is no score to beat.
  const isSettled = theirResult <= 0;
  const facts = factsOf(app, challenge, verified, {
    explains: !isOwn && !answered,
    isTimeShown: answered?.score.points === verified.score.points,
  });

  function heading() {
    if (isOwn) return text.yourOwn;
    if (isSettled) return theirResult < 0 ? text.youWin : text.draw;
    return answered ? text.beatYou(name) : text.challengesYou(name);
  }
  const watch = async () => (await withWords(import('../../replay/viewer.tsx'))).watchReplay(app, replay);
  const send = async (link: string) => (await withWords(import('./send.tsx'))).sendStored(app, link);

  const footer = isSettled ? (
    <button class="primary" data-testid="watch" onClick={watch}>
      {app.text.result.watch}
    </button>
  ) : (
    <BeatButton app={app} verified={verified} isPrimary isOwn={isOwn} />
  );
  return (
    <Page app={app} title={describeBattle(app, replay.setup)} class="briefing challenge" footer={footer}>
      <LevelMap level={replay.setup.level} />
      <Card>
        <h2 data-testid="challenger">{heading()}</h2>
        {answered ? (
          <Versus app={app} ours={answered.score} theirs={verified.score} name={name} />
        ) : (
          <p class="target" data-testid="target">
            <Picture paint={(canvas) => paintTank(canvas, 'player', { paint: app.saves.settings.paint })} />
            {describeScore(verified.score, app.text)}
            <Picture paint={(canvas) => paintTank(canvas, 'player', { colour: 1 })} />
          </p>
        )}
        {facts && <p class="note">{facts}</p>}
        {rival && rival.won + rival.lost + rival.drawn > 0 && <RivalTally app={app} rival={rival} />}
        {best && <p class="note">{text.yourBest(describeScore(best.score, app.text))}</p>}
        {!isSettled && (
          <div class="buttons">
            <button class="quiet" data-testid="watch" onClick={watch}>
              {app.text.result.watch}
            </button>
            {(best || isOwn) && (
              <button data-testid="send-back" onClick={() => send(best?.link ?? verified.link)}>
                {best ? text.sendBack : text.sendAgain}
              </button>
            )}
          </div>
        )}
      </Card>
    </Page>
  );
}

/** How the score was set, and with `explains`, how it is to be beaten. */
function factsOf(
  app: App,
  { speed, replay: { summary } }: Challenge,
  { score }: VerifiedContest,
  { explains, isTimeShown }: { explains: boolean; isTimeShown: boolean },
) {
  const text = app.text.challenge;
  const time = formatTicks(summary.outcome?.tick ?? summary.ticks);
  const hasWon = score.winTicks !== null;
  // Nobody is ever out of a match.
  const ending = hasWon ? !isTimeShown && text.wonIn(time) : score.unit === 'points' && text.lostAt(time);
  const facts = [ending, speed < 100 && text.slowed(speed)];
  const lines = [
    facts.filter(Boolean).join(' · '),
    explains && text.rules,
    explains && score.unit === 'kills' && text.byKills,
    explains && hasWon && text.tieBreak,
  ];
  return lines.filter(Boolean).join('\n');
}
