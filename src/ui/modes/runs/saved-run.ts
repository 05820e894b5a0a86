import { restoreBattle } from '../../../game/battle.ts';
import type { ModeName } from '../../../modes/mode.ts';
import { afterBattle } from '../../../modes/runs/advance.ts';
import type { Run } from '../../../modes/runs/run.ts';
import type { App } from '../../app/app.ts';
import type { SessionProps } from '../../battle/views.ts';

/** The run of a battle that is over, as it stands. One that has ended is no longer stored. */
export function runAfter<Data extends Run>({ app, session }: SessionProps): Data {
  const { plan, state } = session.match;
  return afterBattle(app.saves.latestRun(plan.mode, plan.data as Run), state) as Data;
}

/** The run that Continue offers, with its saved battle in it from the moment that is decided. */
export function savedRun<Data extends Run>({ saves }: App, mode: ModeName): Data | null {
  const run = saves.runs[mode] as Data | null;
  const snapshot = saves.battles[mode]?.snapshot;
  return run && snapshot?.outcome ? afterBattle(run, restoreBattle(snapshot)) : run;
}
