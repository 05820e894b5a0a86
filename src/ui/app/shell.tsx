import { Fragment } from 'preact';
import type { App, Notice } from './app.ts';
import { IconButton } from '../widgets/icon.tsx';
import { CROSS } from '../widgets/icons.ts';

/** The screen on show, under whatever the game has to say. */
export function Shell({ app }: { app: App }) {
  const screen = app.screens.at(-1)!;
  return (
    <>
      <Fragment key={screen}>{screen.view()}</Fragment>
      {app.notice && <Toast key={app.notice} app={app} notice={app.notice} />}
      <p class="unseen" aria-live="polite">
        {app.announcement}
      </p>
    </>
  );
}

function Toast({ app, notice: { text, role, action } }: { app: App; notice: Notice }) {
  function dismiss() {
    app.notice = null;
    app.redraw();
  }
  function act() {
    dismiss();
    action?.run();
  }
  return (
    <div class="toast" role={role} onAnimationEnd={({ animationName }) => animationName === 'expire' && dismiss()}>
      <p>{text}</p>
      {action && <button onClick={act}>{action.label}</button>}
      <IconButton icon={CROSS} label={app.text.dismiss} onClick={dismiss} />
    </div>
  );
}
