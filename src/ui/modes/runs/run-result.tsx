import type { ComponentChildren } from 'preact';
import { summaryOf } from '../../../modes/runs/summary.ts';
import { useTune } from '../../app/use-tune.ts';
import type { SessionProps } from '../../battle/views.ts';
import { useKeptForClip } from '../../clip/clip-button.tsx';
import { RunNews } from '../../garage/feats.tsx';
import { ReplayActions } from '../../replay/replay-actions.tsx';
import { useIsNewResult } from '../../result/result.tsx';
import { RunEnding } from './ending.tsx';
import { runAfter } from './saved-run.ts';

interface RunResultProps extends SessionProps {
  title: string;
  /** How it compares with the records. */
  note: ComponentChildren;
  /** The ways on. */
  children: ComponentChildren;
}

/** The ending of a run on this device, in place of its last battle's tally. */
export function RunResult({ app, session, title, note, children }: RunResultProps) {
  const { state, localSeats } = session.match;
  const verdict = session.goalView.verdict(app, state, localSeats);
  useTune(app, useIsNewResult(state) ? (verdict.won ? 'won' : 'lost') : null);
  const run = runAfter({ app, session });
  const clip = { run: run.id, battle: session.match };
  useKeptForClip(app, clip);
  const notes = (
    <>
      {!verdict.won && verdict.note && <p class="note">{verdict.note}</p>}
      <div class="best" data-testid="best">
        {note}
      </div>
      <RunNews app={app} occasion={session.match} />
    </>
  );
  return (
    <RunEnding
      app={app}
      summary={summaryOf(run)}
      clip={clip}
      title={title}
      note={notes}
      exit={{ label: app.text.result.menu, testId: 'menu', go: app.close }}
      battleActions={<ReplayActions app={app} battle={session.match} asIcons />}
    >
      {children}
    </RunEnding>
  );
}
