import { challengePlan } from '../../../modes/challenge/contest.ts';
import type { App } from '../../app/app.ts';
import { continueBattle, play } from '../../battle/launch.tsx';
import type { VerifiedContest } from './verify.ts';
import { describeTarget } from './describe.ts';

interface BeatButtonProps {
  app: App;
  verified: VerifiedContest;
  isPrimary?: boolean;
  isOwn?: boolean;
}

/** Starts an attempt at the score. While one is saved, Continue comes first. */
export function BeatButton({ app, verified: { contest, link, score }, isPrimary, isOwn }: BeatButtonProps) {
  const text = app.text.challenge;
  const saved = app.saves.battles.challenge;
  const isSaved = saved?.data === link;
  const name = app.saves.settings.playerName.trim() || app.text.player(1);
  const lead = isPrimary ? 'primary' : '';
  return (
    <>
      {isSaved && (
        <button class={lead} data-testid="continue" onClick={() => continueBattle(app, saved)}>
          {app.text.continue}
        </button>
      )}
      <button
        key="play"
        class={isSaved ? '' : lead}
        data-testid="play"
        onClick={() => play(app, challengePlan(contest, name, link))}
      >
        {(isOwn ? text.beatYours : text.beatTheirs)(describeTarget(score, app.text))}
      </button>
    </>
  );
}
