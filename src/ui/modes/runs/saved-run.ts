import { restoreBattle } from '../../../game/battle.ts';
import { afterBattle, type Run } from '../../../modes/runs/run.ts';
import type { SavedBattle } from '../../../play/local-match.ts';
import type { BattleSession } from '../../battle/views.ts';

/** The run of a battle that is over, with that battle in it. */
export const runAfter = <Data extends Run>({ match }: BattleSession) =>
  afterBattle(match.plan.data as Data, match.state);

/** A saved battle's run, with that battle in it if it is decided. */
export const runIn = <Data extends Run>({ data, snapshot }: SavedBattle) =>
  snapshot.outcome ? afterBattle(data as Data, restoreBattle(snapshot)) : (data as Data);
