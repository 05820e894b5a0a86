import './shell.css';
import { Component, Fragment } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../widgets/dialog.tsx';
import type { App } from './app.ts';
import { focusOnShow } from './focus.ts';
import type { OpenQuestion, Overlays } from './overlays.ts';
import { Toast } from './toast.tsx';

// Signals would skip a child whose props are the same objects as before. A battle's state changes in place, so here
// a child renders whenever its parent does, as in plain Preact.
delete Component.prototype.shouldComponentUpdate;

/** The screen on show, under whatever the game has to say. */
export function Shell({ app, overlays }: { app: App; overlays: Overlays }) {
  const screen = app.screens.at(-1)!;
  const question = overlays.question.value;
  return (
    <>
      <div inert={question !== null}>
        <Fragment key={screen}>{screen.view()}</Fragment>
        <Notices app={app} overlays={overlays} />
      </div>
      {question && <QuestionDialog key={question} app={app} question={question} />}
      <p class="unseen" aria-live="polite">
        {overlays.announcement}
      </p>
    </>
  );
}

function QuestionDialog({ app, question }: { app: App; question: OpenQuestion }) {
  const { title, text, confirm, cancel = app.text.cancel, answer } = question;
  useLayoutEffect(() => {
    const asker = document.activeElement as HTMLElement | null;
    return () => focusOnShow(asker);
  }, []);
  return (
    <Dialog title={title} class="question" role="alertdialog" aria-describedby={text && 'question-text'}>
      {text && <p id="question-text">{text}</p>}
      <button ref={focusOnShow} data-testid="cancel" onClick={() => answer(false)}>
        {cancel}
      </button>
      <button class="primary" data-testid="confirm" onClick={() => answer(true)}>
        {confirm}
      </button>
    </Dialog>
  );
}

function Notices({ app, overlays: { notice } }: { app: App; overlays: Overlays }) {
  const shown = notice.value;
  return shown && <Toast key={shown} app={app} notice={shown} dismiss={() => (notice.value = null)} />;
}
