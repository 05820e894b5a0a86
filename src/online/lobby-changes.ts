import { isNameFree } from '../modes/arena/names.ts';
import type { Lobby, Player } from '../protocol/lobby.ts';

type ChangeKind = 'joined' | 'dropped' | 'returned' | 'left' | 'owner' | 'youOwn';

export interface LobbyChange {
  kind: ChangeKind;
  name: string;
}

/** What became of the other people between two views of a room, and who took it over. */
export function lobbyChanges(before: Lobby, after: Lobby): LobbyChange[] {
  const among = ({ players }: Lobby, { id }: Player) => players.find((player) => player.id === id);
  const changes: LobbyChange[] = [];
  for (const player of before.players) if (!among(after, player)) changes.push({ kind: 'left', name: player.name });
  for (const player of after.players) {
    const { id, name, connected } = player;
    const earlier = among(before, player);
    if (id !== after.you && earlier?.connected !== connected) {
      changes.push({ kind: !earlier ? 'joined' : connected ? 'returned' : 'dropped', name });
    }
    if (id === after.owner && id !== before.owner) changes.push({ kind: id === after.you ? 'youOwn' : 'owner', name });
  }
  return changes;
}

/** What the room calls the player, if someone else there has the name that they wanted. */
export function nameInPlaceOf(wanted: string, { players, you }: Lobby): string | undefined {
  const others = players.filter(({ id }) => id !== you);
  return isNameFree(wanted, others) ? undefined : players.find(({ id }) => id === you)!.name;
}
