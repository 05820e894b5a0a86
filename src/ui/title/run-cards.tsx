import type { App } from '../app/app.ts';
import { useLoaded, useRerender, useWindowEvent } from '../app/hooks.ts';
import { Icon } from '../widgets/icon.tsx';
import { FLAME, ROUTE } from '../widgets/icons.ts';

export function ExpeditionCard({ app }: { app: App }) {
  const { text } = app;
  const run = app.saves.runs.expedition;
  const saved = app.saves.battles.expedition?.snapshot;
  // A battle joins its run only a few seconds after it is won.
  const battle =
    run && Math.max(run.results.length, saved?.outcome?.result === 'won' ? saved.setup.run!.battle : 0) + 1;
  return (
    <button data-testid="expedition" onClick={() => app.visit('expedition')}>
      <Icon path={ROUTE} />
      <span>
        {text.modes.expedition} <small>{battle ? text.battle(battle) : text.expeditionPitch}</small>
      </span>
    </button>
  );
}

type Today = typeof import('../modes/daily/today.ts');

/** Today's date and the streak. Until a Daily has been played there is no streak, and no code for one is fetched. */
export function DailyCard({ app }: { app: App }) {
  const hasHistory = Object.keys(app.saves.records.daily.attempts).length > 0;
  const today = useLoaded(() => (hasHistory ? import('../modes/daily/today.ts') : undefined), hasHistory);
  useWindowEvent('focus', useRerender());
  return (
    <button data-testid="daily" onClick={() => app.visit('daily')}>
      {today ? <DailyStreak app={app} today={today} /> : <DailyLabel app={app} />}
    </button>
  );
}

function DailyStreak({ app, today }: { app: App; today: Today }) {
  return <DailyLabel app={app} {...today.dailyStatus(app.saves.records.daily, today.useClock())} />;
}

function DailyLabel({ app: { text }, streak = 0, played }: { app: App; streak?: number; played?: boolean }) {
  return (
    <>
      <b class="leaf" aria-hidden="true">
        {played ? '✓' : new Date().getDate()}
      </b>
      <span>
        {text.modes.daily}{' '}
        <small>
          {streak > 0 && <Icon path={FLAME} filled={played} />}
          {played ? text.streak(streak) : [streak, text.dailyPitch].filter(Boolean).join(' · ')}
          {played && <span class="unseen">{text.dailyPlayed}</span>}
        </small>
      </span>
    </>
  );
}
