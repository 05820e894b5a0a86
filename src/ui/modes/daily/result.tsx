import './daily.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { DailyRun } from '../../../modes/daily/daily.ts';
import { canMakeUp, coveredDays, makeUp, streakAt } from '../../../modes/daily/history.ts';
import { hasEnded, isWon } from '../../../modes/runs/run.ts';
import type { SessionProps } from '../../battle/views.ts';
import { LocalStops } from '../runs/local-stops.tsx';
import { RunResult } from '../runs/run-result.tsx';
import { runAfter } from '../runs/saved-run.ts';
import { ShareResult } from './share.tsx';
import { readClock } from './today.ts';
import { isScoredRun, practise, subtitle } from './battle.tsx';

export function Result({ app, session }: SessionProps) {
  const text = app.text.daily;
  const run = runAfter<DailyRun>({ app, session });
  const records = app.saves.records.daily;
  const [makesUp] = useState(() => canMakeUp(records, run.day));
  useLayoutEffect(() => {
    if (makesUp) void app.saves.changeRecords('daily', (stored) => makeUp(stored, run.day));
  }, []);
  if (!hasEnded(run))
    return (
      <LocalStops
        app={app}
        mode={session.match.plan.mode}
        run={run}
        session={session}
        title={makesUp ? text.madeUp : undefined}
      />
    );

  const streak = streakAt(records, readClock());
  const scored = isScoredRun(app, run);
  const isMadeUp = !records.attempts[run.day] && coveredDays(records).has(run.day);
  const note = (
    <>
      {subtitle(app, session.match.state)}
      {scored || isMadeUp ? streak > 0 && <b> · {text.days(streak)}</b> : ` · ${text.unscored}`}
    </>
  );
  return (
    <RunResult app={app} session={session} title={isWon(run) ? text.won : text.over} note={note}>
      <ShareResult app={app} run={run} isScored={scored} takesFocus />
      <button class="quiet" data-testid="retry" onClick={() => practise(app, run.day)}>
        {text.practise}
      </button>
    </RunResult>
  );
}
