import { useState } from 'preact/hooks';
import type { ModeName } from '../../../modes/mode.ts';
import { advance, turnOf, type RunAction } from '../../../modes/runs/advance.ts';
import { isBusy, isInBattle, type Run } from '../../../modes/runs/run.ts';
import { waitBriefly } from '../../../storage/store.ts';
import type { App } from '../../app/app.ts';
import { focusOnShow } from '../../app/focus.ts';
import type { BattleSession } from '../../battle/views.ts';
import { useKeptForClip } from '../../clip/clip-button.tsx';
import { ReplayActions } from '../../replay/replay-actions.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { StopScreen } from './stop-screen.tsx';
import { startBattle } from './continue-run.ts';

interface LocalStopsProps {
  app: App;
  mode: ModeName;
  run: Run;
  /** The battle just won, if it is still there to be watched or shared. */
  session?: BattleSession;
  title?: string;
}

/** From one battle to the next on this device. Each person in turn does their business at a stop, and then one picks a door. */
export function LocalStops({ app, mode, run: live, session, title }: LocalStopsProps) {
  const { text, saves } = app;
  // The last screen stays on show, and spent, while the next battle opens.
  const [spent, setSpent] = useState<Run | null>(null);
  const run = spent ?? live;
  const seat = Math.max(run.members.findIndex(isBusy), 0);
  useKeptForClip(app, session && { run: run.id, battle: session.match });

  async function fight() {
    const latest = saves.latestRun(mode, run);
    if (isInBattle(latest)) await startBattle(app, mode, latest, session?.match.id);
  }

  async function act(action: RunAction) {
    const before = saves.latestRun(mode, run);
    const after = advance(before, action);
    if (after === before) return;
    const written = saves.changeRun(mode, run, (latest) => advance(latest, action));
    if (!isInBattle(after)) return;
    setSpent(run);
    // If another tab has chosen first, the write brings its choice here.
    await waitBriefly(written);
    await fight().finally(() => setSpent(null));
  }

  // The battle failed to open, or the page was closed before it did.
  if (isInBattle(run))
    return (
      <Dialog title={text.battle(run.results.length + 1)}>
        <button ref={focusOnShow} class="primary" data-testid="next" onClick={fight}>
          {text.run.nextBattle}
        </button>
        <button data-testid="menu" onClick={app.close}>
          {text.result.menu}
        </button>
      </Dialog>
    );

  function onDoor(stop: number) {
    app.audio.play('select');
    void act({ type: 'enter', stop });
  }
  return (
    <StopScreen
      app={app}
      run={run}
      seat={seat}
      title={title}
      choose={(choice) => void act({ ...choice, ...turnOf(run, seat) })}
      onDoor={onDoor}
      exit={{ label: text.result.menu, testId: 'menu', go: app.close }}
      battleActions={session && <ReplayActions app={app} battle={session.match} asIcons />}
    />
  );
}

/** For a run that has no battle to come back to. The screen has a battle's name, so that the next takes its place. */
export function openStops(app: App, mode: ModeName, run: Run): void {
  const view = () => (
    <main class="screen">
      <LocalStops app={app} mode={mode} run={app.saves.latestRun(mode, run)} />
    </main>
  );
  app.open({ name: 'battle', view });
}
