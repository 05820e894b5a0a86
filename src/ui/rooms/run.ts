import { isInBattle, type Run } from '../../modes/runs/run.ts';
import type { OnlineMatch } from '../../online/online-match.ts';
import type { Lobby } from '../../protocol/lobby.ts';

/** A room forgets a run as it ends, so each battle keeps the player's own run as it entered. */
const entered = new WeakMap<OnlineMatch, Run>();

export function noteRun(match: OnlineMatch, { run }: Lobby): void {
  if (run && run.own.results.length + 1 === match.state.setup.run?.battle) entered.set(match, run.own);
}

export const runEntered = (match: OnlineMatch) => entered.get(match) ?? null;

/** Whether this player has a stop to be at. Someone who only watches has none. */
export const hasStopsFor = ({ run, players, you }: Lobby) =>
  run !== null && !isInBattle(run.own) && players.some(({ id, plays }) => id === you && plays);
