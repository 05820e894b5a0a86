// Runs whose battles are decided without being played.
import { afterBattle } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { skipToBattle } from '../../src/modes/runs/default-choices.ts';
import type { Run } from '../../src/modes/runs/run.ts';
import { decided } from './support.ts';

/** `seats` are the figures with which each ends the battle. */
export const fight = (run: Run, result: 'won' | 'lost' = 'won', seats: object[] = []) =>
  afterBattle(run, decided({ setup: setupOf(run) }, result, seats));

/** At the battle after so many wins, having spent nothing. */
export const afterWins = (run: Run, wins: number): Run =>
  wins === 0 ? run : afterWins(skipToBattle(fight(run)), wins - 1);
