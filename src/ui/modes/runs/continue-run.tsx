import type { ModeName } from '../../../modes/mode.ts';
import { isInBattle, type Run } from '../../../modes/runs/run.ts';
import type { App } from '../../app/app.ts';
import { continueBattle } from '../../battle/launch.tsx';
import { LocalStops, startBattle } from './local-stops.tsx';

/** Returns to the mode's run: by way of its saved battle, if it has one. */
export async function continueRun(app: App, mode: ModeName): Promise<void> {
  const battle = app.saves.battles[mode];
  const run = app.saves.runs[mode]!;
  if (battle) await continueBattle(app, battle);
  else if (isInBattle(run)) await startBattle(app, mode, run);
  // It has the battle's name, so that the next battle takes its place.
  else app.open({ name: 'battle', view: () => <BetweenBattles app={app} mode={mode} run={run} /> });
}

function BetweenBattles({ app, mode, run }: { app: App; mode: ModeName; run: Run }) {
  return (
    <main class="screen">
      <LocalStops app={app} mode={mode} run={app.saves.latestRun(mode, run)} />
    </main>
  );
}
