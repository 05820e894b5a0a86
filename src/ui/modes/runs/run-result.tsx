import './dialogs.css';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { catalogueOf } from '../../../game/upgrades/catalogue.ts';
import { battlesWon, totalScore, totalTicks } from '../../../modes/runs/results.ts';
import type { Run } from '../../../modes/runs/run.ts';
import type { App } from '../../app/app.ts';
import type { SessionProps } from '../../battle/views.ts';
import { GarageProgress } from '../../garage/battle.tsx';
import { MoreButtons, ResultDialog } from '../../result/result.tsx';
import { formatScore, formatTicks } from '../../text/format.ts';
import { RouteStrip } from './route.tsx';
import { runAfter } from './saved-run.ts';
import { Builds, Stats } from './summary.tsx';

interface RunResultProps extends SessionProps {
  title?: string;
  /** How it compares with the records. */
  note: ComponentChildren;
  /** The ways on. */
  children: ComponentChildren;
}

/** What a whole run came to, in place of its last battle's tally. */
export function RunResult({ app, session, title, note, children }: RunResultProps) {
  const { match, goalView } = session;
  const goal = useMemo(
    () => ({ ...goalView, Standings: () => <Summary app={app} run={runAfter({ app, session })} /> }),
    [session],
  );
  return (
    <ResultDialog app={app} state={match.state} localSeats={match.localSeats} goal={goal} title={title}>
      <p class="best" data-testid="best">
        {note}
      </p>
      <GarageProgress app={app} session={session} />
      <footer>
        {children}
        <div class="result-more">
          <MoreButtons app={app} session={session} />
        </div>
      </footer>
    </ResultDialog>
  );
}

function Summary({ app, run }: { app: App; run: Run }) {
  const { text } = app;
  const { results } = run;
  const won = battlesWon(results);
  const stats = [
    [text.score, formatScore(totalScore(results))],
    [app.text.run.battlesWon, won > run.length ? won : `${won}/${run.length}`],
    [text.result.time, formatTicks(totalTicks(results))],
  ] as const;
  return (
    <div class="run-summary">
      <RouteStrip app={app} run={run} />
      <Stats stats={stats} />
      <Builds app={app} catalogue={catalogueOf(run)} seats={run.members.map(({ seat }) => seat)} />
    </div>
  );
}
