import './weekly.css';
import '../runs/route.css';
import { signal, type Signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { isBossKind, type ExpeditionHull } from '../../../game/kinds.ts';
import { catalogueOf } from '../../../game/upgrades/catalogue.ts';
import { dayAt } from '../../../modes/daily/history.ts';
import { mondayOf, startWeekly, weekOf, type WeeklyRun } from '../../../modes/daily/weekly.ts';
import { briefingOf } from '../../../modes/runs/battles.ts';
import { COMMANDERS } from '../../../render/art/cast/commanders.ts';
import type { App } from '../../app/app.ts';
import { TankStand } from '../../garage/tank-stand.tsx';
import { formatScore, formatTicks } from '../../text/format.ts';
import { BuildList } from '../../upgrades/upgrade-card.tsx';
import { Face } from '../../widgets/cast.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { ShareLines } from '../daily/share.tsx';
import { formatDay, readDate, useClock } from '../daily/today.ts';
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
        <TankStand app={app} hull={run.members[0]!.seat.hull as ExpeditionHull} />
        {run.twists!.map((twist) => (
          <div class="intro twist">
            <h2 class="headline">{app.text.twists[twist].name}</h2>
            <p>{app.text.twists[twist].note}</p>
          </div>
        ))}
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
          <>
            <Bosses app={app} run={run} />
            <p class="intro note">{text.pitch}</p>
          </>
        )}
        {saved && saved.week !== week && (
          <p class="note">{text.unfinished(formatDay(mondayOf(saved.week), language))}</p>
        )}
      </Card>
    </Page>
  );
}

/** The commanders who wait at the end of each act. */
function Bosses({ app, run }: { app: App; run: WeeklyRun }) {
  const goals = Array.from({ length: run.length }, (_, place) => briefingOf(run, place + 1).goal ?? '');
  return (
    <ol class="weekly-bosses">
      {goals.filter(isBossKind).map((boss) => (
        <li>
          <Face portrait={COMMANDERS[boss]} />
          {app.text.cast.commanders[boss].name}
        </li>
      ))}
    </ol>
  );
}
