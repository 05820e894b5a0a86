import './result.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { State } from '../../game/state.ts';
import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { useTune } from '../app/use-tune.ts';
import type { GoalView, SessionProps } from '../battle/views.ts';
import { GoalReminder } from '../battle/goal-reminder.tsx';
import { headingOf } from '../battle/heading.ts';
import { GarageProgress } from '../garage/battle.tsx';
import { ReplayActions } from '../replay/replay-actions.tsx';
import { Dialog } from '../widgets/dialog.tsx';

const shownResults = new WeakSet<State>();

/** False when a result comes back from under another screen, such as its replay. It then makes no entrance. */
export function useIsNewResult(state: State | undefined): boolean {
  const [isNew] = useState(state !== undefined && !shownResults.has(state));
  useLayoutEffect(() => void (state && shownResults.add(state)), []);
  return isNew;
}

interface ResultDialogProps {
  app: App;
  state: State;
  localSeats: readonly number[];
  goal: GoalView;
  /** In place of the goal's verdict. */
  title?: string;
  /** The ways on. */
  children: ComponentChildren;
}

/** What any battle came to, here or in a room. */
export function ResultDialog({ app, state, localSeats, goal, title, children }: ResultDialogProps) {
  const { kind, name } = headingOf(app, state.setup);
  const verdict = goal.verdict(app, state, localSeats);
  const isNew = useIsNewResult(state);

  useTune(app, isNew ? (verdict.won ? 'won' : 'lost') : null);

  return (
    <Dialog title={title ?? verdict.title} class={`result ${verdict.won ? 'won' : 'lost'} ${isNew ? '' : 'again'}`}>
      <p class="result-note">{verdict.note ?? [kind, name].filter(Boolean).join(' · ')}</p>
      {state.outcome!.result === 'lost' && <GoalReminder app={app} state={state} />}
      <goal.Standings app={app} state={state} />
      {children}
    </Dialog>
  );
}

interface LocalResultProps extends SessionProps {
  title?: string;
  /** Where the main button leads, if not to the same battle again. */
  next?: { label: string; go(): void };
  /** A second way on, under the main one. */
  alternative?: ComponentChildren;
  /** What the mode has to say, under the standings. */
  children?: ComponentChildren;
}

/** What a battle on this device came to, and the ways on. A mode's own result fills it in. */
export function LocalResult({ app, session, title, next, alternative, children }: LocalResultProps) {
  const { state, localSeats } = session.match;
  const { label, go } = next ?? { label: session.goalView.verdict(app, state, localSeats).again, go: session.restart };
  return (
    <ResultDialog app={app} state={state} localSeats={localSeats} goal={session.goalView} title={title}>
      {children}
      <GarageProgress app={app} session={session} />
      <footer>
        <button ref={focusOnShow} class="primary" data-testid={next ? 'next' : 'retry'} onClick={go}>
          {label}
        </button>
        {alternative}
        <div class="result-more">
          <MoreButtons app={app} session={session} />
        </div>
      </footer>
    </ResultDialog>
  );
}

/** Watch, Challenge and Menu, for a `.result-more` row. */
function MoreButtons({ app, session }: SessionProps) {
  return (
    <>
      <ReplayActions app={app} battle={session.match} />
      <button data-testid="menu" onClick={app.close}>
        {app.text.result.menu}
      </button>
    </>
  );
}
