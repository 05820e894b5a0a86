import type { Session } from '../../online/session.ts';
import { isOwner, ownerName, type Lobby } from '../../protocol/lobby.ts';
import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { ARENA_TEXT } from '../modes/arena/text.ts';
import { ONLINE_TEXT } from './text.ts';

interface StartButtonProps {
  app: App;
  session: Session;
  lobby: Lobby;
  label: string;
  takesFocus?: boolean;
}

/** Starts the room's next battle. Anyone but the owner is told whom they wait for. */
export function StartButton({ app, session, lobby, label, takesFocus }: StartButtonProps) {
  const text = ONLINE_TEXT[app.language];
  const ref = takesFocus ? focusOnShow : undefined;
  const start = () => session.send({ type: 'start', botNames: ARENA_TEXT[app.language].botNames });
  return session.connected && isOwner(lobby) ? (
    <button ref={ref} class="primary" data-testid="start-match" onClick={start}>
      {label}
    </button>
  ) : (
    <p ref={ref} class="waiting" role="status" tabIndex={-1}>
      {session.connected ? text.waitingFor(ownerName(lobby)) : text.reconnecting}
    </p>
  );
}
