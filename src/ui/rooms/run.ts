import type { State } from '../../game/state.ts';
import { isInBattle, type Run } from '../../modes/runs/run.ts';
import type { OnlineMatch } from '../../online/online-match.ts';
import type { Lobby } from '../../protocol/lobby.ts';

/** A room forgets a run as it ends, so each battle keeps the player's own run as it entered. */
const entered = new WeakMap<OnlineMatch, Run>();

/** Whether the room's run has yet to take this battle in. It does so a moment after the last tick. */
export const isUncounted = ({ run }: Lobby, { setup }: State) =>
  run !== null && run.own.results.length + 1 === setup.run?.battle;

export function noteRun(match: OnlineMatch, lobby: Lobby): void {
  if (isUncounted(lobby, match.state)) entered.set(match, lobby.run!.own);
}

export const runEntered = (match: OnlineMatch) => entered.get(match) ?? null;

/** Whether this player has a stop to be at. Someone who only watches has none. */
export const hasStopsFor = ({ run, players, you }: Lobby) =>
  run !== null && !isInBattle(run.own) && players.some(({ id, plays }) => id === you && plays);
