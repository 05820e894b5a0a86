import { useLayoutEffect } from 'preact/hooks';
import type { State } from '../../../game/state.ts';
import { stageAfter } from '../../../modes/campaign.ts';
import { partnerIn, partyOf } from '../../../modes/defence.ts';
import { recordOf } from '../../../modes/progress.ts';
import type { App } from '../../app/app.ts';
import type { SessionProps } from '../../battle/views.ts';
import { LocalResult, useIsNewResult } from '../../result/result.tsx';
import { formatScore, formatTicks } from '../../text/format.ts';
import { Medal, MEDALS } from '../../widgets/medals.tsx';
import { subtitle } from './battle.tsx';

export function Result(props: SessionProps) {
  return props.session.match.state.outcome!.result === 'won' ? <StageWon {...props} /> : <StageLost {...props} />;
}

function StageWon({ app, session }: SessionProps) {
  const text = app.text.result;
  const { state } = session.match;
  const finish = async () => (await import('./finale.tsx')).showFinale(app, state);
  const next = stageAfter(state) ? { label: text.next, go: session.goOn } : { label: text.finish, go: finish };
  // Any other ending has words of its own, such as "Boss destroyed!".
  const title = state.outcome!.cause === 'cleared' ? text.stageClear : undefined;
  const { records, runs } = app.saves;
  const offersExpedition =
    state.setup.stage === 1 || (!runs.expedition && Object.keys(records.expedition).length === 0);
  const isNew = useIsNewResult(state);
  useLayoutEffect(() => {
    if (isNew) app.audio.play('medal');
  }, []);
  return (
    <LocalResult
      app={app}
      session={session}
      title={title}
      next={next}
      alternative={offersExpedition && <ExpeditionOffer app={app} />}
    >
      <MedalsWon app={app} state={state} />
    </LocalResult>
  );
}

function ExpeditionOffer({ app }: { app: App }) {
  const start = async () => (await import('../expedition/quick-start.ts')).quickStart(app);
  return (
    <button class="primary other-way" data-testid="expedition" onClick={start}>
      {app.text.modes.expedition} <small>{app.text.expeditionPitch}</small>
    </button>
  );
}

function StageLost({ app, session }: SessionProps) {
  function retryOnEasy() {
    app.changeSettings({ difficulty: 'easy' });
    return session.restart();
  }
  const easier = app.saves.settings.difficulty === 'normal' && (
    <button class="quiet" onClick={retryOnEasy}>
      {app.text.result.easier}
    </button>
  );
  return <LocalResult app={app} session={session} alternative={easier} />;
}

function MedalsWon({ app, state }: { app: App; state: State }) {
  const { text } = app;
  const { difficulty, stage } = state.setup;
  const record = recordOf(state);
  const best = app.saves.records.campaign[partyOf(partnerIn(state.setup))][difficulty][stage] ?? record;
  const names = { ...text.medals, underPar: subtitle(app, state) || text.medals.underPar };
  return (
    <div class="achievements">
      <ul>
        {MEDALS.map(({ name, icon, isEarned }, order) => (
          <li style={{ '--order': order + 3 }}>
            <Medal icon={icon} earned={isEarned(record)} />
            {isEarned(record) ? names[name] : <s>{names[name]}</s>}
          </li>
        ))}
      </ul>
      <p>
        {text.result.time} {formatTicks(record.bestTicks)} · {text.result.stageBest(formatScore(best.bestScore))}
      </p>
    </div>
  );
}
