import type { WeeklyRun } from '../../../modes/daily/weekly.ts';
import { totalScore } from '../../../modes/runs/results.ts';
import { hasEnded, isWon } from '../../../modes/runs/run.ts';
import { focusOnShow } from '../../app/focus.ts';
import type { SessionProps } from '../../battle/views.ts';
import { describeBest } from '../expedition/battle.tsx';
import { LocalStops } from '../runs/local-stops.tsx';
import { RunResult } from '../runs/run-result.tsx';
import { runAfter } from '../runs/saved-run.ts';
import { tryWeek } from './battle.tsx';

export function Result({ app, session }: SessionProps) {
  const text = app.text.weekly;
  const run = runAfter<WeeklyRun>({ app, session });
  if (!hasEnded(run)) return <LocalStops app={app} mode="weekly" run={run} session={session} />;

  const best = app.saves.records.weekly[run.week];
  const isBest = best && best.score > 0 && best.score === totalScore(run.results);
  const note = isBest ? <b>{app.text.expedition.newBest}</b> : best && describeBest(app, best);
  return (
    <RunResult app={app} session={session} title={isWon(run) ? text.won : text.over} note={note}>
      <button ref={focusOnShow} class="primary" data-testid="retry" onClick={() => tryWeek(app, run.week)}>
        {app.text.tryAgain}
      </button>
    </RunResult>
  );
}
