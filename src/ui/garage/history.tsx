import './history.css';
import type { ExpeditionHull } from '../../game/kinds.ts';
import { catalogueOf } from '../../game/upgrades/catalogue.ts';
import { mondayOf } from '../../modes/daily/weekly.ts';
import { loadPastRuns, MOST_PAST_RUNS, pastRunId, type PastRun, type Source } from '../../storage/run-history.ts';
import { LANGUAGES } from '../../text/languages.ts';
import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { useLoaded } from '../app/hooks.ts';
import { writeDate } from '../modes/daily/today.ts';
import { SendSeed } from '../modes/expedition/send-seed.tsx';
import { RunEnding } from '../modes/runs/ending.tsx';
import { buildName } from '../upgrades/build-name.ts';
import { BuildList } from '../upgrades/upgrade-card.tsx';
import { TankPicture } from './rewards.tsx';

/** Past runs, newest first. One that is still under way joins them when it is over. */
export function History({ app }: { app: App }) {
  const { text, saves } = app;
  const all = useLoaded(() => loadPastRuns(saves.store));
  if (!all) return null;
  const isUnderWay = ({ id, mode }: PastRun) => saves.runs[mode] && pastRunId(mode, saves.runs[mode]) === id;
  const runs = all.filter((run) => run.summary.won || !isUnderWay(run));
  return (
    <>
      <div class="past-runs">
        {runs.map((run) => (
          <Row key={run.id} app={app} run={run} />
        ))}
      </div>
      <p class="note">{runs.length > 0 ? text.history.kept(MOST_PAST_RUNS) : text.history.empty}</p>
    </>
  );
}

const dateOf = ({ language }: App, { at }: PastRun) =>
  new Date(at).toLocaleDateString(LANGUAGES[language].tag, { dateStyle: 'medium' });

const kindOf = ({ text }: App, { mode, summary }: PastRun) =>
  mode === 'expedition' ? text.expedition.rank(summary.rank) : text.modes[mode];

function Row({ app, run }: { app: App; run: PastRun }) {
  const { text } = app;
  const { summary } = run;
  const { hull, upgrades } = summary.tanks[0]!;
  const catalogue = catalogueOf(summary);
  const open = () => app.open({ name: 'past-run', view: () => <PastRunScreen app={app} run={run} /> });
  return (
    <button class="past-run" data-testid="past-run" data-won={summary.won} onClick={open}>
      <span class="entry">
        <TankPicture hull={hull as ExpeditionHull} paint={app.saves.settings.paint} />
        <span class="entry-words">
          <b>{buildName(text, catalogue, upgrades)}</b>
          <small>{[kindOf(app, run), text.history.reached(summary.battles), dateOf(app, run)].join(' · ')}</small>
        </span>
        {summary.won && <span class="chip">{text.history.won}</span>}
      </span>
      <BuildList text={text} catalogue={catalogue} held={upgrades} />
    </button>
  );
}

function addressOf(source: Source): string {
  if ('link' in source) return `seed=${source.link}`;
  return 'day' in source ? `daily=${writeDate(source.day)}` : `weekly=${writeDate(mondayOf(source.week))}`;
}

function PastRunScreen({ app, run }: { app: App; run: PastRun }) {
  const { text } = app;
  const { summary, source } = run;
  const address = source && addressOf(source);
  return (
    <main class="screen">
      <RunEnding
        exit={{ label: text.back, testId: 'back', go: app.back }}
        app={app}
        summary={summary}
        title={kindOf(app, run)}
        note={<p class="note">{dateOf(app, run)}</p>}
      >
        {address && (
          <>
            <button ref={focusOnShow} class="primary" data-testid="same-seed" onClick={() => app.visit(address)}>
              {text.ending.sameSeed}
            </button>
            <SendSeed app={app} address={address} summary={summary} />
          </>
        )}
      </RunEnding>
    </main>
  );
}
