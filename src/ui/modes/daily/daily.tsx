import { signal, type Signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { catalogueOf } from '../../../game/upgrades/catalogue.ts';
import { attemptPlan, startDaily, twistOfDay, type DailyRun } from '../../../modes/daily/daily.ts';
import {
  beginAttempt,
  canMakeUp,
  coveredDays,
  dayAt,
  dayToMakeUp,
  longestStreak,
  streakAt,
} from '../../../modes/daily/history.ts';
import { totalScore } from '../../../modes/runs/results.ts';
import { hasMap } from '../../../modes/runs/run.ts';
import { beginBattle } from '../../../play/local-match.ts';
import type { App } from '../../app/app.ts';
import { useRerender } from '../../app/hooks.ts';
import { openBattle } from '../../battle/launch.tsx';
import { formatScore } from '../../text/format.ts';
import { BuildList } from '../../upgrades/upgrade-card.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { FLAME } from '../../widgets/icons.ts';
import { Card, Page } from '../../widgets/page.tsx';
import { continueRun } from '../runs/continue-run.ts';
import { Route } from '../runs/route.tsx';
import { savedRun } from '../runs/saved-run.ts';
import { Stats } from '../runs/summary.tsx';
import { isScoredRun, practise } from './battle.tsx';
import { Calendar } from './calendar.tsx';
import { GivenTank } from './given-tank.tsx';
import { ShareResult } from './share.tsx';
import { formatDay, readClock, readDate, useClock, writeDate } from './today.ts';

/** `date` is a link's, such as 2027-03-09. Without one the screen follows today. */
export function enter(app: App, date: string): void {
  const chosen = signal(readDate(date));
  app.open({
    name: 'daily',
    get hash() {
      return chosen.value === null ? undefined : `#daily=${writeDate(chosen.value)}`;
    },
    view: () => <Daily app={app} chosen={chosen} />,
  });
  if (date && chosen.peek() === null) app.notify(app.text.daily.badDate, 'alert');
}

/** The scored attempt that can be continued, whichever day it began on. */
function savedAttempt(app: App) {
  const run = savedRun<DailyRun>(app, 'daily');
  return run && isScoredRun(app, run) ? run : null;
}

/** The day is read from the clock here, and from then on the attempt belongs to it. */
async function startAttempt(app: App): Promise<void> {
  const { saves, language } = app;
  const { leave, playToday } = app.text.daily;
  const from = app.screens.at(-1);
  // Another tab may have begun it.
  await saves.refresh();
  const unfinished = savedAttempt(app);
  if (unfinished?.day === dayAt(readClock())) return continueRun(app, 'daily');
  const question = unfinished && {
    ...leave,
    text: leave.text(formatDay(unfinished.day, language)),
    confirm: playToday,
  };
  if (question && !(await app.confirm(question))) return;

  const started = readClock();
  if (saves.records.daily.attempts[dayAt(started)] || from !== app.screens.at(-1)) return;
  const plan = attemptPlan(started);
  // Every copy of a day has the same seed, which would otherwise be the id.
  const battle = { ...beginBattle(plan), id: `${started.time}` };
  // The battle first: a page that is killed between the two must not have spent an attempt that it cannot continue.
  void saves.saveBattle(battle, saves.battles.daily?.id);
  void saves.changeRecords('daily', (records) => beginAttempt(records, started, plan.setup.edition));
  await openBattle(app, battle);
}

function Daily({ app, chosen }: { app: App; chosen: Signal<number | null> }) {
  const { saves, language } = app;
  const text = app.text.daily;
  const rerender = useRerender();
  const isStarting = useRef(false);
  const now = useClock();
  const today = dayAt(now);
  const day = chosen.value ?? today;
  const records = saves.records.daily;
  const attempt = records.attempts[day];
  const unfinished = savedAttempt(app);
  const isUnderWay = unfinished?.day === day;
  const isOpen = day === today && !attempt && !isUnderWay;
  const practice = saves.runs.practice?.day === day ? savedRun<DailyRun>(app, 'practice') : null;
  const saved = isUnderWay || (unfinished && day === today) ? 'daily' : practice && !isOpen ? 'practice' : null;
  const run = isUnderWay
    ? unfinished
    : saved === 'practice' && !attempt
      ? practice!
      : { ...startDaily(day, attempt?.edition), results: attempt?.results ?? [] };
  const { name: twist, note: line } = app.text.twists[twistOfDay(day, run.edition)];
  const canShare = attempt && !isUnderWay;
  const isMissed = day !== today && canMakeUp(records, day);
  const isCovered = !attempt && coveredDays(records).has(day);
  // A day that has just been made up leads on to the one before it.
  const missedDay = (day === today ? canShare : isCovered) ? dayToMakeUp(records, today) : null;

  function status() {
    if (isUnderWay) return text.underWay;
    if (day !== today && attempt) return text.alreadyPlayed;
    if (day !== today) return isMissed ? text.missed : isCovered ? text.covered : text.notToday;
    if (unfinished) return text.unfinished(formatDay(unfinished.day, language));
    return isOpen ? text.oneAttempt : text.comeBack;
  }

  async function start() {
    if (!isOpen) return practise(app, day);
    // The rest of a double tap would find the attempt begun, and open it paused.
    if (isStarting.current) return;
    isStarting.current = true;
    await startAttempt(app).finally(() => {
      isStarting.current = false;
      rerender();
    });
  }
  const resume = () => isStarting.current || continueRun(app, saved!);

  const footer = (
    <>
      {canShare && <ShareResult key={day} app={app} run={run} isScored />}
      {saved && (
        <button class={canShare ? '' : 'primary'} data-testid="continue" onClick={resume}>
          {app.text.continue}
        </button>
      )}
      {!isUnderWay && (
        <button key="play" class={saved || canShare ? '' : 'primary'} data-testid="play" onClick={start}>
          {isOpen ? (saved ? text.playToday : app.text.play) : isMissed && !saved ? text.makeUpNow : text.practise}
        </button>
      )}
    </>
  );
  const tool =
    day === today ? (
      <button class="gold" data-testid="weekly" onClick={() => app.visit('weekly')}>
        {app.text.modes.weekly}
      </button>
    ) : (
      <button data-testid="today" onClick={() => (chosen.value = null)}>
        {text.today}
      </button>
    );

  return (
    <Page app={app} title={app.text.modes.daily} class="run-screen daily" tools={tool} footer={footer}>
      <div>
        <div class="intro twist">
          <time class="label" dateTime={writeDate(day)}>
            {formatDay(day, language, { dateStyle: 'full' })}
          </time>
          <h2 class="headline">{twist}</h2>
          <p>{line}</p>
        </div>
        <Route app={app} run={run} showsTank={!canShare} />
        {canShare ? (
          <Stats stats={[[app.text.score, formatScore(totalScore(attempt.results))]]} />
        ) : hasMap(run) ? (
          <GivenTank app={app} run={run} />
        ) : (
          <BuildList text={app.text} catalogue={catalogueOf(run)} held={run.members[0]!.seat.upgrades} />
        )}
        {missedDay === null ? (
          <p class="intro note" data-testid="daily-status">
            {status()}
          </p>
        ) : (
          <button data-testid="make-up" onClick={() => (chosen.value = missedDay)}>
            <Icon path={FLAME} />
            {text.makeUp(formatDay(missedDay, language, { month: 'short', day: 'numeric' }))}
          </button>
        )}
      </div>
      <Card>
        <Stats
          stats={[
            [text.streak, streakAt(records, now)],
            [text.longest, longestStreak(records)],
            [text.played, Object.keys(records.attempts).length],
          ]}
        />
        <Calendar
          app={app}
          today={today}
          chosen={day}
          onChoose={(other) => (chosen.value = other === today ? null : other)}
        />
      </Card>
    </Page>
  );
}
