import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_PLAYER_NAME } from '../../../game/setup.ts';
import type { State } from '../../../game/state.ts';
import { Refusal } from '../../../levels/refusal.ts';
import { isVisible } from '../../../modes/arena/names.ts';
import { challengeId, encodeChallengeLink, type Challenge } from '../../../modes/challenge/link.ts';
import { scoreIn } from '../../../modes/challenge/contest.ts';
import type { FinishedBattle } from '../../../play/local-match.ts';
import { challengesIn } from '../../../storage/challenges.ts';
import type { App } from '../../app/app.ts';
import { describeBattle } from '../../battle/heading.ts';
import { explainingRefusals } from '../../sharing/refusals.ts';
import { captureField, paintResult, pictureFile } from '../../sharing/result-picture.ts';
import { ShareScreen } from '../../sharing/share-screen.tsx';
import { addressOf, fileNameOf } from '../../sharing/shareable.ts';
import { nameOf } from '../../text/names.ts';
import { Picture } from '../../widgets/picture.tsx';
import { attemptIn, recordAnswer, verifyLink } from './verify.ts';
import { describeScore, nameOfPlayer } from './describe.ts';

/** The contest that a battle was an attempt at, if its link can still be read. */
async function contestIn({ plan }: FinishedBattle) {
  if (plan?.mode !== 'challenge' || typeof plan.data !== 'string') return null;
  return verifyLink(plan.data).catch((error) => (error instanceof Refusal ? null : Promise.reject(error)));
}

/** An attempt at a rival's challenge goes only as its answer, so that one battle is one round. */
export const sendChallenge = (app: App, battle: FinishedBattle) =>
  explainingRefusals(app, async () => {
    const contest = await contestIn(battle);
    const answer = contest && (await recordAnswer(app, battle, contest));
    if (answer) return sendStored(app, answer.link);
    const { attempt, score } = attemptIn(app, battle);
    await openSendScreen(app, await challengesIn(app.saves).make({ ...attempt, answers: null }, score), battle.state);
  });

/** Sends one of the player's own challenges or answers, by its stored link. */
export const sendStored = (app: App, link: string) =>
  explainingRefusals(app, async () => {
    const { challenge, final } = await verifyLink(link);
    await openSendScreen(app, challenge!, final);
  });

const linkUnder = async (name: string, challenge: Challenge) =>
  addressOf(await encodeChallengeLink({ ...challenge, sender: { ...challenge.sender, name } }));

async function openSendScreen(app: App, challenge: Challenge, final: State): Promise<void> {
  const field = captureField(final);
  const firstLink = await linkUnder(app.saves.settings.playerName, challenge);
  app.open({ name: 'share', view: () => <Send {...{ app, challenge, final, field, firstLink }} /> });
}

interface SendProps {
  app: App;
  challenge: Challenge;
  final: State;
  field: HTMLCanvasElement;
  firstLink: string;
}

function Send({ app, challenge, final, field, firstLink }: SendProps) {
  const { saves } = app;
  const text = app.text.challenge;
  const { playerName } = saves.settings;
  const challenges = challengesIn(saves);
  const answered = challenges.rivalry().entryOf(challenge.answers);
  const theirScore = answered && describeScore(answered.score, app.text);

  // A share sheet opens only in a tap's own moment, so the link is ready before it.
  const [link, setLink] = useState(firstLink);
  useLayoutEffect(() => {
    let isWanted = true;
    void linkUnder(playerName, challenge).then((renamed) => isWanted && setLink(renamed));
    return () => void (isWanted = false);
  }, [playerName]);

  const caption = {
    game: app.text.gameName,
    battle: describeBattle(app, final.setup),
    lead: isVisible(playerName) ? playerName.trim() : '',
    score: describeScore(scoreIn(final, challenge.seat), app.text),
    note: answered
      ? text.against({ name: nameOfPlayer(answered.sender, app.text), score: theirScore! })
      : text.canYouBeat,
  };
  const paint = (canvas: HTMLCanvasElement) => paintResult(canvas, field, caption);
  const message = theirScore
    ? text.reply({ score: caption.score, theirs: theirScore })
    : text.dare({ score: caption.score, battle: caption.battle });
  const fileName = (extension: string) => fileNameOf(nameOf(final.setup.level, app.text), extension);
  const shareable = {
    title: answered ? text.sendBack : text.sendTitle,
    link,
    message,
    // Plain text, which every share sheet takes and every phone opens.
    file: new File([`${link}\n`], fileName('.txt'), { type: 'text/plain' }),
    makePicture: () => pictureFile(paint, fileName('.jpg')),
    onShared: () => void challenges.markSent(challengeId(challenge)),
  };
  const picture = (
    <div class="map-room" style={{ '--aspect': 1 }} role="img" aria-label={message} data-testid="result-picture">
      <Picture class="map" subject={caption.lead} paint={paint} />
    </div>
  );

  return (
    <ShareScreen app={app} shareable={shareable} picture={picture}>
      <label class="text-field">
        {text.yourName}
        <input
          type="text"
          value={playerName}
          placeholder={text.someone}
          maxLength={MAX_PLAYER_NAME}
          autocomplete="off"
          enterkeyhint="done"
          onInput={({ currentTarget }) => app.changeSettings({ playerName: currentTarget.value })}
        />
      </label>
    </ShareScreen>
  );
}
