import { signal, type Signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { catalogueOf } from '../../../game/upgrades/catalogue.ts';
import { dayAt } from '../../../modes/daily/history.ts';
import { mondayOf, startWeekly, weekOf, type WeeklyRun } from '../../../modes/daily/weekly.ts';
import type { App } from '../../app/app.ts';
import { formatScore, formatTicks } from '../../text/format.ts';
import { BuildList } from '../../upgrades/upgrade-card.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { GivenTank } from '../daily/given-tank.tsx';
import { ShareLines } from '../daily/share.tsx';
import { formatDay } from '../daily/text.ts';
import { readDate, useClock } from '../daily/today.ts';
import { continueRun } from '../runs/continue-run.ts';
import { savedRun } from '../runs/saved-run.ts';
import { Stats } from '../runs/summary.tsx';
import { linesOfWeek, tryWeek, weeklyHash } from './battle.tsx';

/** `date` is a link's, and any day of the week will do. Without one the screen follows this week. */
export function enter(app: App, date: string): void {
  const day = readDate(date);
  const chosen = signal(day === null ? null : Math.max(weekOf(day), 1));
  app.open({
    name: 'weekly',
    get hash() {
      return chosen.value === null ? undefined : weeklyHash(chosen.value);
    },
    view: () => <Weekly app={app} chosen={chosen} />,
  });
  if (date && day === null) app.notify(app.text.weekly.badDate, 'alert');
}

function Weekly({ app, chosen }: { app: App; chosen: Signal<number | null> }) {
  const { saves, language } = app;
  const text = app.text.weekly;
  const thisWeek = weekOf(dayAt(useClock()));
  const week = chosen.value ?? thisWeek;
  const run = useMemo(() => startWeekly(week), [week]);
  const best = saves.records.weekly[week];
  const saved = savedRun<WeeklyRun>(app, 'weekly');
  const describeWeek = (which: number) => text.weekOf(formatDay(mondayOf(which), language));

  const footer = (
    <>
      {saved && (
        <button class="primary" data-testid="continue" onClick={() => continueRun(app, 'weekly')}>
          {app.text.continue}
        </button>
      )}
      <button key="play" class={saved ? '' : 'primary'} data-testid="play" onClick={() => tryWeek(app, week)}>
        {saved || best ? text.newTry : app.text.play}
      </button>
    </>
  );
  const toThisWeek = week !== thisWeek && (
    <button data-testid="this-week" onClick={() => (chosen.value = null)}>
      {text.thisWeek}
    </button>
  );

  return (
    <Page app={app} title={app.text.modes.weekly} class="run-screen weekly" tools={toThisWeek} footer={footer}>
      <div>
        <p class="intro label">{describeWeek(week)}</p>
        {run.twists!.map((twist) => (
          <div class="intro twist">
            <h2>{app.text.twists[twist].name}</h2>
            <p>{app.text.twists[twist].note}</p>
          </div>
        ))}
        <GivenTank app={app} run={run} />
      </div>
      <Card title={best && text.best}>
        {best ? (
          <>
            <Stats
              stats={[
                [app.text.score, formatScore(best.score)],
                [text.battles, `${best.battles} / ${run.length}`],
                ...(best.ticks === null ? [] : [[text.fastest, formatTicks(best.ticks)] as const]),
              ]}
            />
            <BuildList text={app.text} catalogue={catalogueOf(run)} held={best.upgrades} />
            <ShareLines key={week} app={app} lines={linesOfWeek(app, run, best)} isMain={false} />
          </>
        ) : (
          <p>{text.pitch}</p>
        )}
        {saved && saved.week !== week && (
          <p class="note">{text.unfinished(formatDay(mondayOf(saved.week), language))}</p>
        )}
      </Card>
    </Page>
  );
}
