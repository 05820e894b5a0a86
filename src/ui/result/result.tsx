import './result.css';
import { useLayoutEffect } from 'preact/hooks';
import type { State } from '../../game/state.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { loadStage, STAGE_COUNT } from '../../levels/stages.ts';
import { campaign, nextStageSetup } from '../../modes/campaign.ts';
import { beginBattle, type LocalMatch, type SavedBattle } from '../../play/local-match.ts';
import { recordOf } from '../../modes/progress.ts';
import { headingOf } from '../battle/heading.ts';
import { formatScore, formatTicks } from '../text/format.ts';
import { focusOnShow } from '../app/focus-on-show.ts';
import { newSeed } from '../app/seed.ts';
import { waitBriefly } from '../../storage/store.ts';
import type { App } from '../app/app.ts';
import { Podium, verdictOf } from '../modes/arena/podium.tsx';
import { ARENA_TEXT } from '../modes/arena/text.ts';
import type { Sitting } from '../battle/battle-session.ts';
import { useLoaded } from '../app/hooks.ts';
import { ReplayActions } from '../replay/replay-actions.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { Medal, MEDAL_NAMES, MEDALS } from '../widgets/medals.tsx';
import { Finale } from '../modes/campaign/finale.tsx';
import { Tally } from './tally.tsx';
import { RESULT_TEXT } from './text.ts';

const isStageWon = ({ plan, state }: LocalMatch) => plan.mode === 'campaign' && state.outcome?.result === 'won';

export function keepRecord(app: App, match: LocalMatch): void {
  if (isStageWon(match))
    void app.saves.changeRecords('campaign', (all) => campaign.record(all, match.state, match.plan));
}

/** Puts the next stage in the finished battle's place, so that what carries over survives a reload. */
async function settle(app: App, match: LocalMatch): Promise<SavedBattle | null> {
  const { plan, state } = match;
  if (!isStageWon(match) || plan.setup.stage === STAGE_COUNT) {
    await waitBriefly(app.saves.dropBattle(plan.mode, match.id));
    return null;
  }
  const next = beginBattle({ ...plan, setup: nextStageSetup(state, await loadStage(plan.setup.stage + 1), newSeed()) });
  await waitBriefly(app.saves.keepBattle(next));
  return next;
}

/** What a battle on this device came to, and the ways on. */
export function Result({ app, sitting }: { app: App; sitting: Sitting }) {
  const text = RESULT_TEXT[app.language];
  const { match } = sitting;
  const { state } = match;
  const { result, cause } = state.outcome!;
  const stageWon = isStageWon(match);
  const next = useLoaded(() => settle(app, match));

  useLayoutEffect(() => {
    const beaten =
      state.rules.goal === 'kills' && !match.localSeats.some((seat) => state.outcome!.winners.includes(seat));
    app.audio.setMusic(beaten ? 'lost' : result);
    if (stageWon) app.audio.play('medal');
    return () => app.audio.setMusic(null);
  }, []);

  if (next === undefined) return null;
  const isArena = state.rules.goal === 'kills';
  const { kind, name } = headingOf(app, state.setup);

  function title() {
    if (isArena) return verdictOf(app, state, match.localSeats);
    if (result === 'lost') return text.gameOver;
    return stageWon ? text.stageClear : app.text.outcomes[cause];
  }
  function wayOn(): [label: string, go: () => void] {
    if (next) return [text.next, () => sitting.goOn(next)];
    if (stageWon)
      return [text.finish, () => app.replace({ name: 'ending', view: () => <Finale app={app} state={state} /> })];
    if (isArena) return [ARENA_TEXT[app.language].rematch, sitting.restart];
    return [result === 'won' ? text.again : text.retry, sitting.restart];
  }
  const [label, goOn] = wayOn();

  const offersEasy = match.plan.mode === 'campaign' && result === 'lost' && state.setup.difficulty === 'normal';
  function retryOnEasy() {
    app.changeSettings({ difficulty: 'easy' });
    sitting.restart();
  }

  return (
    <Dialog title={title()} class={`result ${result}`}>
      <p class="result-note">
        {result === 'lost' ? app.text.outcomes[cause] : [kind, name].filter(Boolean).join(' · ')}
      </p>
      {isArena ? <Podium app={app} state={state} /> : <Tally app={app} state={state} />}
      {stageWon && <Achievements app={app} state={state} />}
      <button ref={focusOnShow} class="primary" data-testid={next || stageWon ? 'next' : 'retry'} onClick={goOn}>
        {label}
      </button>
      {offersEasy && (
        <button class="quiet" onClick={retryOnEasy}>
          {text.easier}
        </button>
      )}
      <div class="result-more">
        <ReplayActions app={app} state={state} recording={match.recording} />
        <button data-testid="menu" onClick={app.close}>
          {text.menu}
        </button>
      </div>
    </Dialog>
  );
}

function Achievements({ app, state }: { app: App; state: State }) {
  const text = RESULT_TEXT[app.language];
  const { difficulty, stage, level } = state.setup;
  const record = recordOf(state);
  const best = Math.max(record.bestScore, app.saves.records.campaign.solo[difficulty][stage]?.bestScore ?? 0);
  const figures = [
    `${text.time} ${formatTicks(record.bestTicks)}`,
    level.par && text.par(formatTicks(level.par * TICKS_PER_SECOND)),
    text.best(formatScore(best)),
  ];
  return (
    <div class="achievements">
      <ul>
        {MEDALS.map(({ name, icon, isEarned }, order) => (
          <li style={{ '--order': order + 3 }}>
            <Medal icon={icon} earned={isEarned(record)} />
            {isEarned(record) ? MEDAL_NAMES[app.language][name] : <s>{MEDAL_NAMES[app.language][name]}</s>}
          </li>
        ))}
      </ul>
      <p>{figures.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
