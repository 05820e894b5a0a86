import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { useRerender } from '../app/hooks.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { MuteButton } from '../widgets/mute-button.tsx';

interface PauseMenuProps {
  app: App;
  onResume(): void;
  onRestart?(): void;
  onQuit(): void;
}

const canGoFullScreen = () =>
  document.fullscreenEnabled && !document.fullscreenElement && matchMedia('(display-mode: browser)').matches;

export function PauseMenu({ app, onResume, onRestart, onQuit }: PauseMenuProps) {
  const { text } = app;
  const rerender = useRerender();
  return (
    <Dialog title={text.paused} class="pause-menu">
      <MuteButton app={app} />
      <ResumeButton app={app} onResume={onResume} />
      {onRestart && <button onClick={onRestart}>{text.restart}</button>}
      <button onClick={() => app.visit('settings')}>{text.settings}</button>
      {canGoFullScreen() && (
        <button onClick={() => document.documentElement.requestFullscreen().then(rerender, rerender)}>
          {text.fullScreen}
        </button>
      )}
      <button onClick={onQuit}>{text.quit}</button>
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
