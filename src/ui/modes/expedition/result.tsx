import { partnerIn } from '../../../modes/defence.ts';
import { startExpedition } from '../../../modes/expedition/expedition.ts';
import { bestKey } from '../../../modes/expedition/records.ts';
import { writeSeed } from '../../../modes/expedition/seed-link.ts';
import type { Plan } from '../../../modes/mode.ts';
import { afterChoice } from '../../../modes/runs/advance.ts';
import { planOf } from '../../../modes/runs/battles.ts';
import { totalScore } from '../../../modes/runs/results.ts';
import { hasEnded, hasMap, isAtVictory, isWon, type Run } from '../../../modes/runs/run.ts';
import { summaryOf } from '../../../modes/runs/summary.ts';
import { focusOnShow } from '../../app/focus.ts';
import { newSeed } from '../../battle/launch.tsx';
import type { SessionProps } from '../../battle/views.ts';
import { LocalStops } from '../runs/local-stops.tsx';
import { RunResult } from '../runs/run-result.tsx';
import { runAfter } from '../runs/saved-run.ts';
import { SendSeed } from './send-seed.tsx';
import { describeBest, planExpedition, startRun } from './battle.tsx';

/** The same map, cards and tanks, as a run of its own. */
function planAgain(run: Run): Plan {
  const crews = run.members.map(({ seat: { hull, wingman } }) => ({ hull, wingman }));
  return planOf('expedition', { ...startExpedition({ ...run, crews }), id: `${newSeed()}` });
}

export function Result({ app, session }: SessionProps) {
  const text = app.text.expedition;
  const run = runAfter({ app, session });
  if (!hasEnded(run) && !isAtVictory(run))
    return <LocalStops app={app} mode="expedition" run={run} session={session} />;

  const goOn = () => app.saves.changeRun('expedition', run, (latest) => afterChoice(latest, 0, { type: 'goOn' }));
  const records = app.saves.records.expedition;
  const best = records[bestKey(partnerIn(session.match.state.setup), run.rank)];
  const score = totalScore(run.results);
  const note = <>{score > 0 && score === best?.score ? <b>{text.newBest}</b> : best && describeBest(app, best)}</>;
  return (
    <RunResult app={app} session={session} title={isWon(run) ? text.won : text.over} note={note}>
      {hasMap(run) && (
        <>
          {' '}
          <button data-testid="same-seed" onClick={() => startRun(app, planAgain(run))}>
            {app.text.ending.sameSeed}
          </button>
          <SendSeed app={app} address={`seed=${writeSeed(run)}`} summary={summaryOf(run)} />
        </>
      )}
      {!hasEnded(run) && (
        <button data-testid="next" onClick={goOn}>
          {text.endless}
        </button>
      )}
      <button
        ref={focusOnShow}
        class="primary"
        data-testid="retry"
        onClick={() => startRun(app, planExpedition(app, newSeed()))}
      >
        {text.newRun}
      </button>
    </RunResult>
  );
}
