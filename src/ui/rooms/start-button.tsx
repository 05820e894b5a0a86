import { useEffect, useMemo } from 'preact/hooks';
import type { Session } from '../../online/session.ts';
import { isOwner, ownerName, type Lobby } from '../../protocol/lobby.ts';
import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { useRerender } from '../app/hooks.ts';

interface StartButtonProps {
  app: App;
  session: Session;
  lobby: Lobby;
  label: string;
  takesFocus?: boolean;
}

/** Starts the room's next battle. Whoever cannot is told what they wait for. */
export function StartButton({ app, session, lobby, label, takesFocus }: StartButtonProps) {
  const text = app.text.rooms;
  const ref = takesFocus ? focusOnShow : undefined;
  const seconds = useSecondsToStart(lobby);
  const start = () => session.send({ type: 'start', botNames: app.text.arena.botNames });

  function waitingFor() {
    const chooser = lobby.players.find(({ choosing }) => choosing);
    if (!session.connected) return text.reconnecting;
    if (lobby.run?.own.members[0]!.offer.length) return app.text.run.choose;
    if (chooser) return text.isChoosing(chooser.name);
    if (seconds !== null) return app.text.run.nextBattle;
    return isOwner(lobby) ? null : text.waitingFor(ownerName(lobby));
  }
  const status = waitingFor();
  return status ? (
    <p ref={ref} class="waiting" tabIndex={-1}>
      <span role="status">{status}</span> {seconds !== null && <b role="timer">{text.seconds(seconds)}</b>}
    </p>
  ) : (
    <button ref={ref} class="primary" data-testid="start-match" onClick={start}>
      {label}
    </button>
  );
}

/** Null unless the next battle is counting down. */
export function useSecondsToStart({ run }: Lobby): number | null {
  const rerender = useRerender();
  const endsAt = useMemo(() => (run && run.startsIn !== null ? performance.now() + run.startsIn : null), [run]);
  const left = endsAt && Math.max(endsAt - performance.now(), 0);
  useEffect(() => {
    const timer = left ? setTimeout(rerender, left % 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return left && Math.ceil(left / 1000);
}
