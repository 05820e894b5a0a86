import { isVisible } from '../../../modes/arena/names.ts';
import { challengePlan } from '../../../modes/challenge/contest.ts';
import type { App } from '../../app/app.ts';
import { useLoaded } from '../../app/hooks.ts';
import { continueBattle, play } from '../../battle/launch.tsx';
import { rewriteLink, type VerifiedContest } from './verify.ts';
import { describeAttempt } from './describe.ts';

interface BeatButtonProps {
  app: App;
  verified: VerifiedContest;
  isPrimary?: boolean;
  isOwn?: boolean;
}

/** Starts an attempt at the score. While one is saved, Continue comes first. */
export function BeatButton({ app, verified: { contest, link, score }, isPrimary, isOwn }: BeatButtonProps) {
  const saved = app.saves.battles.challenge;
  const savedLink = typeof saved?.data === 'string' ? saved.data : null;
  const rewritten = useLoaded(async () => savedLink && rewriteLink(savedLink).catch(() => null), savedLink);
  const isSaved = saved && (savedLink === link || rewritten === link);
  const { playerName } = app.saves.settings;
  const name = isVisible(playerName) ? playerName.trim() : app.text.player(1);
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
        {describeAttempt(score, app.text, isOwn ? 'yours' : 'theirs')}
      </button>
    </>
  );
}
