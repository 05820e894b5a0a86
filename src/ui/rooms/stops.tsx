// An Expedition between its battles, on the screens that it has on a device.
import type { Session } from '../../online/session.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import type { App } from '../app/app.ts';
import { useLayoutEffect } from 'preact/hooks';
import type { ComponentChildren } from 'preact';
import { StopScreen } from '../modes/runs/stop-screen.tsx';
import { useSecondsToStart } from './start-button.tsx';
import { hasStopsFor } from './run.ts';

interface RoomStopsProps {
  app: App;
  session: Session;
  lobby: Lobby;
  toLobby(): void;
  battleActions?: ComponentChildren;
}

export function RoomStops({ app, session, lobby, toLobby, battleActions }: RoomStopsProps) {
  const { own, votes } = lobby.run!;
  const named = votes.map(({ id, stop }) => ({ stop, name: lobby.players.find((each) => each.id === id)?.name ?? '' }));
  return (
    <StopScreen
      app={app}
      run={own}
      seat={0}
      choose={(choice) => session.send({ type: 'act', choice, turn: own.members[0]!.turn })}
      onDoor={(stop) => session.send({ type: 'vote', stop })}
      votes={named}
      exit={{ label: app.text.rooms.toLobby, testId: 'lobby', go: toLobby }}
      battleActions={battleActions}
      status={<Waiting app={app} session={session} lobby={lobby} votes={named} />}
    />
  );
}

type WaitingProps = Pick<RoomStopsProps, 'app' | 'session' | 'lobby'> & { votes: { name: string; stop: number }[] };

function Waiting({ app: { text }, session, lobby, votes }: WaitingProps) {
  const seconds = useSecondsToStart(lobby);
  function waitingFor() {
    const chooser = lobby.players.find(({ choosing }) => choosing);
    if (!session.connected) return text.rooms.reconnecting;
    if (votes.length === 0) return null;
    if (!lobby.run!.votes.some(({ id }) => id === lobby.you)) return text.stops.hasVoted(votes[0]!.name);
    if (chooser) return text.rooms.isChoosing(chooser.name);
    return votes.some(({ stop }) => stop !== votes[0]!.stop) ? text.stops.splitVote(votes[0]!.name) : null;
  }
  const status = waitingFor();
  return (
    status && (
      <p class="stop-status">
        <span role="status">{status}</span> {seconds !== null && <b role="timer">{text.rooms.seconds(seconds)}</b>}
      </p>
    )
  );
}

/** From the lobby, as after a reload. It closes by itself once there is no stop to be at. */
export function openStops(app: App, session: Session): void {
  const screen = { name: 'stops', view: () => <Stops /> };
  function Stops() {
    const { lobby, error } = session;
    const isOpen = lobby !== null && !error && hasStopsFor(lobby);
    useLayoutEffect(() => void (isOpen || app.closeFrom(screen)), [isOpen]);
    return (
      <main class="screen">
        {isOpen && <RoomStops app={app} session={session} lobby={lobby} toLobby={app.close} />}
      </main>
    );
  }
  app.open(screen);
}
