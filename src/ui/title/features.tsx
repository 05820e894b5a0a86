import type { App } from '../app/app.ts';
import { useLoaded } from '../app/hooks.ts';
import { Icon } from '../widgets/icon.tsx';
import { CHECK, FLAME, ROUTE } from '../widgets/icons.ts';

export function ExpeditionCard({ app }: { app: App }) {
  const { text } = app;
  const run = app.saves.battles.expedition?.snapshot.setup.run;
  return (
    <button data-testid="expedition" onClick={() => app.visit('expedition')}>
      <Icon path={ROUTE} />
      <span>
        {text.modes.expedition} <small>{run ? text.battle(run.battle) : text.expeditionPitch}</small>
      </span>
    </button>
  );
}

/** Today's date and the streak. Until a Daily has been played there is no streak, and no code for one is fetched. */
export function DailyCard({ app }: { app: App }) {
  const { text } = app;
  const records = app.saves.records.daily;
  const hasHistory = Object.keys(records.attempts).length > 0;
  const today = useLoaded(() => (hasHistory ? import('../modes/daily/today.ts') : undefined), hasHistory);
  useNewDay();
  const { streak = 0, played = false } = today?.dailyStatus(records) ?? {};
  return (
    <button data-testid="daily" onClick={() => app.visit('daily')}>
      <b class="leaf" aria-hidden="true">
        {new Date().getDate()}
      </b>
      <span>
        {text.modes.daily}{' '}
        <small>
          {streak > 0 && <Icon path={played ? CHECK : FLAME} filled={!played} />}
          {streak > 0 ? text.streak(streak) : text.dailyPitch}
          {played && <span class="unseen">{text.dailyPlayed}</span>}
        </small>
      </span>
    </button>
  );
}
