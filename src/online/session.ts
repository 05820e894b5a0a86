import { openLine, type Destination, type Trouble } from './connection.ts';
import { createOnlineMatch, type OnlineMatch } from './online-match.ts';
import { createTiming, notePong, type Timing } from './timing.ts';
import type { Command, Lobby } from '../protocol/lobby.ts';
import type { Entry, ServerMessage } from '../protocol/messages.ts';

/** One player's stay in one room. */
export interface Session {
  readonly server: string;
  readonly timing: Timing;
  code: string | null;
  connected: boolean;
  /** Once there is one, the session is over. */
  trouble: Trouble | null;
  lobby: Lobby | null;
  /** The battle under way, or the one just fought. */
  match: OnlineMatch | null;
  send(command: Command): void;
  leave(): void;
}

/** `onChange` is called for all but the battle's ticks. */
export function openSession(destination: Destination, onChange: () => void): Session {
  const line = openLine(destination, {
    onPlace: (code) => change({ code }),
    onMessage,
    onDrop: () => change({ connected: false }),
    onTrouble: (trouble) => change({ connected: false, trouble }),
  });

  const session: Session = {
    server: destination.server,
    timing: createTiming(),
    code: destination.code,
    connected: false,
    trouble: null,
    lobby: null,
    match: null,
    send: line.send,
    leave() {
      line.send({ type: 'leave' });
      line.hangUp();
    },
  };

  function change(changes: Partial<Session>) {
    Object.assign(session, changes);
    onChange();
  }

  function onMessage(message: ServerMessage) {
    const { match, timing } = session;
    switch (message.type) {
      case 'inputs':
        return match?.confirm(message.inputs);
      case 'checksum':
        return match?.verify(message.checksum);
      case 'pong':
        return notePong(timing, message.sentAt, message.tick);
      case 'entry':
        return enter(message.entry);
      case 'lobby':
        return change({
          connected: true,
          lobby: message.lobby,
          match: match?.battle === message.lobby.battle ? match : null,
        });
    }
  }

  function enter(entry: Entry) {
    const { match, timing } = session;
    if (match?.battle === entry.battle && match.seat === entry.seat) match.restart(entry);
    else session.match = createOnlineMatch(entry, timing, line.send);
    onChange();
  }

  return session;
}
