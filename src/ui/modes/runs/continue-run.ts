import type { ModeName } from '../../../modes/mode.ts';
import { planOf } from '../../../modes/runs/battles.ts';
import { isInBattle, type Run } from '../../../modes/runs/run.ts';
import { beginBattle } from '../../../play/local-match.ts';
import type { App } from '../../app/app.ts';
import { withWords } from '../../app/words.ts';
import { continueBattle, openBattle } from '../../battle/launch.tsx';

/** Opens the battle at the run's stop. */
export const startBattle = (app: App, mode: ModeName, run: Run, replacedId?: string) =>
  openBattle(app, beginBattle(planOf(mode, run)), replacedId);

/** Returns to the mode's run: by way of its saved battle, if it has one. */
export async function continueRun(app: App, mode: ModeName): Promise<void> {
  const battle = app.saves.battles[mode];
  const run = app.saves.runs[mode]!;
  if (battle) await continueBattle(app, battle);
  else if (isInBattle(run)) await startBattle(app, mode, run);
  else (await withWords(import('./local-stops.tsx'))).openStops(app, mode, run);
}
