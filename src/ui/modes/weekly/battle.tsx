import { mondayOf, weeklyPlan, type WeeklyRun } from '../../../modes/daily/weekly.ts';
import type { ExpeditionBest } from '../../../modes/expedition/records.ts';
import { totalScore } from '../../../modes/runs/results.ts';
import { hasEnded, isWon } from '../../../modes/runs/run.ts';
import type { App } from '../../app/app.ts';
import { focusOnShow } from '../../app/focus.ts';
import { newSeed, play } from '../../battle/launch.tsx';
import type { SessionProps } from '../../battle/views.ts';
import { addressOf } from '../../sharing/shareable.ts';
import { formatScore } from '../../text/format.ts';
import { writeDate } from '../daily/today.ts';
import { describeBest } from '../expedition/battle.tsx';
import { LocalStops } from '../runs/local-stops.tsx';
import { RunResult } from '../runs/run-result.tsx';
import { runAfter } from '../runs/saved-run.ts';

export { UpgradesButton as InPlaceOfRestart } from '../runs/held-upgrades.tsx';

export const weeklyHash = (week: number) => `#weekly=${writeDate(mondayOf(week))}`;

/** There is one saved try, whatever its week. */
export const tryWeek = (app: App, week: number) =>
  play(app, weeklyPlan(week, newSeed()), { ...app.text.weekly.leave, confirm: app.text.play });

/** A week's best as lines for a chat. */
export function linesOfWeek({ text }: App, { week, twists, length }: WeeklyRun, best: ExpeditionBest): string {
  return [
    `${text.gameName} · ${text.modes.weekly} ${writeDate(mondayOf(week))}`,
    twists!.map((twist) => text.twists[twist].name).join(' + '),
    `${best.battles >= length ? '🏆' : '💥'} ${best.battles}/${length} · ${formatScore(best.score)}`,
    addressOf(weeklyHash(week)),
  ].join('\n');
}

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
