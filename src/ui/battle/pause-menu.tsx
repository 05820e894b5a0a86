import type { ComponentChildren } from 'preact';
import type { State } from '../../game/state.ts';
import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { useRerender } from '../app/hooks.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { MuteButton } from '../widgets/mute-button.tsx';
import { GoalReminder } from './goal-reminder.tsx';

interface PauseMenuProps {
  app: App;
  state: State;
  onResume(): void;
  /** Restart, or what the mode has in its place. */
  children: ComponentChildren;
}

const canGoFullScreen = () =>
  document.fullscreenEnabled && !document.fullscreenElement && matchMedia('(display-mode: browser)').matches;

export function PauseMenu({ app, state, onResume, children }: PauseMenuProps) {
  const { text } = app;
  const rerender = useRerender();
  return (
    <Dialog title={text.paused} class="pause-menu">
      <MuteButton app={app} />
      <GoalReminder app={app} state={state} />
      <ResumeButton app={app} onResume={onResume} />
      {children}
      <button onClick={() => app.visit('settings')}>{text.settings.title}</button>
      {canGoFullScreen() && (
        <button onClick={() => document.documentElement.requestFullscreen().then(rerender, rerender)}>
          {text.fullScreen}
        </button>
      )}
      <button onClick={app.close}>{text.quit}</button>
    </Dialog>
  );
}

export function ResumeButton({ app, onResume }: Pick<PauseMenuProps, 'app' | 'onResume'>) {
  return (
    <button ref={focusOnShow} class="primary" data-testid="resume" onClick={onResume}>
      {app.text.resume}
    </button>
  );
}
