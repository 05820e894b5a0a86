import { signal } from '@preact/signals-core';
import type { Command, Lobby } from '../protocol/lobby.ts';
import type { ServerMessage, Sync } from '../protocol/messages.ts';
import { openConnection, type Destination, type RoomError } from './connection.ts';
import { createOnlineMatch, type OnlineMatch } from './online-match.ts';
import { createTiming, recordPong, type Timing } from './timing.ts';

interface SessionState {
  readonly code: string | null;
  readonly connected: boolean;
  /** Once there is one, the session is over. */
  readonly error: RoomError | null;
  readonly lobby: Lobby | null;
  /** The battle under way, or the last until its result is closed. */
  readonly match: OnlineMatch | null;
}

/** One player's time in one room. Its state is a signal underneath, which changes for all but the battle's ticks. */
export interface Session extends SessionState {
  readonly server: string;
  readonly timing: Timing;
  send(command: Command): void;
  closeResult(): void;
  leave(): void;
}

/** The player makes no choice with these, or the lobby sends them again by itself. */
const UNMISSED: readonly Command['type'][] = ['profile', 'closeResult', 'resync'];

/** `onUnsent` is called when a choice of the player's may not have reached the room. */
export function openSession(destination: Destination, onUnsent = () => {}): Session {
  const state = signal<SessionState>({
    code: destination.code,
    connected: false,
    error: null,
    lobby: null,
    match: null,
  });
  const change = (changes: Partial<SessionState>) => void (state.value = { ...state.peek(), ...changes });
  const timing = createTiming();
  /** The room answers every choice with the lobby. A connection can be dead for seconds before that shows. */
  let awaitsAnswer = false;

  const connection = openConnection(destination, {
    onPlace: (code) => change({ code }),
    onMessage,
    onDrop() {
      change({ connected: false });
      if (awaitsAnswer) onUnsent();
    },
    onError: (error) => change({ connected: false, error }),
  });

  function onMessage(message: ServerMessage) {
    const { match } = state.peek();
    switch (message.type) {
      case 'inputs':
        return match?.confirm(message.inputs);
      case 'checksum':
        return match?.verify(message.checksum);
      case 'pong':
        return recordPong(timing, message.sentAt, message.tick);
      case 'sync':
        return applySync(message.sync, match);
      case 'lobby':
        awaitsAnswer = false;
        return change({
          connected: true,
          lobby: message.lobby,
          match: match?.battle === message.lobby.battle ? match : null,
        });
    }
  }

  function applySync(sync: Sync, match: OnlineMatch | null) {
    const goesOn = match?.battle === sync.battle && match.seat === sync.seat;
    if (goesOn) match.restart(sync);
    change({ match: goesOn ? match : createOnlineMatch(sync, timing, connection.send) });
  }

  return {
    server: destination.server,
    timing,
    get code() {
      return state.value.code;
    },
    get connected() {
      return state.value.connected;
    },
    get error() {
      return state.value.error;
    },
    get lobby() {
      return state.value.lobby;
    },
    get match() {
      return state.value.match;
    },
    send(command) {
      const isChoice = !UNMISSED.includes(command.type);
      if (isChoice && !state.peek().connected) return onUnsent();
      awaitsAnswer ||= isChoice;
      connection.send(command);
    },
    closeResult() {
      const { match } = state.peek();
      if (match) connection.send({ type: 'closeResult', battle: match.battle });
      change({ match: null });
    },
    leave() {
      connection.send({ type: 'leave' });
      connection.close();
    },
  };
}
