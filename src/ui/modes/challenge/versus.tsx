import './challenge.css';
import { compareScores, type Score } from '../../../modes/challenge/contest.ts';
import type { Rival } from '../../../modes/challenge/rivals.ts';
import type { App } from '../../app/app.ts';
import { formatTicks } from '../../text/format.ts';
import { describeScore, nameOfPlayer } from './describe.ts';

interface VersusProps {
  app: App;
  ours: Score;
  theirs: Score;
  name: string;
}

/** Two scores side by side, with the better one lit. Times show only where they decide. */
export function Versus({ app, ours, theirs, name }: VersusProps) {
  const text = app.text.challenge;
  const result = compareScores(ours, theirs);
  const side = (who: string, score: Score, isBetter: boolean) => (
    <p class={isBetter ? 'better' : ''}>
      <span>{who}</span> <b>{describeScore(score, app.text)}</b>{' '}
      {ours.points === theirs.points && score.winTicks !== null && (
        <small>{text.wonIn(formatTicks(score.winTicks))}</small>
      )}
    </p>
  );
  return (
    <div class="versus" data-testid="versus" data-result={result}>
      {side(text.you, ours, result > 0)}
      {side(name, theirs, result < 0)}
    </div>
  );
}

export function RivalTally({ app, rival }: { app: App; rival: Rival }) {
  return (
    <p class="best" data-testid="rival-tally">
      {app.text.challenge.tally({ ...rival, name: nameOfPlayer(rival, app.text) })}
    </p>
  );
}
