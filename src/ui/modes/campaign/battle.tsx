import { useLayoutEffect } from 'preact/hooks';
import { goalIn } from '../../../game/outcome.ts';
import type { State } from '../../../game/state.ts';
import { TICKS_PER_SECOND } from '../../../game/units.ts';
import { stageAfter } from '../../../modes/campaign.ts';
import { partnerIn, partyOf } from '../../../modes/defence.ts';
import { recordOf } from '../../../modes/progress.ts';
import type { App } from '../../app/app.ts';
import type { ModeBattleView, ModeHudProps, SessionProps } from '../../battle/views.ts';
import { useHudValue, type HudProps } from '../../battle/hud-hooks.ts';
import { LocalResult, useIsNewResult } from '../../result/result.tsx';
import { formatCountdown, formatScore, formatTicks } from '../../text/format.ts';
import { Icon } from '../../widgets/icon.tsx';
import { BOLT, Medal, MEDALS } from '../../widgets/medals.tsx';
import { Coach } from './coach.tsx';

/** What the third medal takes, such as "Beat 0:40". */
function subtitle({ text }: App, state: State): string {
  const { level } = state.setup;
  if (goalIn(state).fixedLength) return text.baseUnhit;
  return level.par === null ? '' : text.beat(formatTicks(level.par * TICKS_PER_SECOND));
}

function Hud({ goal, ...props }: ModeHudProps) {
  const { stage, level } = props.match.state.setup;
  return (
    <>
      <goal.Hud {...props}>{level.par !== null && <MedalClock {...props} par={level.par} />}</goal.Hud>
      {stage === 1 && <Coach {...props} />}
    </>
  );
}

/** Counts down the time in which the stage must be won for its medal. */
function MedalClock(props: HudProps & { par: number }) {
  const { app, match } = props;
  const par = props.par * TICKS_PER_SECOND;
  const ticksLeft = () => par - (match.state.outcome?.tick ?? match.state.tick);
  const left = useHudValue(props, () => formatCountdown(ticksLeft()));
  return (
    <span
      class={ticksLeft() >= 0 ? 'medal-clock' : 'medal-clock missed'}
      role="timer"
      aria-label={subtitle(app, match.state)}
    >
      <Icon path={BOLT} filled={ticksLeft() >= 0} />
      {left}
    </span>
  );
}

function Result(props: SessionProps) {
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

export const CAMPAIGN_VIEW: ModeBattleView = { subtitle, Hud, Result };
