import type { App } from '../app/app.ts';
import { ARENA_TEXT } from '../modes/arena/text.ts';
import type { Session } from '../../online/session.ts';
import type { Lobby } from '../../protocol/lobby.ts';

/** A room's time on screen. It outlasts the components, which go while Settings or a replay is shown. */
export interface Stay {
  readonly session: Session;
  /** The last battle that came on screen, and the last whose result the player has left. */
  begun: number | null;
  seenOut: number | null;
}

export const isOwner = ({ you, owner }: Lobby) => you === owner;
export const ownerName = ({ players, owner }: Lobby) => players.find(({ id }) => id === owner)!.name;

export const startBattle = (app: App, session: Session) =>
  session.send({ type: 'start', botNames: ARENA_TEXT[app.language].botNames });
